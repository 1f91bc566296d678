package dev.parlor.morris.internal.board;

/**
 * A whole position in one long, seen from the side to move, so that making a move allocates nothing and needs no undo.
 *
 * <pre>
 * bits  0-23  the mover's stones      48-51  the mover's hand      56-62  the clock: moves left before the draw
 *      24-47  the other's stones      52-55  the other's hand
 * </pre>
 */
public final class Packed {
    public static final int STONES_PER_SIDE = 10;

    /** A side with this many stones flies, and with fewer has lost. */
    public static final int FLYING_STONES = 3;

    /** The clock after a capture, under the standard rules. */
    public static final int STANDARD_CLOCK = 20;

    /** A longer clock is cut to this, which no search looks past. */
    public static final int MAX_CLOCK = 127;

    public static final long START = of(0, 0, STONES_PER_SIDE, STONES_PER_SIDE, STANDARD_CLOCK);

    private static final int CLOCK_SHIFT = 56;

    private Packed() {}

    public static long of(long own, long other, int ownHand, int otherHand, int clock) {
        return own | other << 24 | (long) ownHand << 48 | (long) otherHand << 52 | (long) clock << CLOCK_SHIFT;
    }

    public static long own(long position) {
        return position & Points.ALL;
    }

    public static long other(long position) {
        return position >>> 24 & Points.ALL;
    }

    /** Both sides' stones, side by side, for the operations of {@link Points}. */
    public static long bothSides(long position) {
        return position & (1L << 48) - 1;
    }

    public static long empty(long position) {
        return ~(position | position >>> 24) & Points.ALL;
    }

    public static int ownHand(long position) {
        return (int) (position >>> 48) & 15;
    }

    public static int otherHand(long position) {
        return (int) (position >>> 52) & 15;
    }

    /** The mover's stones, board and hand together. */
    public static int ownTotal(long position) {
        return Long.bitCount(own(position)) + ownHand(position);
    }

    public static int otherTotal(long position) {
        return Long.bitCount(other(position)) + otherHand(position);
    }

    public static int clock(long position) {
        return (int) (position >>> CLOCK_SHIFT) & MAX_CLOCK;
    }

    public static long withClock(long position, int clock) {
        return (position & ~of(0, 0, 0, 0, MAX_CLOCK)) | of(0, 0, 0, 0, Math.min(clock, MAX_CLOCK));
    }

    /** The position after a legal move. A capture sets the clock back to {@code fullClock}. */
    public static long play(long position, int move, int fullClock) {
        int from = Moves.from(move);
        return of(
                other(position) & ~(1L << Moves.captured(move)),
                (own(position) & ~(1L << from)) | 1L << Moves.to(move),
                otherHand(position),
                ownHand(position) - (from == Moves.OFF_BOARD ? 1 : 0),
                Moves.isCapture(move) ? fullClock : clock(position) - 1);
    }

    /** Whether the mover has too few stones or no move. A clock of zero comes before this, and is a draw. */
    public static boolean isLost(long position) {
        int total = ownTotal(position);
        return total < FLYING_STONES
                || (total > FLYING_STONES
                        && ownHand(position) == 0
                        && (Points.neighbours(own(position)) & empty(position)) == 0);
    }

    public static boolean isOver(long position) {
        return clock(position) == 0 || isLost(position);
    }

    /** The empty points on which the mover can close a mill now. */
    public static long ownMillPoints(long position) {
        return millPoints(own(position), ownHand(position)) & empty(position);
    }

    /** The empty points on which the other side threatens to close a mill. */
    public static long otherMillPoints(long position) {
        return millPoints(other(position), otherHand(position)) & empty(position);
    }

    /** Whether a side can place a stone or fly. */
    public static boolean reachesEveryPoint(long stones, int hand) {
        return hand > 0 || Long.bitCount(stones) == FLYING_STONES;
    }

    private static long millPoints(long stones, int hand) {
        return reachesEveryPoint(stones, hand) ? Points.completing(stones) : Points.completingBySlide(stones);
    }
}
