package dev.parlor.tournament.internal.stats;

import java.util.ArrayList;
import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/** Maximum-likelihood Elo ratings (the Bradley-Terry model) from who finished ahead of whom, with 95% intervals. */
public final class Ratings {
    /** Everyone also draws one imagined game with an average player. That keeps a perfect score's rating finite. */
    private static final double IMAGINED_GAMES = 1;

    private static final int MOST_STEPS = 200;
    private static final double LONGEST_STEP = 1;
    private static final double SETTLED = 1e-8;

    /** A rating against the field's mean of 0, and half the width of its 95% interval. */
    public record Rating(double elo, double error) {}

    private final double[][] ahead;
    private final double weight;
    private final int players;

    private Ratings(double[][] ahead, int seats) {
        this.ahead = ahead;
        players = ahead.length;
        // One game gives a player several comparisons, and they rise and fall together. Among equals, their sum varies
        // (seats + 1) / 3 times as much as that of separate games would, so each counts for that much less.
        weight = 3.0 / (seats + 1);
    }

    /** {@code ahead[a][b]} counts the games in which a finished ahead of b, with a half for each level finish. */
    public static List<Rating> fit(double[][] ahead, int seats) {
        return ahead.length == 0 ? List.of() : new Ratings(ahead, seats).fit();
    }

    private List<Rating> fit() {
        RealVector strength = new ArrayRealVector(players);
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            // Newton's method, held back where the likelihood is so flat that it would overshoot.
            RealVector step = information(strength).solve(slope(strength));
            strength = strength.add(step.mapDivide(Math.max(1, step.getLInfNorm() / LONGEST_STEP)));
            if (step.getLInfNorm() < SETTLED) {
                break;
            }
        }
        return againstTheMean(strength, information(strength).getInverse());
    }

    private List<Rating> againstTheMean(RealVector strength, RealMatrix covariance) {
        RealVector share = new ArrayRealVector(players, 1.0 / players);
        RealVector withMean = covariance.operate(share);
        List<Rating> ratings = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            double variance =
                    covariance.getEntry(player, player) - 2 * withMean.getEntry(player) + withMean.dotProduct(share);
            ratings.add(new Rating(
                    Tally.ELO_PER_LOGIT * (strength.getEntry(player) - strength.dotProduct(share)),
                    Tally.ELO_PER_LOGIT * Tally.Z_95 * Math.sqrt(Math.max(0, variance))));
        }
        return ratings;
    }

    /** For each player, the score made less the score expected. */
    private RealVector slope(RealVector strength) {
        double[] slope = new double[players];
        for (int player = 0; player < players; player++) {
            slope[player] = IMAGINED_GAMES * (0.5 - expected(strength.getEntry(player)));
            for (int other = 0; other < players; other++) {
                double expected = expected(strength.getEntry(player) - strength.getEntry(other));
                slope[player] += weight * (ahead[player][other] - meetings(player, other) * expected);
            }
        }
        return new ArrayRealVector(slope, false);
    }

    private DecompositionSolver information(RealVector strength) {
        double[][] information = new double[players][players];
        for (int player = 0; player < players; player++) {
            information[player][player] += IMAGINED_GAMES * variance(strength.getEntry(player));
            for (int other = 0; other < player; other++) {
                double shared = weight
                        * meetings(player, other)
                        * variance(strength.getEntry(player) - strength.getEntry(other));
                information[player][player] += shared;
                information[other][other] += shared;
                information[player][other] = -shared;
                information[other][player] = -shared;
            }
        }
        return new CholeskyDecomposition(new Array2DRowRealMatrix(information, false), 0, 0).getSolver();
    }

    private double meetings(int player, int other) {
        return ahead[player][other] + ahead[other][player];
    }

    private static double expected(double lead) {
        return 1 / (1 + Math.exp(-lead));
    }

    private static double variance(double lead) {
        return expected(lead) * expected(-lead);
    }
}
