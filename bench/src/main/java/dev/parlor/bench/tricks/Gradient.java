package dev.parlor.bench.tricks;

import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.style.CardFeatures;

/** The direction in which one choice of card asks the weights to move. */
final class Gradient extends CardFeatures {
    private final float[] slopes = new float[WEIGHTS];
    private final float[] squaredSlopesSoFar = new float[WEIGHTS];
    private final int[] touched = new int[13 * TERMS];
    private int count;
    private float pull;

    /** Asks for this card's rating to rise, or to fall if the pull is negative. */
    void add(PublicState state, long hand, int card, float pull) {
        this.pull = pull;
        sum(state, hand, card);
    }

    @Override
    protected float term(int index, float amount) {
        touched[count++] = index;
        slopes[index] += pull * amount;
        return 0;
    }

    /** Moves the weights and starts afresh. This is AdaGrad: a weight that is seldom used takes longer steps. */
    void climb(float[] weights, float step) {
        for (; count > 0; count--) {
            int index = touched[count - 1];
            squaredSlopesSoFar[index] += slopes[index] * slopes[index];
            weights[index] += step * slopes[index] / (float) Math.sqrt(1 + squaredSlopesSoFar[index]);
            slopes[index] = 0;
        }
    }
}
