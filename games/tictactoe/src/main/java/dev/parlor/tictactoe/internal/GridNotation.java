package dev.parlor.tictactoe.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Setup;
import dev.parlor.game.board.Board;
import dev.parlor.game.board.BoardNotation;
import java.util.Locale;

/** Reads and writes {@code BOARD TURN}, such as {@code ....b.... o}. As in Lasker Morris, b is blue and o is orange. */
final class GridNotation implements BoardNotation {
    @Override
    public Board read(String text, Setup setup) {
        // Blue plays X, so people may write x for it.
        String letters = text.toLowerCase(Locale.ROOT).replace('x', 'b');
        if (!letters.matches("[bo.]{9} [bo]")) {
            throw new BadInputException("write BOARD TURN, such as \"....b.... o\": b, o or a dot for each of"
                    + " a1 a2 a3 b1 b2 b3 c1 c2 c3, then b or o for the side that is due");
        }
        String marks = letters.substring(0, 9).replace('b', 'X').replace('o', 'O');
        int turn = letters.endsWith("b") ? 0 : 1;
        long lead = count(marks, 1 - turn) - count(marks, turn);
        if (lead != 0 && lead != 1) {
            throw new BadInputException("the side that is due must have as many marks as the other, or one fewer");
        }
        return new Grid(marks, turn);
    }

    @Override
    public String write(Board board) {
        return ((Grid) board).marks().replace('X', 'b').replace('O', 'o') + " " + "bo".charAt(board.turn());
    }

    private static long count(String marks, int seat) {
        return marks.chars().filter(mark -> mark == "XO".charAt(seat)).count();
    }
}
