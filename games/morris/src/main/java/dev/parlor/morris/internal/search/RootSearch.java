package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Packed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Iterative deepening over the moves at the root. Each pass leaves the table and the history ready to order the next,
 * so all the shallow passes together cost less than they save, and there is a move to play whenever time runs out.
 */
final class RootSearch {
    private static final int ASPIRATION_DEPTH = 5;
    private static final int ASPIRATION_WINDOW = 24;

    /** A proof may come from the table before the quickest one is in sight, so look this much further. */
    private static final int DEPTH_AFTER_PROOF = 2;

    record Candidate(int move, int score) {}

    private final Search search;
    private final Settings settings;
    private final Selectivity selectivity;
    private final long position;
    private final List<Candidate> candidates = new ArrayList<>();
    private int finishedDepth;

    /** Among moves of equal score, the first in {@code moves} is preferred. */
    RootSearch(Search search, Settings settings, long position, int[] moves) {
        this.search = search;
        this.settings = settings;
        this.selectivity = new Selectivity(settings);
        this.position = position;
        for (int move : moves) {
            candidates.add(new Candidate(move, -search.evaluator().judge(after(move), 1)));
        }
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.score()));
    }

    /** The moves, best first. Only as many scores are exact as the limits asked for lines. */
    List<Candidate> candidates() {
        return candidates;
    }

    int finishedDepth() {
        return finishedDepth;
    }

    void run(Budget budget, int firstDepth) {
        search.start(budget);
        int lines = Math.min(budget.limits().lines(), candidates.size());
        int passesSinceProof = 0;
        for (int depth = firstDepth; depth <= budget.limits().depth(); depth++) {
            for (int line = 0; line < lines && !search.isStopped(); line++) {
                findLine(line, depth);
            }
            candidates.subList(0, lines).sort(Comparator.comparingInt(candidate -> -candidate.score()));
            if (search.isStopped()) {
                return;
            }
            finishedDepth = depth;
            boolean proven = Scores.isProven(candidates.get(0).score())
                    && Scores.isProven(candidates.get(lines - 1).score());
            if (proven && passesSinceProof++ == DEPTH_AFTER_PROOF) {
                return;
            }
        }
    }

    /** Aspiration: a score seldom moves far between passes, and a narrow window around it cuts off much more. */
    private void findLine(int line, int depth) {
        int expected = candidates.get(line).score();
        boolean narrow = settings.uses(Heuristic.ASPIRATION) && depth >= ASPIRATION_DEPTH;
        int width = narrow ? ASPIRATION_WINDOW : 2 * Scores.INFINITE;
        int alpha = Math.max(expected - width, -Scores.INFINITE);
        int beta = Math.min(expected + width, Scores.INFINITE);
        while (true) {
            int score = promoteBest(line, depth, alpha, beta);
            if (search.isStopped() || (score > alpha && score < beta)) {
                return;
            }
            width *= 2;
            if (score <= alpha) {
                alpha = Math.max(score - width, -Scores.INFINITE);
            } else {
                beta = Math.min(score + width, Scores.INFINITE);
            }
        }
    }

    /** Searches the candidates from {@code first} on, and moves each new best one up to that place. */
    private int promoteBest(int first, int depth, int floor, int beta) {
        int best = -Scores.INFINITE;
        for (int i = first; i < candidates.size() && best < beta; i++) {
            int move = candidates.get(i).move();
            long child = after(move);
            int alpha = Math.max(floor, best);
            int score = Scores.INFINITE;
            if (i > first) {
                int reduction = selectivity.reduction(i - first, depth, true);
                score = -search.search(child, depth - 1 - reduction, 1, -alpha - 1, -alpha);
            }
            if (score > alpha) {
                score = -search.search(child, depth - 1, 1, -beta, -alpha);
            }
            if (search.isStopped()) {
                break;
            }
            if (score > alpha) {
                candidates.remove(i);
                candidates.add(first, new Candidate(move, score));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private long after(int move) {
        return Packed.play(position, move, settings.fullClock());
    }
}
