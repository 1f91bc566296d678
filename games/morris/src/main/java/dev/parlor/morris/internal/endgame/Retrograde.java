package dev.parlor.morris.internal.endgame;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Solves one material and its reverse by retrograde analysis, given the tables that captures lead to.
 *
 * <p>Round {@code n} finds the positions that are won or lost with {@code n} moves left on the clock, and no fewer. It
 * takes back a move from each position that the round before decided, so the great mass of drawn positions is looked at
 * only once. What no round decides is a draw.
 */
final class Retrograde {
    private static final byte OPEN = 0;

    /** Marks an open position, within a round, as having a move that was just found to lose. */
    private static final byte SUSPECT = Byte.MAX_VALUE;

    private final List<WorkingTable> tables;
    private final Tablebase smaller;

    Retrograde(Material material, Tablebase smaller) {
        this.tables = material.withReverse().stream().map(WorkingTable::new).toList();
        this.smaller = smaller;
    }

    /** Tells {@code progress} of each round as it starts. */
    List<WorkingTable> solve(IntConsumer progress) {
        progress.accept(1);
        for (WorkingTable working : tables) {
            working.forEachWith(OPEN, (entry, position, moves) -> working.values[entry] = valueAtOnce(position, moves));
        }
        long frontier = 1;
        for (int round = 2; round <= Packed.STANDARD_CLOCK && frontier > 0; round++) {
            progress.accept(round);
            frontier = advance(tables.get(0), tables.get(tables.size() - 1), round);
            if (tables.size() > 1) {
                frontier += advance(tables.get(1), tables.get(0), round);
            }
        }
        return tables;
    }

    /** Round 1: won by a capture, or lost for want of any move but a capture that loses. */
    private byte valueAtOnce(long position, int[] moves) {
        long millPoints = Packed.ownMillPoints(position);
        if (millPoints == 0) {
            return Packed.isLost(position) ? -1 : OPEN;
        }
        int count = MoveGenerator.generate(position, millPoints, moves);
        int captures = 0;
        int bestForOther = 1;
        for (int i = 0; i < count && bestForOther >= 0; i++) {
            if (Moves.isCapture(moves[i])) {
                captures++;
                bestForOther = Math.min(bestForOther, valueAfterCapture(position, moves[i]));
            }
        }
        if (bestForOther < 0) {
            return 1;
        }
        return bestForOther > 0 && MoveGenerator.count(position, moves) == captures ? -1 : OPEN;
    }

    /** Plays one round in {@code working}, whose slides lead to {@code next}. Returns the size of the frontier. */
    private long advance(WorkingTable working, WorkingTable next, int round) {
        // A position is won if one move leads to a lost one.
        long frontier = markPredecessors(working, next, 1 - round, (byte) round);

        // It is lost if all lead to won ones, and that can only have become true next to a new win.
        frontier += markPredecessors(working, next, round - 1, SUSPECT);
        working.forEachWith(
                SUSPECT,
                (entry, position, moves) ->
                        working.values[entry] = isLost(position, next, round, moves) ? (byte) -round : OPEN);
        return frontier;
    }

    /** Marks the open positions of {@code working} that are one quiet move before those with a value in {@code next}. */
    private static long markPredecessors(WorkingTable working, WorkingTable next, int value, byte mark) {
        IntConsumer markIfOpen = entry -> {
            if (working.values[entry] == OPEN) {
                working.values[entry] = mark;
            }
        };
        boolean flying = working.material.own() == Packed.FLYING_STONES;
        return next.forEachWith(value, (entry, position, moves) -> {
            long moved = Packed.other(position);
            // A stone that stands in a mill did not get there by a quiet move.
            for (long stones = moved & ~Points.completing(moved); stones != 0; stones &= stones - 1) {
                long stone = Long.lowestOneBit(stones);
                long origins = Packed.empty(position) & (flying ? Points.ALL : Points.neighbours(stone));
                for (; origins != 0; origins &= origins - 1) {
                    working.index.forEachEntry(
                            moved ^ stone ^ Long.lowestOneBit(origins), Packed.own(position), markIfOpen);
                }
            }
        });
    }

    /** One move that holds is enough, so the likeliest go first, and the rest are listed a point at a time. */
    private boolean isLost(long position, WorkingTable next, int round, int[] moves) {
        long forcing = Packed.ownMillPoints(position) | Packed.otherMillPoints(position);
        boolean flying = Packed.ownTotal(position) == Packed.FLYING_STONES;
        long rest = Packed.empty(position) & ~forcing & (flying ? Points.ALL : Points.neighbours(Packed.own(position)));
        boolean lost = allLose(position, forcing, next, round, moves);
        for (; lost && rest != 0; rest &= rest - 1) {
            lost = allLose(position, Long.lowestOneBit(rest), next, round, moves);
        }
        return lost;
    }

    /** Whether every move to one of {@code targets} lets the other side win in time. */
    private boolean allLose(long position, long targets, WorkingTable next, int round, int[] moves) {
        int count = targets == 0 ? 0 : MoveGenerator.generate(position, targets, moves);
        for (int i = 0; i < count; i++) {
            int value = Moves.isCapture(moves[i])
                    ? valueAfterCapture(position, moves[i])
                    : next.value(Packed.play(position, moves[i], Packed.STANDARD_CLOCK));
            if (value <= 0 || value >= round) {
                return false;
            }
        }
        return true;
    }

    /** 1, 0 or -1 for the side that then has the move, and a full clock. */
    private int valueAfterCapture(long position, int move) {
        if (Packed.otherTotal(position) == Packed.FLYING_STONES) {
            return -1;
        }
        return Integer.signum(smaller.require(Packed.play(position, move, Packed.STANDARD_CLOCK)));
    }
}
