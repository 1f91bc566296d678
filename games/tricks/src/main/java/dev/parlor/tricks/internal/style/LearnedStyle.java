package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.packed.CardPoints;
import dev.parlor.tricks.internal.packed.PublicState;

/** Rates a card by a weighted sum of its {@link CardFeatures}. */
public final class LearnedStyle extends CardFeatures implements Style {
    private final float[] weights;

    /** Plays by these weights, and follows later changes to them. */
    public LearnedStyle(float[] weights) {
        this.weights = weights;
    }

    /** Plays by the shipped weights for taking points, or by those for avoiding them if they are penalties. */
    public static LearnedStyle shipped(CardPoints points) {
        return new LearnedStyle(WeightFile.shipped(points.arePenalties() ? "avoiding" : "taking"));
    }

    @Override
    public float rate(PublicState state, long hand, int card) {
        return sum(state, hand, card);
    }

    @Override
    protected float term(int index, float amount) {
        return weights[index] * amount;
    }
}
