package dev.parlor.game;

import java.util.Optional;

/** The program's end of a game's protocol. It rebuilds one seat's view from the lines that the seat is sent. */
public interface Client {
    /**
     * Takes one line of {@link State#news}, with its spacing tidied.
     *
     * @throws BadInputException if the line makes no sense here
     */
    void hear(String line);

    /** The seat's view, if it is due to move. */
    Optional<View> due();

    /** Takes the seat's own move, which the protocol does not send back. */
    void played(String move);
}
