package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Evaluation;
import dev.parlor.morris.internal.eval.Matchup;
import java.util.EnumSet;
import java.util.Set;

/**
 * What stays the same for an {@link Engine} from move to move.
 *
 * @param fullClock the moves without a capture that draw the game
 */
public record Settings(
        Evaluation evaluation,
        Matchup matchup,
        Oracle oracle,
        int fullClock,
        int threads,
        int tableKilobytes,
        Set<Heuristic> heuristics) {

    private static final int DEFAULT_TABLE_KILOBYTES = 16 * 1024;

    public Settings {
        oracle = fullClock == Packed.STANDARD_CLOCK ? oracle : Oracle.NONE;
    }

    /** One thread, the standard rules, an even matchup and no endgame tables. */
    public static Settings of(Evaluation evaluation) {
        Set<Heuristic> all = EnumSet.allOf(Heuristic.class);
        return new Settings(
                evaluation, Matchup.EVEN, Oracle.NONE, Packed.STANDARD_CLOCK, 1, DEFAULT_TABLE_KILOBYTES, all);
    }

    /** A table larger than the search can fill only misses the processor's caches more often. */
    public static int tableKilobytesFor(long nodesPerMove) {
        return (int) Math.max(256, Math.min(nodesPerMove / 128, 64 * 1024));
    }

    public Settings withMatchup(Matchup value) {
        return new Settings(evaluation, value, oracle, fullClock, threads, tableKilobytes, heuristics);
    }

    /** Has no effect unless the rules are the standard ones, which are all that an oracle knows. */
    public Settings withOracle(Oracle value) {
        return new Settings(evaluation, matchup, value, fullClock, threads, tableKilobytes, heuristics);
    }

    public Settings withDrawAfter(int moves) {
        int clock = Math.min(moves, Packed.MAX_CLOCK);
        return new Settings(evaluation, matchup, oracle, clock, threads, tableKilobytes, heuristics);
    }

    public Settings withThreads(int value) {
        return new Settings(evaluation, matchup, oracle, fullClock, value, tableKilobytes, heuristics);
    }

    public Settings withTableKilobytes(int value) {
        return new Settings(evaluation, matchup, oracle, fullClock, threads, value, heuristics);
    }

    public Settings without(Heuristic heuristic) {
        Set<Heuristic> rest = EnumSet.noneOf(Heuristic.class);
        rest.addAll(heuristics);
        rest.remove(heuristic);
        return new Settings(evaluation, matchup, oracle, fullClock, threads, tableKilobytes, rest);
    }

    boolean uses(Heuristic heuristic) {
        return heuristics.contains(heuristic);
    }
}
