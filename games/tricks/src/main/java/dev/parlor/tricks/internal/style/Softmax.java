package dev.parlor.tricks.internal.style;

import java.util.function.IntToDoubleFunction;

/** Tables that turn ratings into chances. They are quicker than {@link Math}, and the same on every JDK. */
final class Softmax {
    private static final int SIZE = 1024;
    private static final int STEPS_PER_UNIT = 16;
    private static final float[] EXP = tabulate(i -> StrictMath.exp((i - SIZE / 2.0) / STEPS_PER_UNIT));
    private static final float[] GUMBEL = tabulate(i -> -StrictMath.log(-StrictMath.log((i + 0.5) / SIZE)));

    private Softmax() {}

    /** Within about 3% for ratings between -32 and 32, and constant beyond them. */
    static float exp(float rating) {
        return EXP[Math.max(0, Math.min(SIZE - 1, (int) (rating * STEPS_PER_UNIT + (SIZE + 1) / 2f)))];
    }

    /** Noise such that the highest of {@code rating + noise} falls on each card with its softmax chance. */
    static float gumbel(long seed, int card) {
        long mixed = (seed ^ (card * 0x9e3779b97f4a7c15L)) * 0xbf58476d1ce4e5b9L;
        return GUMBEL[(int) (((mixed ^ (mixed >>> 29)) * 0x94d049bb133111ebL) >>> 54)];
    }

    private static float[] tabulate(IntToDoubleFunction function) {
        float[] table = new float[SIZE];
        for (int i = 0; i < SIZE; i++) {
            table[i] = (float) function.applyAsDouble(i);
        }
        return table;
    }
}
