package dev.parlor.morris.internal.board;

/** A move in the low 15 bits of an int: five bits each for its source, its target and the stone it captures. */
public final class Moves {
    /** No move at all. It would be a slide from a point to itself. */
    public static final int NONE = 0;

    /** The source of a placement, and the capture of a move that captures nothing. */
    public static final int OFF_BOARD = Points.COUNT;

    public static final int BITS = 15;
    public static final int MASK = (1 << BITS) - 1;

    /** The number of values that {@link #route} can take. */
    public static final int ROUTES = 1 << 10;

    private Moves() {}

    public static int of(int from, int to, int captured) {
        return from | to << 5 | captured << 10;
    }

    public static int from(int move) {
        return move & 31;
    }

    public static int to(int move) {
        return move >>> 5 & 31;
    }

    public static int captured(int move) {
        return move >>> 10 & 31;
    }

    /** The source and target together. */
    public static int route(int move) {
        return move & ROUTES - 1;
    }

    public static boolean isCapture(int move) {
        return captured(move) != OFF_BOARD;
    }
}
