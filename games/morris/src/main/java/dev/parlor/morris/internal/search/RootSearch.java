package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Matchup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Iterative deepening over the moves at the root. Each pass leaves the table and the history ready to order the next,
 * so all the shallow passes together cost less than they save, and there is a move to play whenever time runs out.
 */
final class RootSearch {
    private static final int ASPIRATION_DEPTH = 5;
    private static final int ASPIRATION_WINDOW = 24;

    /** A proof may come from the table before the quickest one is in sight, so look this much further. */
    private static final int DEPTH_AFTER_PROOF = 2;

    // Traps are looked for once, in a level position, between these shares of the budget.
    private static final int LEVEL_SCORE = 100;
    private static final int TRAPS_FROM_PERCENT = 10;
    private static final int TRAPS_UNTIL_PERCENT = 55;
    private static final int TRAP_DEPTH_REDUCTION = 4;

    /** A root move. Its score includes its bonus for setting a trap, unless the score is proven. */
    record Candidate(int move, int score, int bonus) {}

    private final Search search;
    private final Settings settings;
    private final Selectivity selectivity;
    private final long position;
    private final List<Candidate> candidates = new ArrayList<>();
    private int finishedDepth;

    /** Among moves of equal score, the first in {@code moves} is preferred. */
    RootSearch(Search search, Settings settings, long position, int[] moves, IntUnaryOperator bonuses) {
        this.search = search;
        this.settings = settings;
        this.selectivity = search.selectivity();
        this.position = position;
        for (int move : moves) {
            int bonus = bonuses.applyAsInt(move);
            candidates.add(new Candidate(
                    move, Scores.shifted(-search.evaluator().judge(after(move), 1), bonus), bonus));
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
        boolean wantsTraps =
                settings.matchup() == Matchup.FAVOURITE && settings.evaluation().needsTraps();
        for (int depth = firstDepth; depth <= budget.limits().depth(); depth++) {
            boolean wasLost =
                    finishedDepth > 0 && Scores.isLoss(candidates.get(0).score());
            for (int line = 0; line < lines && !search.isStopped(); line++) {
                findLine(line, depth);
            }
            candidates.subList(0, lines).sort(Comparator.comparingInt(candidate -> -candidate.score()));
            if (search.isStopped()) {
                // A pass that was cut short may have refuted the first move alone, which proves nothing of the
                // position.
                Candidate best = candidates.get(0);
                if (Scores.isLoss(best.score()) && !wasLost) {
                    candidates.set(0, new Candidate(best.move(), -Scores.MAX_ESTIMATE, best.bonus()));
                }
                return;
            }
            finishedDepth = depth;
            if (wantsTraps && isTimeForTraps(budget)) {
                rewardTraps(budget);
                wantsTraps = false;
            }
            boolean proven = Scores.isProven(candidates.get(0).score())
                    && Scores.isProven(candidates.get(lines - 1).score());
            if (proven && passesSinceProof++ == DEPTH_AFTER_PROOF) {
                return;
            }
        }
    }

    private boolean isTimeForTraps(Budget budget) {
        boolean seesPastTheDraw = finishedDepth >= Packed.clock(position) + 2 * TRAP_DEPTH_REDUCTION;
        return Math.abs(candidates.get(0).score()) <= LEVEL_SCORE
                && (seesPastTheDraw || budget.percentUsed(search.nodes()) >= TRAPS_FROM_PERCENT);
    }

    /** Only sets bonuses. The passes that follow pick the move, so a trap is checked as deeply as any other move. */
    private void rewardTraps(Budget budget) {
        Traps traps = new Traps(search, settings.fullClock());
        int par = candidates.get(0).score();
        for (int i = 0; i < candidates.size() && budget.percentUsed(search.nodes()) < TRAPS_UNTIL_PERCENT; i++) {
            Candidate old = candidates.get(i);
            int bonus = traps.bonus(after(old.move()), finishedDepth - TRAP_DEPTH_REDUCTION, par);
            candidates.set(i, new Candidate(old.move(), old.score() + bonus, bonus));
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
            Candidate candidate = candidates.get(i);
            int alpha = Math.max(floor, best);
            int score = Scores.INFINITE;
            if (i > first) {
                int reduction = selectivity.reduction(i - first, depth, true);
                score = score(candidate, depth - reduction, alpha, alpha + 1);
            }
            if (score > alpha) {
                score = score(candidate, depth, alpha, beta);
            }
            if (search.isStopped()) {
                break;
            }
            if (score > alpha) {
                candidates.remove(i);
                candidates.add(first, new Candidate(candidate.move(), score, candidate.bonus()));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private int score(Candidate candidate, int depth, int alpha, int beta) {
        return search.afterMove(after(candidate.move()), depth - 1, 0, alpha, beta, candidate.bonus());
    }

    private long after(int move) {
        return Packed.play(position, move, settings.fullClock());
    }
}
