package dev.parlor.tournament.internal.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;

/**
 * How often each result came up, from worst to best: three counts for single games (loss, draw, win), or five for
 * pairs of games with the colours swapped (two losses up to two wins).
 */
public record Tally(List<Integer> counts) {
    /** How many standard errors lie on each side of a 95% interval. */
    static final double Z_95 = 1.959964;

    static final double ELO_PER_LOGIT = 400 / Math.log(10);

    public static final Tally NO_PAIRS = new Tally(List.of(0, 0, 0, 0, 0));

    public Tally {
        counts = List.copyOf(counts);
    }

    public Tally plus(int result) {
        List<Integer> more = new ArrayList<>(counts);
        more.set(result, more.get(result) + 1);
        return new Tally(more);
    }

    public int samples() {
        return counts.stream().mapToInt(Integer::intValue).sum();
    }

    /** The share of the points, from 0 to 1. */
    public double score() {
        return mean(value -> value);
    }

    /** Half the width of the score's 95% interval. */
    public double scoreError() {
        return Z_95 * standardError();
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
        return score() == 0.5 ? 0.5 : new NormalDistribution().cumulativeProbability((score() - 0.5) / standardError());
    }

    /** What a result is worth, from 0 to 1. */
    double valueOf(int result) {
        return result / (counts.size() - 1.0);
    }

    int gamesPerSample() {
        return counts.size() / 2;
    }

    private double normalisation() {
        return 2 * ELO_PER_LOGIT / Math.sqrt(gamesPerSample() * variance());
    }

    private double standardError() {
        return Math.sqrt(variance() / samples());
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
