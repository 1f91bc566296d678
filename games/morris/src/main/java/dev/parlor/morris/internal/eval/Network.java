package dev.parlor.morris.internal.eval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * The champion's evaluation, learned from the solution: pattern tables that feed one hidden layer.
 *
 * <p>Each of a position's {@link Features} picks a row of weights. The rows are added up, negative sums become zero,
 * and those give the {@link Odds} of a win and of a loss. In an uneven matchup, {@link Chances} adds to the score.
 */
public final class Network implements Evaluation {
    private static final int LONGS_PER_ROW = Weights.WIDTH / Lanes.IN_A_LONG;

    private final long[] lanes;
    private final long[] outputs = new long[Features.SITUATIONS * Weights.PER_OUTPUT];
    private final Chances chances;

    public Network(Weights weights) {
        lanes = Lanes.pack(Features.ROWS * LONGS_PER_ROW, at -> weights.rows[at]);
        Arrays.setAll(outputs, at -> {
            int win = at + at / Weights.PER_OUTPUT * Weights.PER_OUTPUT;
            return Odds.of(weights.outputs[win], weights.outputs[win + Weights.PER_OUTPUT]);
        });
        chances = new Chances(weights.chanceTables);
    }

    /** The network that comes with the engine. */
    public static Network shipped() {
        return Shipped.NETWORK;
    }

    @Override
    public int evaluate(long position, Matchup matchup, int[] rows) {
        long odds = odds(position, rows);
        int score = Odds.score(odds);
        int sureness = Odds.sureness(odds);
        if (matchup == Matchup.EVEN) {
            return Estimate.of(score, sureness, 0);
        }
        Chances.extract(position, odds, rows);
        int win = Odds.win(odds);
        int loss = Odds.loss(odds);
        return matchup == Matchup.FAVOURITE
                ? Estimate.of(score + chances.bonus(Chances.Kind.WAITING, rows, win, loss), sureness, 0)
                : Estimate.of(
                        score - chances.bonus(Chances.Kind.EVER, rows, /* win= */ loss, /* loss= */ win),
                        sureness,
                        chances.risk(rows, win));
    }

    public long odds(long position, int[] rows) {
        int output = Features.extract(position, rows) * Weights.PER_OUTPUT;
        long odds = outputs[output + Weights.WIDTH] * Weights.ROW_SCALE;
        for (int first = 0; first < LONGS_PER_ROW; first += 4) {
            odds += ofFourLongs(rows, first, output + first * Lanes.IN_A_LONG);
        }
        return odds;
    }

    /** So many sums stay in the processor's registers. */
    private long ofFourLongs(int[] rows, int first, int unit) {
        long[] table = lanes;
        long a = Lanes.ZERO;
        long b = Lanes.ZERO;
        long c = Lanes.ZERO;
        long d = Lanes.ZERO;
        for (int i = 0; i < Features.ACTIVE; i++) {
            int at = rows[i] * LONGS_PER_ROW + first;
            a += table[at];
            b += table[at + 1];
            c += table[at + 2];
            d += table[at + 3];
        }
        return Lanes.dot(Lanes.rectify(a), outputs, unit)
                + Lanes.dot(Lanes.rectify(b), outputs, unit + Lanes.IN_A_LONG)
                + Lanes.dot(Lanes.rectify(c), outputs, unit + 2 * Lanes.IN_A_LONG)
                + Lanes.dot(Lanes.rectify(d), outputs, unit + 3 * Lanes.IN_A_LONG);
    }

    private static final class Shipped {
        static final Network NETWORK = load();

        private static Network load() {
            try (InputStream in = requireNonNull(Network.class.getResourceAsStream("network.bin"))) {
                return new Network(Weights.of(in.readAllBytes()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
