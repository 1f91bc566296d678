package dev.parlor.game;

import java.util.List;

/** The least that a session needs to know of a game: how many play, and where they start. */
public interface Rules {
    /** The name in commands and records: lower-case letters and digits. */
    String id();

    int fewestPlayers();

    int mostPlayers();

    /**
     * The state before the first move. The same arguments always give the same state.
     *
     * @param players the players' names, in seat order
     * @throws BadInputException if an option or the chance makes no sense
     */
    State start(Setup setup, List<String> players);
}
