package dev.parlor.morris.internal.search;

/** Where the search looks less closely. Margins are in score units, 256 to one unit of log-odds. */
final class Selectivity {
    private static final int FUTILITY_DEPTH = 6;
    private static final int FUTILITY_MARGIN_PER_PLY = 50;
    private static final int PRUNING_DEPTH = 4;
    private static final int TABLE_SIZE = 64;
    private static final int[] REDUCTIONS = new int[TABLE_SIZE * TABLE_SIZE];

    static {
        for (int depth = 2; depth < TABLE_SIZE; depth++) {
            for (int tried = 1; tried < TABLE_SIZE; tried++) {
                REDUCTIONS[depth * TABLE_SIZE + tried] =
                        (int) (0.5 + StrictMath.log(depth) * StrictMath.log(tried) / 2);
            }
        }
    }

    private final boolean reverseFutility;
    private final boolean lateMovePruning;
    private final boolean lateMoveReduction;

    Selectivity(Settings settings) {
        reverseFutility = settings.uses(Heuristic.REVERSE_FUTILITY);
        lateMovePruning = settings.uses(Heuristic.LATE_MOVE_PRUNING);
        lateMoveReduction = settings.uses(Heuristic.LATE_MOVE_REDUCTION);
    }

    /** Reverse futility: a few moves seldom undo a large lead, so near the horizon the estimate is trusted. */
    boolean isSafelyAbove(int estimate, int beta, int depth) {
        return reverseFutility && depth <= FUTILITY_DEPTH && estimate - FUTILITY_MARGIN_PER_PLY * depth >= beta;
    }

    /** Late-move pruning: with good ordering, a late move near the horizon hardly ever turns out best. */
    boolean hasTriedEnough(int tried, int depth, int deficit) {
        int enough = 3 + 2 * depth * depth;
        return lateMovePruning
                && depth <= PRUNING_DEPTH
                && tried >= (deficit > FUTILITY_MARGIN_PER_PLY * depth ? enough / 2 : enough);
    }

    /** Late-move reduction: the later a move comes, the less depth it takes to confirm that it is no good. */
    int reduction(int tried, int depth, boolean principal) {
        if (!lateMoveReduction) {
            return 0;
        }
        int plies = REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(tried, TABLE_SIZE - 1)];
        return Math.max(0, Math.min(principal ? plies - 1 : plies, depth - 2));
    }
}
