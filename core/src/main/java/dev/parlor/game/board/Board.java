package dev.parlor.game.board;

import dev.parlor.game.Palette;
import dev.parlor.game.Result;
import dev.parlor.game.Step;
import java.util.List;
import java.util.Optional;

/** One immutable position of a {@link BoardGame}. Seat 0 is blue, and seat 1 is orange. */
public interface Board {
    /** The seat that is due to move. */
    int turn();

    /** The legal moves in canonical form. Empty once the game is over. */
    List<String> legalMoves();

    /** Tries a move. Its spacing is tidy, but it may be in any case. */
    Step<? extends Board> play(String move);

    /** How the game ended, once it has. {@link Result#win} and {@link Result#draw} give the words. */
    Optional<Result> result(List<String> players);

    /**
     * The position as lines for a terminal.
     *
     * @param lastMove the move that led here, or the empty string at the start
     */
    List<String> picture(List<String> players, String lastMove, Palette palette);
}
