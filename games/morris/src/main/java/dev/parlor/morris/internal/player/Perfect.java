package dev.parlor.morris.internal.player;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Bot;
import dev.parlor.game.BotSettings;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.io.internal.ParlorHome;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Symmetry;
import dev.parlor.morris.internal.endgame.Material;
import dev.parlor.morris.internal.endgame.Tablebase;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.SearchResult;
import dev.parlor.morris.internal.search.Settings;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.time.Duration;
import java.util.List;

/**
 * The built-in {@code @perfect}. It plays only moves that keep the result in the tables, and among those the one after
 * which imperfect players go wrong.
 */
public final class Perfect implements Bot {
    public static final BuiltIn BUILT_IN = new BuiltIn(
            "perfect",
            "Never gives away a win or a draw. It needs the tables of morris solve.",
            List.of("movetime"),
            (settings, chance) -> new Perfect(moveTime(settings), chance, Tablebase.installed()));

    private static final int DEFAULT_MOVE_MILLIS = 1_000;
    private static final int TABLE_KILOBYTES = 8 * 1024;

    /** Enough to choose among wins, of which the tables know the length. */
    private static final long NODES_FOR_A_WIN = 100_000;

    private final Chance chance;
    private final Duration moveTime;
    private final Settings settings;
    private final Pitfalls pitfalls;
    private final Engine knowing;

    /** The tables do not know which moves set problems, and asking them would take most of the time. */
    private final Engine guessing;

    Perfect(Duration moveTime, Chance chance, Oracle tables) {
        if (tables.equals(Oracle.NONE)) {
            throw lacks("the tables, and " + Tablebase.folderIn(ParlorHome.locate()) + " has none", Packed.START);
        }
        this.chance = chance;
        this.moveTime = moveTime;
        settings = Settings.of(Network.shipped())
                .withMatchup(Matchup.FAVOURITE)
                .withOracle(tables)
                .withTableKilobytes(TABLE_KILOBYTES);
        pitfalls = new Pitfalls(settings);
        knowing = new Engine(settings);
        guessing = new Engine(settings.withOracle(Oracle.NONE));
    }

    @Override
    public String choose(View view, Duration limit) {
        long started = System.nanoTime();
        Position position = MorrisBoard.positionOf(view);
        if (position.drawAfter() != Position.STANDARD_DRAW_AFTER) {
            throw new BadInputException("@perfect plays only with the draw after " + Position.STANDARD_DRAW_AFTER
                    + " moves, which is what the tables are solved for");
        }
        long packed = Packing.pack(position);
        int[] moves = chance.shuffled(position.legalMoves()).stream()
                .mapToInt(Packing::pack)
                .toArray();
        SolvedMoves solved = SolvedMoves.of(settings, packed, Symmetry.distinctMoves(packed, moves))
                .orElseThrow(() -> lacks("the table of " + Material.of(packed), packed));
        long deadline = started + Champion.timeToSpend(moveTime, limit).toNanos();
        int move = solved.holding().length == 1 ? solved.holding()[0] : best(packed, solved, deadline);
        return Packing.unpack(move, position.turn()).toString();
    }

    /** The quickest win, or else the move that sets most problems. The deadline is a {@link System#nanoTime}. */
    private int best(long position, SolvedMoves solved, long deadline) {
        int[] moves = solved.holding();
        SearchLimits limits = SearchLimits.NONE.withTime(Duration.ofNanos(deadline - System.nanoTime()));
        SearchResult result = solved.result() == SolvedMoves.WIN
                ? knowing.search(position, moves, limits.withNodes(NODES_FOR_A_WIN))
                : pitfalls.search(guessing, position, moves, limits);
        return result.best().firstMove();
    }

    private static Duration moveTime(BotSettings settings) {
        return Duration.ofMillis(
                settings.number("movetime", 1, Champion.MAX_MOVE_MILLIS).orElse(DEFAULT_MOVE_MILLIS));
    }

    private static BadInputException lacks(String what, long position) {
        return new BadInputException("@perfect needs " + what + ". `"
                + Material.of(position).solveCommand() + "` makes what it needs, and first says what that takes");
    }
}
