package dev.parlor.tictactoe.internal;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.game.board.BoardView;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Searches the whole game, and picks at random among the best moves. */
record PerfectPlayer(Chance chance) implements Bot {
    private static final Map<Grid, Integer> VALUES = new ConcurrentHashMap<>();

    @Override
    public String choose(View view, Duration limit) {
        Grid grid = (Grid) ((BoardView) view).board();
        return Collections.max(chance.shuffled(view.legalMoves()), Comparator.comparing(move -> worth(grid, move)));
    }

    /** Above zero for a win, and more for a sooner one; zero for a draw. */
    private static int worth(Grid grid, String move) {
        Grid next = grid.play(move).orThrow();
        Integer value = VALUES.get(next);
        if (value == null) {
            value = next.isWon()
                    ? grid.legalMoves().size()
                    : -next.legalMoves().stream()
                            .mapToInt(reply -> worth(next, reply))
                            .max()
                            .orElse(0);
            VALUES.put(next, value);
        }
        return value;
    }
}
