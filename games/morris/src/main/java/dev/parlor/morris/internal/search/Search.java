package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.eval.Estimate;
import dev.parlor.morris.internal.eval.Matchup;

/**
 * One thread's principal-variation search below the root. It allocates nothing.
 *
 * <p>Scores fail soft. No shortcut ever makes up a win or a loss, so a proven score is a real proof.
 */
final class Search {
    private static final int NODES_BETWEEN_CHECKS = 128;

    /** An answer from a compressed table takes as long as so many nodes, so near the horizon none is asked for. */
    private static final int NODES_FOR_A_PROBE = NODES_BETWEEN_CHECKS;

    private static final int PROBE_DEPTH = 4;

    private final TranspositionTable table;
    private final Oracle oracle;
    private final Evaluator evaluator;
    private final Selectivity selectivity;
    private final HistoryTable history = new HistoryTable();
    private final MovePicker[] pickers = new MovePicker[Scores.MAX_PLY];
    private final int fullClock;

    /** To the favourite, a drawn position is worth its chances, which the tables do not know. */
    private final boolean stopsAtDraws;

    private Budget budget = new Budget(SearchLimits.NONE);
    private long nodes;
    private boolean stopped;

    Search(Settings settings, TranspositionTable table) {
        this.table = table;
        oracle = settings.oracle();
        evaluator = new Evaluator(settings);
        selectivity = new Selectivity(settings);
        fullClock = settings.fullClock();
        stopsAtDraws = settings.matchup() == Matchup.EVEN;
        for (int ply = 0; ply < pickers.length; ply++) {
            pickers[ply] = new MovePicker(ply, history, evaluator, settings);
        }
    }

    void start(Budget newBudget) {
        budget = newBudget;
        nodes = 0;
        stopped = false;
    }

    long nodes() {
        return nodes;
    }

    /** Whether the budget ran out. From then on, scores mean nothing. */
    boolean isStopped() {
        return stopped;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    Selectivity selectivity() {
        return selectivity;
    }

    /** The score of a position, exact if it lies between {@code alpha} and {@code beta}, and otherwise a bound. */
    int search(long position, int depth, int ply, int alpha, int beta) {
        // 1. At the horizon, only settle the captures.
        if (depth <= 0 || ply >= SearchLimits.MAX_DEPTH) {
            return quiesce(position, ply, alpha, beta);
        }

        // 2. A finished or solved game needs no search.
        int known = visit(position, depth, ply);
        if (known != Oracle.UNKNOWN) {
            return known;
        }

        // 3. Nor does a position that was searched deeply enough before.
        boolean principal = beta - alpha > 1;
        long entry = table.probe(evaluator.key(position, ply));
        int stored = Scores.delayed(TranspositionTable.score(entry), ply);
        int settledDepth = TranspositionTable.settles(entry, stored, alpha, beta) ? TranspositionTable.depth(entry) : 0;
        if (!principal && settledDepth >= depth) {
            return stored;
        }

        // 4. Off the principal variation, leave a position that is far too good for the opponent to allow, and look
        // less deeply at one whose result is plain.
        int estimate = evaluator.estimate(position, ply);
        int score = Estimate.score(estimate);
        int needed = depth;
        if (!principal && !Scores.isProven(beta)) {
            if (selectivity.isSafelyAbove(score, beta, depth)) {
                return (score + beta) / 2;
            }
            needed = selectivity.neededDepth(depth, Estimate.sureness(estimate));
            if (needed <= settledDepth) {
                return needed <= 0 ? score : stored;
            }
        }

        // 5. Try the moves.
        return searchMoves(position, needed, ply, alpha, beta, TranspositionTable.move(entry), estimate);
    }

    private int searchMoves(long position, int depth, int ply, int floor, int beta, int hint, int estimate) {
        boolean principal = beta - floor > 1;
        int alpha = floor;
        int best = -Scores.INFINITE;
        int bestMove = hint;
        int bonus = -Estimate.risk(estimate);
        MovePicker picker = pickers[ply];
        picker.start(position, Points.ALL, hint, depth);
        for (int tried = 0, move = picker.next(); move != Moves.NONE; tried++, move = picker.next()) {
            // 6. Near the horizon, give up after the likely moves, unless all so far lose.
            if (!principal
                    && !Scores.isLoss(best)
                    && selectivity.hasTriedEnough(tried, depth, alpha - Estimate.score(estimate))) {
                break;
            }

            // 7. Expect the first move to be best, and ask of the others only whether they beat it: with a null
            // window, and late ones less deeply. A move that does is searched again in earnest.
            long child = Packed.play(position, move, fullClock);
            int score = Scores.INFINITE;
            if (tried > 0) {
                int reduction = selectivity.reduction(tried, depth, principal);
                score = afterMove(child, depth - 1 - reduction, ply, alpha, alpha + 1, bonus);
                if (score > alpha && reduction > 0) {
                    score = afterMove(child, depth - 1, ply, alpha, alpha + 1, bonus);
                }
            }
            if (tried == 0 || (principal && score > alpha)) {
                score = afterMove(child, depth - 1, ply, alpha, beta, bonus);
            }
            if (stopped) {
                return Scores.DRAW;
            }

            // 8. Keep the best, and stop at a move so good that the opponent will not come here.
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                if (score >= beta) {
                    picker.recordCutoff(move);
                    break;
                }
            }
        }

        // 9. Remember the result.
        int bound = best >= beta
                ? TranspositionTable.LOWER_BOUND
                : best > floor ? TranspositionTable.EXACT : TranspositionTable.UPPER_BOUND;
        table.store(evaluator.key(position, ply), bestMove, Scores.delayed(best, -ply), depth, bound);
        return best;
    }

