package dev.parlor.tournament.internal.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;

/**
 * How often each result came up, from worst to best: three counts for single games (loss, draw, win), or five for
 * pairs of games with the colours swapped (two losses up to two wins).
 *
 * @param copies how many of the samples only repeat an earlier one, and so are no new evidence
 */
public record Tally(List<Integer> counts, int copies) {
    /** How many standard errors lie on each side of a 95% interval. */
    static final double Z_95 = 1.959964;

    private static final double TAIL = 0.025;

    public static final double ELO_PER_LOGIT = 400 / Math.log(10);

    public static final Tally NO_PAIRS = new Tally(List.of(0, 0, 0, 0, 0));

    public Tally {
        counts = List.copyOf(counts);
    }

    public Tally(List<Integer> counts) {
        this(counts, 0);
    }

    public Tally plus(int result, boolean isCopy) {
        List<Integer> more = new ArrayList<>(counts);
        more.set(result, more.get(result) + 1);
        return new Tally(more, copies + (isCopy ? 1 : 0));
    }

    public int samples() {
        return counts.stream().mapToInt(Integer::intValue).sum();
    }

    /** The share of the points, from 0 to 1. */
    public double score() {
        return mean(value -> value);
    }

    /**
     * How far the score's 95% interval reaches on each side. A few like results have no spread, so it is never less
     * than the pull of an opposite result that is just rare enough not to have come up yet.
     */
    public double scoreError() {
        double unseen = 1 - Math.pow(TAIL, 1.0 / distinctSamples());
        return Math.max(Z_95 * Math.sqrt(variance() / distinctSamples()), unseen * Math.max(score(), 1 - score()));
    }

    /** Whether the interval lies wholly on one side of an even score. */
    public boolean isClearOfEven() {
        return Math.abs(score() - 0.5) > scoreError();
    }

    /** Infinite at a score of 0 or 1. */
    public double elo() {
        return eloOf(score());
    }

    /** Half the width of the 95% interval. It is no finite number if the interval reaches a score of 0 or 1. */
    public double eloError() {
        return (eloOf(score() + scoreError()) - eloOf(score() - scoreError())) / 2;
    }

    /** The lead in units of the results' own spread, which makes drawish and sharp games comparable. */
    public double normalisedElo() {
        return (score() - 0.5) * normalisation();
    }

    public double normalisedEloError() {
        return scoreError() * normalisation();
    }

    /** The likelihood of superiority. */
    public double superiority() {
        return score() == 0.5
                ? 0.5
                : new NormalDistribution().cumulativeProbability(Z_95 * (score() - 0.5) / scoreError());
    }

    /** What a result is worth, from 0 to 1. */
    public double valueOf(int result) {
        return result / (counts.size() - 1.0);
    }

    public int gamesPerSample() {
        return counts.size() / 2;
    }

    private double normalisation() {
        return 2 * ELO_PER_LOGIT / Math.sqrt(gamesPerSample() * variance());
    }

    public int distinctSamples() {
        return samples() - copies;
    }

    private double variance() {
        double score = score();
        return mean(value -> (value - score) * (value - score));
    }

    private double mean(DoubleUnaryOperator ofValue) {
        return IntStream.range(0, counts.size())
                        .mapToDouble(result -> counts.get(result) * ofValue.applyAsDouble(valueOf(result)))
                        .sum()
                / samples();
    }

    private static double eloOf(double score) {
        return ELO_PER_LOGIT * Math.log(score / (1 - score));
    }
}
