package dev.parlor.bench.morris;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Features;
import dev.parlor.morris.internal.eval.Weights;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The {@link Network} in floating point, where it can learn by stochastic gradient descent on the cross-entropy of win,
 * draw and loss. Each row has a rate of its own (Adagrad), since some are met a million times as often as others.
 *
 * <p>While it learns, a pattern also has a row that all sets of patterns share, so that a rare set gains from the others.
 */
final class Model {
    private static final int WIDTH = Weights.WIDTH;
    private static final float ROW_RATE = 0.7f;
    private static final float OUTPUT_RATE = 0.002f;
    private static final float DECAY = 0.01f;
    private static final float FIRST_SQUARES = 30;

    /** A sample that it gets so nearly right is not worth the time. */
    private static final float NEGLIGIBLE_ERROR = 0.004f;

    /** One sample in so many gets another clock, for which its value tells the result just as well. */
    private static final int STEPS_PER_OTHER_CLOCK = 4;

    /** Those of the {@link Features}, and then the shared ones. */
    private static final int ROWS = Features.ROWS + Features.ROWS_IN_A_SET;

    private final float[] rows = new float[ROWS * WIDTH];
    private final float[] squaredGradients = new float[ROWS];

    /** For each situation, a row for the win and one for the loss. */
    private final float[] outputs = new float[2 * Features.SITUATIONS * WIDTH];

    private final float[] constants = new float[2 * Features.SITUATIONS];
    private final RandomGenerator random;

    // Of the last position.
    private final int[] active = new int[Features.ACTIVE + Features.PATTERNS];
    private final float[] hidden = new float[WIDTH];
    private final float[] gradient = new float[WIDTH];
    private int winOutput;
    private float winChance;
    private float lossChance;

    Model(RandomGenerator random) {
        this.random = random;
        for (int at = Features.ROWS * WIDTH; at < rows.length; at++) {
            rows[at] = (float) (0.04 * random.nextGaussian());
        }
        // All situations start alike, so that a hidden unit comes to mean the same in each.
        for (int at = 0; at < outputs.length; at++) {
            outputs[at] = at < 2 * WIDTH ? (float) (0.4 * random.nextGaussian()) : outputs[at - 2 * WIDTH];
        }
        Arrays.fill(squaredGradients, FIRST_SQUARES);
    }

    /** Learns from so many samples, drawn by chance, at a rate that falls to 0. */
    void fit(Samples samples, long steps) {
        long[] positions = new long[64];
        int[] values = new int[positions.length];
        for (long step = 0; step < steps; step += positions.length) {
            // Fetched together, the samples' cache misses overlap.
            for (int i = 0; i < positions.length; i++) {
                int index = random.nextInt(samples.size());
                positions[i] = samples.position(index);
                values[i] = samples.value(index);
            }
            for (int i = 0; i < positions.length; i++) {
                long position = i % STEPS_PER_OTHER_CLOCK == 0
                        ? Packed.withClock(positions[i], 1 + random.nextInt(Packed.STANDARD_CLOCK))
                        : positions[i];
                predict(position);
                descend(resultOf(position, values[i]), (float) (steps - step) / steps);
            }
        }
    }

    /** The mean cross-entropy of the samples from {@code first} to before {@code end}, in nats. */
    double error(Samples samples, int first, int end) {
        double sum = 0;
        for (int i = first; i < end; i++) {
            predict(samples.position(i));
            int result = resultOf(samples.position(i), samples.value(i));
            sum -= Math.log(1e-6 + (result > 0 ? winChance : result < 0 ? lossChance : 1 - winChance - lossChance));
        }
        return sum / (end - first);
    }

    Weights rounded() {
        Weights weights = new Weights();
        for (int at = 0; at < weights.rows.length; at++) {
            float shared = at / WIDTH < Features.PATTERN_ROWS ? rows[sharedRow(at / WIDTH) * WIDTH + at % WIDTH] : 0;
            int weight = Math.round((rows[at] + shared) * Weights.ROW_SCALE);
            weights.rows[at] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, weight));
        }
        for (int at = 0; at < Weights.OUTPUTS; at++) {
            int output = at / Weights.PER_OUTPUT;
            int unit = at % Weights.PER_OUTPUT;
            float weight = unit < WIDTH ? outputs[output * WIDTH + unit] : constants[output];
            weights.outputs[at] = (short) Math.round(weight * Weights.OUTPUT_SCALE);
        }
        return weights;
    }

    private static int sharedRow(int patternRow) {
        return Features.ROWS + patternRow % Features.ROWS_IN_A_SET;
    }

    private static int resultOf(long position, int value) {
        return Math.abs(value) <= Packed.clock(position) ? Integer.signum(value) : 0;
    }

    private void predict(long position) {
        winOutput = 2 * Features.extract(position, active);
        for (int i = 0; i < Features.PATTERNS; i++) {
            active[Features.ACTIVE + i] = sharedRow(active[i]);
        }
        Vectors.rectifiedSum(rows, active, hidden);
        double winOdds = Math.exp(Vectors.dot(outputs, winOutput, hidden) + constants[winOutput]);
        double lossOdds = Math.exp(Vectors.dot(outputs, winOutput + 1, hidden) + constants[winOutput + 1]);
        winChance = (float) (winOdds / (1 + winOdds + lossOdds));
        lossChance = (float) (lossOdds / (1 + winOdds + lossOdds));
    }

    private void descend(int result, float pace) {
        float winError = winChance - (result > 0 ? 1 : 0);
        float lossError = lossChance - (result < 0 ? 1 : 0);
        if (Math.abs(winError) + Math.abs(lossError) < NEGLIGIBLE_ERROR) {
            return;
        }
        Vectors.gatedSum(outputs, winOutput, winError, lossError, hidden, gradient);
        correctOutput(winOutput, pace * OUTPUT_RATE * winError);
        correctOutput(winOutput + 1, pace * OUTPUT_RATE * lossError);
        float squared = Vectors.dot(gradient, 0, gradient);
        for (int row : active) {
            squaredGradients[row] += squared;
            float rate = pace * ROW_RATE / (float) Math.sqrt(squaredGradients[row]);
            Vectors.add(rows, row, 1 - rate * DECAY, -rate, gradient);
        }
    }

    private void correctOutput(int output, float step) {
        Vectors.add(outputs, output, 1, -step, hidden);
        constants[output] -= step;
    }
}
