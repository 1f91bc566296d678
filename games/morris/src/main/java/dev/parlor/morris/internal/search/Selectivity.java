package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;

/** Where the search looks less closely, and where more. Margins are in score units, 256 to one unit of log-odds. */
final class Selectivity {
    /** A mill can take up to ten stones; in quiescence, only the likeliest few are worth a look. */
    static final int QUIESCENT_MOVES = 3;

    private static final int FUTILITY_DEPTH = 6;
    private static final int FUTILITY_MARGIN_PER_PLY = 70;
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
    private final boolean nullMove;
    private final boolean lateMovePruning;
    private final boolean lateMoveReduction;
    private final boolean quiescentBlocks;
    private final boolean forcedMoveExtension;

    Selectivity(Settings settings) {
        reverseFutility = settings.uses(Heuristic.REVERSE_FUTILITY);
        nullMove = settings.uses(Heuristic.NULL_MOVE);
        lateMovePruning = settings.uses(Heuristic.LATE_MOVE_PRUNING);
        lateMoveReduction = settings.uses(Heuristic.LATE_MOVE_REDUCTION);
        quiescentBlocks = settings.uses(Heuristic.QUIESCENT_BLOCKS);
        forcedMoveExtension = settings.uses(Heuristic.FORCED_MOVE_EXTENSION);
    }

    /** Reverse futility: a few moves seldom undo a large lead, so near the horizon the estimate is trusted. */
    boolean isSafelyAbove(int estimate, int beta, int depth) {
        return reverseFutility && depth <= FUTILITY_DEPTH && estimate - FUTILITY_MARGIN_PER_PLY * depth >= beta;
    }

    /**
     * Null move: if doing nothing is good enough, some move will be too. That fails where any move does harm, which is
     * common once the hand is empty, so it is tried only with stones to spare.
     */
    boolean mayPass(long position, int depth) {
        return nullMove && depth >= 3 && Packed.ownHand(position) >= 2 && Packed.otherMillPoints(position) == 0;
    }

    static int depthAfterPass(int depth) {
        return depth - 4 - depth / 4;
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

    /** A side with one slide left is near a blockade, and following its only move costs next to nothing. */
    int extension(long position) {
        boolean forced = forcedMoveExtension
                && Packed.ownHand(position) == 0
                && Points.slides(Packed.own(position), Packed.empty(position)) == 1;
        return forced ? 1 : 0;
    }

    /** Where quiescence moves to: points that close a mill and, right at the horizon, points that block one. */
    long forcingPoints(long position, int depth) {
        long mills = Packed.ownMillPoints(position);
        return quiescentBlocks && depth == 0 ? mills | Packed.otherMillPoints(position) : mills;
    }
}
