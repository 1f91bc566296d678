package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;

/**
 * Hands out the moves of one node, the most promising first. Alpha-beta needs only one good move to leave a node, so
 * work is put off: the table's move goes out before any other is generated, and the rest are never fully sorted.
 */
final class MovePicker {
    private static final int CAPTURE = 3 * HistoryTable.LIMIT;
    private static final int BLOCK = 2 * HistoryTable.LIMIT;
    private static final int KILLER = HistoryTable.LIMIT;

    /** From this depth a subtree costs far more than evaluating every child does. */
    private static final int EVALUATION_DEPTH = 5;

    private static final int NOT_GENERATED = -1;

    private final int ply;
    private final HistoryTable history;
    private final Evaluator evaluator;
    private final int fullClock;
    private final boolean ordersByEvaluation;

    /** Each move with its rank in the bits above it. Those before {@code next} have been handed out. */
    private final int[] moves = new int[MoveGenerator.MAX_MOVES];

    private long position;
    private long targets;
    private int depth;
    private int hint;
    private int next;
    private int count;

    MovePicker(int ply, HistoryTable history, Evaluator evaluator, Settings settings) {
        this.ply = ply;
        this.history = history;
        this.evaluator = evaluator;
        this.fullClock = settings.fullClock();
        this.ordersByEvaluation = settings.uses(Heuristic.ORDER_BY_EVALUATION);
    }

    /** Starts on the moves that end on one of {@code targets}. {@code hint} is one of them, or none. */
    void start(long position, long targets, int hint, int depth) {
        this.position = position;
        this.targets = targets;
        this.hint = hint;
        this.depth = depth;
        next = 0;
        count = NOT_GENERATED;
    }

    /** The next move, or {@link Moves#NONE} after the last. */
    int next() {
        if (count == NOT_GENERATED) {
            if (next == 0 && hint != Moves.NONE) {
                next = 1;
                return hint;
            }
            generate();
        }
        if (next == count) {
            return Moves.NONE;
        }
        int best = moves[next];
        for (int i = next + 1; i < count; i++) {
            int other = moves[i];
            moves[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        moves[next++] = best;
        return best & Moves.MASK;
    }

    /** Tells the history that the move last handed out refuted the position, and that those before it did not. */
    void recordCutoff(int move) {
        history.reward(ply, move, depth);
        for (int i = 0; i < next - 1; i++) {
            history.punish(ply, moves[i] & Moves.MASK, depth);
        }
    }

    private void generate() {
        count = MoveGenerator.generate(position, targets, moves);
        next = 0;
        long threats = Packed.otherMillPoints(position);
        boolean byEvaluation = ordersByEvaluation && depth >= EVALUATION_DEPTH;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            if (move == hint) {
                moves[i] = moves[0];
                moves[next++] = move;
            } else {
                moves[i] = (byEvaluation ? rankByEvaluation(move) : rankByKind(move, threats)) << Moves.BITS | move;
            }
        }
    }

    /** Captures come first, then blocks, the killer, and the rest. */
    private int rankByKind(int move, long threats) {
        int rank = history.rating(ply, move);
        if (Moves.isCapture(move)) {
            rank += CAPTURE;
        }
        if ((threats >>> Moves.to(move) & 1) != 0) {
            rank += BLOCK;
        } else if (move == history.killer(ply)) {
            rank += KILLER;
        }
        return rank;
    }

    private int rankByEvaluation(int move) {
        int score = -evaluator.judge(Packed.play(position, move, fullClock), ply + 1);
        return score + history.rating(ply, move) / 64 + (move == history.killer(ply) ? 64 : 0);
    }
}
