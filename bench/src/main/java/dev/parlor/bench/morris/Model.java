package dev.parlor.bench.morris;

import dev.parlor.morris.internal.eval.Features;
import dev.parlor.morris.internal.eval.Network;
import java.util.random.RandomGenerator;

/** The {@link Network} in floating point, where it can learn by stochastic gradient descent on the cross-entropy. */
final class Model {
    private static final int WIDTH = Network.WIDTH;
    private static final float DECAY = 0.0002f;

    private final float[] weights = new float[Features.ROWS * WIDTH];
    private final int[] rows = new int[Features.ACTIVE];
    private final float[] sums = new float[WIDTH];

    Model(RandomGenerator random) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) (0.02 * random.nextGaussian());
        }
    }

    /** Learns from {@code steps} samples drawn from {@code first} on, at a rate that falls from {@code rate} to 0. */
    void fit(Samples samples, int first, long steps, double rate, RandomGenerator random) {
        for (long step = 0; step < steps; step++) {
            int index = random.nextInt(first, samples.size());
            float error = (predict(samples, index) - samples.value(index)) / 2;
            descend(error, (float) (rate * (steps - step) / steps));
        }
    }

    /** The root mean square error on the samples from {@code first} on. */
    double error(Samples samples, int first) {
        double sum = 0;
        for (int i = first; i < samples.size(); i++) {
            double error = predict(samples, i) - samples.value(i);
            sum += error * error;
        }
        return Math.sqrt(sum / (samples.size() - first));
    }

    short[] quantised() {
        short[] rounded = new short[weights.length];
        for (int i = 0; i < weights.length; i++) {
            rounded[i] = (short) Math.round(weights[i] * Network.SCALE);
        }
        return rounded;
    }

    /**
     * The weights with the uneven matchups moved halfway to the even one. The full optimism of a favourite loses to an
     * equal opponent; half of it does not, and beats weaker ones just as often.
     */
    short[] tempered() {
        short[] full = quantised();
        short[] halfway = new short[full.length];
        for (int i = 0; i < full.length; i++) {
            halfway[i] = (short) Math.rint((full[i] + full[Features.evenRow(i / WIDTH) * WIDTH + i % WIDTH]) / 2.0);
        }
        return halfway;
    }

    /** Turns log-odds into a value from -1 to 1. */
    static double valueOf(double logOdds) {
        return 2 / (1 + Math.exp(-logOdds)) - 1;
    }

    private float predict(Samples samples, int index) {
        Features.extract(samples.position(index), samples.matchup(index), rows);
        float logOdds = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            float sum = 0;
            for (int i = 0; i < Features.ACTIVE; i++) {
                sum += weights[rows[i] * WIDTH + unit];
            }
            sums[unit] = sum;
            logOdds += sign(unit) * Math.max(sum, 0);
        }
        return (float) valueOf(logOdds);
    }

    private void descend(float error, float rate) {
        float keep = 1 - rate * DECAY;
        for (int unit = 0; unit < WIDTH; unit++) {
            float step = sums[unit] > 0 ? rate * error * sign(unit) : 0;
            for (int i = 0; i < Features.ACTIVE; i++) {
                int at = rows[i] * WIDTH + unit;
                weights[at] = weights[at] * keep - step;
            }
        }
    }

    private static int sign(int unit) {
        return unit < WIDTH / 2 ? 1 : -1;
    }
}
