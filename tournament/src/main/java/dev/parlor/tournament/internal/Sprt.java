package dev.parlor.tournament.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.tournament.internal.stats.Tally;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;

/**
 * The sequential probability ratio test: is the difference {@code elo1} rather than {@code elo0}?
 *
 * <p>Each hypothesis stands for the distribution of results that has its Elo and lies closest to what was seen.
 *
 * @param alpha the chance of accepting elo1 when elo0 is true
 * @param beta the chance of accepting elo0 when elo1 is true
 */
public record Sprt(Model model, double elo0, double elo1, double alpha, double beta) {
    private static final double UNSEEN_COUNT = 1e-3;
    private static final int MOST_REFINEMENTS = 10;
    private static final double SETTLED = 1e-4;
    private static final int MAX_ELO = 1000;

    /** The scale of the two bounds. */
    public enum Model {
        LOGISTIC,
        NORMALISED
    }

    /** What the results so far allow one to say. */
    public enum Decision {
        ELO0,
        ELO1,
        UNDECIDED
    }

    public Sprt {
        int most = model == Model.LOGISTIC ? MAX_ELO : MAX_ELO / 10;
        if (!(-most <= elo0 && elo0 < elo1 && elo1 <= most)) {
            throw new BadInputException("elo0 must be below elo1, and both within " + most + " of 0");
        }
        if (!(alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5)) {
            throw new BadInputException("alpha and beta must lie between 0 and 0.5");
        }
    }

    public double lowerBound() {
        return Math.log(beta / (1 - alpha));
    }

    public double upperBound() {
        return Math.log((1 - beta) / alpha);
    }

    public Decision decide(Tally tally) {
        double ratio = logLikelihoodRatio(tally);
        if (ratio >= upperBound()) {
            return Decision.ELO1;
        }
        return ratio <= lowerBound() ? Decision.ELO0 : Decision.UNDECIDED;
    }

    public double logLikelihoodRatio(Tally tally) {
        double[] counts = tally.counts().stream()
                .mapToDouble(count -> Math.max(count, UNSEEN_COUNT))
                .toArray();
        double total = Arrays.stream(counts).sum();
        double[] seen = Arrays.stream(counts).map(count -> count / total).toArray();
        double[] ifElo0 = closest(tally, seen, elo0);
        double[] ifElo1 = closest(tally, seen, elo1);
        double weight = (double) tally.distinctSamples() / Math.max(1, tally.samples());
        return weight * sum(counts.length, result -> counts[result] * Math.log(ifElo1[result] / ifElo0[result]));
    }

    private double[] closest(Tally tally, double[] seen, double elo) {
        int results = seen.length;
        if (model == Model.LOGISTIC) {
            double expected = 1 / (1 + Math.exp(-elo / Tally.ELO_PER_LOGIT));
            return tilt(seen, each(results, result -> tally.valueOf(result) - expected));
        }
        // The constraint depends on the spread of the distribution that is sought, so it is refined in turns.
        double lead = Math.sqrt(tally.gamesPerSample()) * elo / (2 * Tally.ELO_PER_LOGIT);
        double[] guess = each(results, result -> 1.0 / results);
        for (int turn = 0; turn < MOST_REFINEMENTS; turn++) {
            double[] last = guess;
            double mean = sum(results, result -> last[result] * tally.valueOf(result));
            double variance = sum(results, result -> last[result] * Math.pow(tally.valueOf(result) - mean, 2));
            double[] next = tilt(
                    seen,
                    each(
                            results,
                            result -> tally.valueOf(result)
                                    - 0.5
                                    - 0.5
                                            * lead
                                            * Math.sqrt(variance)
                                            * (1 + Math.pow(tally.valueOf(result) - mean, 2) / variance)));
            guess = next;
            if (IntStream.range(0, results).allMatch(result -> Math.abs(next[result] - last[result]) < SETTLED)) {
                break;
            }
        }
        return guess;
    }

    /** The likeliest distribution, given what was seen, under which the constraint's mean is zero. */
    private static double[] tilt(double[] seen, double[] constraint) {
        double inside = 1 - 1e-12;
        double least = -inside / Arrays.stream(constraint).max().orElseThrow();
        double most = -inside / Arrays.stream(constraint).min().orElseThrow();
        UnivariateFunction slope = theta ->
                sum(seen.length, result -> seen[result] * constraint[result] / (1 + theta * constraint[result]));
        double theta = new BrentSolver(1e-15, 1e-15).solve(1000, slope, least, most);
        return each(seen.length, result -> seen[result] / (1 + theta * constraint[result]));
    }

    private static double[] each(int results, IntToDoubleFunction value) {
        return IntStream.range(0, results).mapToDouble(value).toArray();
    }

    private static double sum(int results, IntToDoubleFunction term) {
        return Arrays.stream(each(results, term)).sum();
    }
}
