package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;

/** Where the search looks less closely, and where more. Margins are in score units, 256 to one unit of log-odds. */
final class Selectivity {
    private static final int FUTILITY_DEPTH = 10;
    private static final int FUTILITY_MARGIN_PER_PLY = 50;
    private static final int PRUNING_DEPTH = 4;
    private static final int REDUCTION_DEPTH = 3;
    private static final int SHORTFALL_PER_PLY = 60;
    private static final int TABLE_SIZE = 64;
    private static final int[] REDUCTIONS = new int[TABLE_SIZE * TABLE_SIZE];

    static {
        for (int depth = 2; depth < TABLE_SIZE; depth++) {
            for (int tried = 1; tried < TABLE_SIZE; tried++) {
                REDUCTIONS[depth * TABLE_SIZE + tried] =
                        (int) (0.5 + StrictMath.log(depth) * StrictMath.log(tried) / 1.6);
            }
        }
    }

    private final boolean reverseFutility;
    private final boolean lateMovePruning;
    private final boolean lateMoveReduction;
    private final boolean reductionByEstimate;
    private final boolean reductionWithoutHint;
    private final boolean blockExtension;

    Selectivity(Settings settings) {
        reverseFutility = settings.uses(Heuristic.REVERSE_FUTILITY);
        lateMovePruning = settings.uses(Heuristic.LATE_MOVE_PRUNING);
        lateMoveReduction = settings.uses(Heuristic.LATE_MOVE_REDUCTION);
        reductionByEstimate = settings.uses(Heuristic.REDUCTION_BY_ESTIMATE);
        reductionWithoutHint = settings.uses(Heuristic.REDUCTION_WITHOUT_HINT);
        blockExtension = settings.uses(Heuristic.BLOCK_EXTENSION);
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

    /**
     * A position with no best move in the table has not mattered so far, and its moves will be badly ordered. A shallower
     * search costs much less, and leaves a hint for the next pass in case it does matter.
     */
    int depthWithoutHint(int depth) {
        return reductionWithoutHint && depth >= REDUCTION_DEPTH ? depth - 1 : depth;
    }

    /**
     * Late-move reduction: the later a move comes, the less depth it takes to confirm that it is no good. The same goes
     * for a move whose estimate has a large {@code shortfall} from the score to beat.
     */
    int reduction(int tried, int depth, boolean principal, int shortfall) {
        int plies = 0;
        if (lateMoveReduction) {
            int late = REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(tried, TABLE_SIZE - 1)];
            plies = clamp(principal ? late - 1 : late, 0, depth - 2);
        }
        if (reductionByEstimate) {
            plies += clamp(Math.floorDiv(shortfall, SHORTFALL_PER_PLY), -1, 2);
        }
        return clamp(plies, 0, depth - 2);
    }

    /** Blocking a mill is all but forced. It costs no depth, so that a run of threats is followed to its end. */
    int extension(long position, int move) {
        boolean blocks = !Moves.isCapture(move) && (Packed.otherMillPoints(position) >>> Moves.to(move) & 1) != 0;
        return blockExtension && blocks ? 1 : 0;
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(value, most));
    }
}
