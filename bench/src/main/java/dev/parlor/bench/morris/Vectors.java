package dev.parlor.bench.morris;

import dev.parlor.morris.internal.eval.Weights;
import java.util.Arrays;

/** Arithmetic on the rows of a table, of {@value Weights#WIDTH} numbers each. */
final class Vectors {
    private static final int WIDTH = Weights.WIDTH;

    private Vectors() {}

    /** Adds up some rows, and makes the negative sums zero. */
    static void rectifiedSum(float[] table, int[] rows, float[] sum) {
        Arrays.fill(sum, 0);
        for (int row : rows) {
            for (int unit = 0; unit < WIDTH; unit++) {
                sum[unit] += table[row * WIDTH + unit];
            }
        }
        for (int unit = 0; unit < WIDTH; unit++) {
            sum[unit] = Math.max(0, sum[unit]);
        }
    }

    static float dot(float[] table, int row, float[] vector) {
        float sum = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            sum += table[row * WIDTH + unit] * vector[unit];
        }
        return sum;
    }

    /** Multiplies a row by {@code keep}, and adds {@code factor} times the vector. */
    static void add(float[] table, int row, float keep, float factor, float[] vector) {
        for (int unit = 0; unit < WIDTH; unit++) {
            table[row * WIDTH + unit] = keep * table[row * WIDTH + unit] + factor * vector[unit];
        }
    }

    /** Weighs a row and the next by two factors, and gives zero wherever {@code gate} has zero. */
    static void gatedSum(float[] table, int row, float first, float second, float[] gate, float[] sum) {
        for (int unit = 0; unit < WIDTH; unit++) {
            int at = row * WIDTH + unit;
            sum[unit] = gate[unit] == 0 ? 0 : first * table[at] + second * table[at + WIDTH];
        }
    }
}
