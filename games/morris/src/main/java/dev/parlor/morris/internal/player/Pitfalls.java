package dev.parlor.morris.internal.player;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Evaluation;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the moves after which imperfect players give away their result. It lets a few of them answer each move, and
 * looks the answers up in the tables.
 */
final class Pitfalls {
    /** What it adds to a move's score that one of them goes wrong after it. */
    private static final int BONUS = 200;

    private static final int TABLE_KILOBYTES = 256;

    private final Oracle tables;

    /** Weaker players go wrong anyway, and traps for them would cost the pressure that stronger ones yield to. */
    private final List<Opponent> opponents = List.of(
            new Opponent(PracticeNetwork.INSTANCE, 10_000),
            new Opponent(PracticeNetwork.INSTANCE, 20_000),
            new Opponent(Network.shipped(), 5_000));

    private static final class Opponent {
        private final Engine engine;
        private final SearchLimits effort;

        Opponent(Evaluation evaluation, long nodes) {
            engine = new Engine(
                    Settings.of(evaluation).withMatchup(Matchup.FAVOURITE).withTableKilobytes(TABLE_KILOBYTES));
            effort = SearchLimits.NONE.withNodes(nodes);
        }

        long answered(long position) {
            return Packed.play(position, engine.search(position, effort).best().firstMove(), Packed.STANDARD_CLOCK);
        }
    }

    Pitfalls(Oracle tables) {
        this.tables = tables;
    }

    /** A bonus for each move that holds and catches an opponent. {@code deadline} is a {@link System#nanoTime}. */
    Map<Integer, Integer> bonuses(long position, SolvedMoves solved, long deadline) {
        Map<Integer, Integer> bonuses = new HashMap<>();
        for (Opponent opponent : opponents) {
            for (int move : solved.holding()) {
                long next = Packed.play(position, move, Packed.STANDARD_CLOCK);
                if (deadline - System.nanoTime() > 0
                        && !Packed.isOver(next)
                        && SolvedMoves.resultOf(tables, opponent.answered(next)) > solved.result()) {
                    bonuses.merge(move, BONUS, Integer::sum);
                }
            }
        }
        return bonuses;
    }
}
