package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Moves;

/** Which moves have refuted others lately. A move that is good in one position is often good in its neighbours. */
final class HistoryTable {
    /** No rating is larger than this, or smaller than its negative. */
    static final int LIMIT = 1 << 13;

    private static final int PER_SIDE = 2 * Moves.ROUTES;

    private final int[] ratings = new int[2 * PER_SIDE];
    private final int[] killers = new int[Scores.MAX_PLY + 1];

    int rating(int ply, int move) {
        return ratings[index(ply, move)];
    }

    /** The quiet move that last caused a cutoff at this distance from the root. */
    int killer(int ply) {
        return killers[ply];
    }

    void reward(int ply, int move, int depth) {
        adjust(index(ply, move), bonus(depth));
        if (!Moves.isCapture(move)) {
            killers[ply] = move;
        }
    }

    void punish(int ply, int move, int depth) {
        adjust(index(ply, move), -bonus(depth));
    }

    /** The nearer a rating is to the limit, the less it moves that way, so old evidence fades. */
    private void adjust(int index, int change) {
        ratings[index] += change - ratings[index] * Math.abs(change) / LIMIT;
    }

    private static int bonus(int depth) {
        return Math.min(32 * depth * depth, LIMIT / 4);
    }

    /** A quiet move is known by its source and target, a capture by its target and victim. */
    private static int index(int ply, int move) {
        return (ply & 1) * PER_SIDE + (Moves.isCapture(move) ? Moves.ROUTES + (move >>> 5) : Moves.route(move));
    }
}