    /** The score of a move from {@code ply} that leads to {@code child}, with a bonus added unless it is proven. */
    int afterMove(long child, int depth, int ply, int alpha, int beta, int bonus) {
        int score = -search(child, depth, ply + 1, -Scores.shifted(beta, -bonus), -Scores.shifted(alpha, -bonus));
        return Scores.shifted(score, bonus);
    }

    /**
     * Plays on until no mill can be closed, since an estimate is least reliable in the middle of an exchange. The mover
     * may always settle for the estimate instead, which stands for its quiet moves. Only the likeliest capture is tried:
     * the network has already counted the mills and threats, and more would cost more than they find.
     */
    private int quiesce(long position, int ply, int alpha, int beta) {
        int known = visit(position, 0, ply);
        if (known != Oracle.UNKNOWN) {
            return known;
        }
        int estimate = Estimate.score(evaluator.estimate(position, ply));
        long millPoints = estimate >= beta || ply >= Scores.MAX_PLY ? 0 : Packed.ownMillPoints(position);
        if (millPoints == 0) {
            return estimate;
        }
        pickers[ply].start(position, millPoints, Moves.NONE, 0);
        long child = Packed.play(position, pickers[ply].next(), fullClock);
        return Math.max(estimate, -quiesce(child, ply + 1, -beta, -Math.max(alpha, estimate)));
    }

    /** Counts a node, and returns its score if the rules or the endgame tables give it. */
    private int visit(long position, int depth, int ply) {
        if (++nodes % NODES_BETWEEN_CHECKS == 0 && budget.isSpent(nodes)) {
            stopped = true;
        }
        if (Packed.clock(position) == 0) {
            return Scores.DRAW;
        }
        if (Packed.isLost(position)) {
            return ply - Scores.WIN;
        }
        // A line enters the tables by a capture, unless the root is in them already. There, the drawn moves are still
        // searched, to find the one that gives the opponent most chances to go wrong.
        boolean afterCapture = Packed.clock(position) == fullClock;
        int result = (afterCapture && depth >= PROBE_DEPTH) || ply == 1 ? oracle.probe(position) : Oracle.UNKNOWN;
        if (result != Oracle.UNKNOWN) {
            nodes += NODES_FOR_A_PROBE;
            stopped |= budget.isSpent(nodes);
        }
        if (result == Oracle.UNKNOWN || (result == 0 && !(afterCapture && stopsAtDraws))) {
            return Oracle.UNKNOWN;
        }
        return Integer.signum(result) * (Scores.TABLE_WIN - ply) - result;
    }
}
