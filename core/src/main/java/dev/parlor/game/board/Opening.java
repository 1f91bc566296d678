package dev.parlor.game.board;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Step;
import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Moves that count as already played, in canonical form, and the position that they lead to. */
record Opening(Board board, List<String> moves) {
    static final String PREFIX = "opening ";

    static Opening play(Board start, String text) {
        Board board = start;
        List<String> moves = new ArrayList<>();
        for (String move : text.isBlank() ? new String[0] : text.split(",", -1)) {
            Step<? extends Board> step = board.play(Text.tidy(move));
            if (step instanceof Step.Illegal<?> illegal) {
                throw new BadInputException("move " + (moves.size() + 1) + " of the opening, " + Text.quote(move) + ": "
                        + illegal.reason());
            }
            board = step.orThrow();
            moves.add(((Step.Legal<?>) step).move());
        }
        if (moves.size() % 2 != 0) {
            throw new BadInputException("an opening needs an even number of moves, and this has " + moves.size());
        }
        if (!moves.isEmpty() && board.legalMoves().isEmpty()) {
            throw new BadInputException("the game is already over after the opening");
        }
        return new Opening(board, List.copyOf(moves));
    }
}
