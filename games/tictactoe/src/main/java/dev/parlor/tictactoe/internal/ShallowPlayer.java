package dev.parlor.tictactoe.internal;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.game.board.BoardView;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Looks a fixed number of moves ahead, and picks at random among the best. A game that goes on counts as a draw. */
record ShallowPlayer(int depth, Chance chance) implements Bot {
    private static final int SQUARES = 9;

    /** It takes the depths of the other games too, though no game is longer than nine moves. */
    static final BuiltIn BUILT_IN = new BuiltIn(
            "search",
            "Plain search. It looks depth=3 moves ahead by default.",
            List.of("depth"),
            (settings, chance) -> new ShallowPlayer(
                    Math.min(SQUARES, settings.number("depth", 1, 12).orElse(3)), chance));

    /** There are so few positions that remembering them makes every depth instant. */
    private static final Map<Question, Integer> VALUES = new ConcurrentHashMap<>();

    private record Question(Grid grid, int plies) {}

    @Override
    public String choose(View view, Duration limit) {
        Grid grid = (Grid) ((BoardView) view).board();
        return Collections.max(
                chance.shuffled(view.legalMoves()), Comparator.comparing(move -> worth(grid, move, depth)));
    }

    /** Above zero for a win within the plies, and more for a sooner one. */
    private static int worth(Grid grid, String move, int plies) {
        Grid next = grid.play(move).orThrow();
        if (next.isWon() || plies == 1) {
            return next.isWon() ? plies : 0;
        }
        Question question = new Question(next, plies);
        Integer value = VALUES.get(question);
        if (value == null) {
            value = -next.legalMoves().stream()
                    .mapToInt(reply -> worth(next, reply, plies - 1))
                    .max()
                    .orElse(0);
            VALUES.put(question, value);
        }
        return value;
    }
}
