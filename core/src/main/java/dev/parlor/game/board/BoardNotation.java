package dev.parlor.game.board;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Setup;

/** How a {@link BoardGame} writes a position on one line, for {@code --position} and the {@code position} line. */
public interface BoardNotation {
    /**
     * Reads a position. Its spacing is tidy, but it may be in any case.
     *
     * @param setup the game's options, for those that change the rules
     * @throws BadInputException if the text is not a position that the rules allow
     */
    Board read(String text, Setup setup);

    /** One of the game's boards, in the one form that programs are sent. */
    String write(Board board);
}
