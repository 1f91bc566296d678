package dev.parlor.bench.morris;

import dev.parlor.morris.internal.eval.Chances;
import java.util.List;

/** Fits the tables of one kind of {@link Chances} by logistic regression. */
final class ChancesFit {
    private static final int SWEEPS = 8;

    /** Draws each entry towards zero, so that a rare one cannot lure the search. */
    private static final double PRIOR = 8;

    /** The entries of a position, and the chance of an error that it turned out to have. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Lesson(int[] entries, double chance, double weight) {}

    private final List<Lesson> lessons;
    private final double[] entries = new double[Chances.ENTRIES];
    private final double[] logOdds;

    private ChancesFit(List<Lesson> lessons) {
        this.lessons = lessons;
        logOdds = new double[lessons.size()];
    }

    /** The log-odds of each entry. */
    static double[] of(List<Lesson> lessons) {
        ChancesFit fit = new ChancesFit(lessons);
        // The last table has one entry, which is best settled before the others make up for it.
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            fit.improve(Chances.ACTIVE - 1);
        }
        for (int pass = SWEEPS * Chances.ACTIVE - 1; pass >= 0; pass--) {
            fit.improve(pass % Chances.ACTIVE);
        }
        return fit.entries;
    }

    /** One step of Newton's method on one table, for what the others leave unexplained. */
    private void improve(int table) {
        double[] slopes = new double[Chances.ENTRIES];
        double[] curvatures = new double[Chances.ENTRIES];
        for (int at = 0; at < logOdds.length; at++) {
            Lesson lesson = lessons.get(at);
            double chance = 1 / (1 + Math.exp(-logOdds[at]));
            slopes[lesson.entries[table]] += lesson.weight * (lesson.chance - chance);
            curvatures[lesson.entries[table]] += lesson.weight * chance * (1 - chance);
        }
        double[] steps = new double[Chances.ENTRIES];
        for (int entry = 0; entry < steps.length; entry++) {
            if (curvatures[entry] > 0) {
                double step = (slopes[entry] - PRIOR * entries[entry]) / (curvatures[entry] + PRIOR);
                steps[entry] = Math.max(-1, Math.min(1, step));
                entries[entry] += steps[entry];
            }
        }
        for (int at = 0; at < logOdds.length; at++) {
            logOdds[at] += steps[lessons.get(at).entries[table]];
        }
    }
}
