package dev.parlor.morris.internal.board;

import java.util.Arrays;
import java.util.stream.LongStream;

/** Lists and counts the moves of a {@link Packed} position whose game is not over. */
public final class MoveGenerator {
    /** Room for the moves of any position. */
    public static final int MAX_MOVES = 384;

    private static final long[] NEIGHBOURS = LongStream.range(0, Points.COUNT)
            .map(point -> Points.neighbours(1L << point))
            .toArray();

    private MoveGenerator() {}

    /** The legal moves in a new array, which is empty if the game is over. */
    public static int[] legalMoves(long position) {
        int[] moves = new int[MAX_MOVES];
        return Arrays.copyOf(moves, Packed.isOver(position) ? 0 : generate(position, Points.ALL, moves));
    }

    /** Writes the moves that end on one of {@code targets} into {@code moves}, and returns their number. */
    public static int generate(long position, long targets, int[] moves) {
        long own = Packed.own(position);
        long open = Packed.empty(position) & targets;
        long millPoints = Points.completing(own) & open;
        long victims = millPoints == 0 ? 0 : Points.capturable(Packed.other(position));
        int count = 0;
        if (Packed.ownHand(position) > 0) {
            count = add(Moves.OFF_BOARD, open, millPoints, victims, moves, count);
        }
        boolean flying = Packed.ownTotal(position) == Packed.FLYING_STONES;
        for (long rest = flying ? own : own & Points.neighbours(open); rest != 0; rest &= rest - 1) {
            int from = Points.first(rest);
            long reach = flying ? open : open & NEIGHBOURS[from];
            // A stone cannot complete the line that it leaves.
            long closing = (reach & millPoints) == 0 ? 0 : reach & Points.completing(own & ~(1L << from));
            count = add(from, reach, closing, victims, moves, count);
        }
        return count;
    }

    /** The number of legal moves, mostly without listing them; {@code scratch} is overwritten. */
    public static int count(long position, int[] scratch) {
        if (Packed.ownTotal(position) == Packed.FLYING_STONES) {
            return generate(position, Points.ALL, scratch);
        }
        long millPoints = Packed.ownMillPoints(position);
        long quietPoints = Packed.empty(position) & ~millPoints;
        int placements = Packed.ownHand(position) > 0 ? Long.bitCount(quietPoints) : 0;
        int quiet = placements + Points.slides(Packed.own(position), quietPoints);
        return millPoints == 0 ? quiet : quiet + generate(position, millPoints, scratch);
    }

    private static int add(int from, long reach, long closing, long victims, int[] moves, int start) {
        int count = start;
        for (long rest = reach; rest != 0; rest &= rest - 1) {
            int to = Points.first(rest);
            if ((closing >>> to & 1) == 0 || victims == 0) {
                moves[count++] = Moves.of(from, to, Moves.OFF_BOARD);
            } else {
                for (long left = victims; left != 0; left &= left - 1) {
                    moves[count++] = Moves.of(from, to, Points.first(left));
                }
            }
        }
        return count;
    }
}
