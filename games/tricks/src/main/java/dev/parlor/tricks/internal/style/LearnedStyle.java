package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.table.Points;
import dev.parlor.tricks.internal.table.Table;

/** Rates a card by a weighted sum of its {@link Features}. */
public final class LearnedStyle extends Features implements Style {
    private final float[] weights;

    /** Plays by these weights, and follows later changes to them. */
    public LearnedStyle(float[] weights) {
        this.weights = weights;
    }

    /** Plays by the shipped weights that suit this kind of table. */
    public static LearnedStyle shipped(Points points) {
        return new LearnedStyle(WeightFile.shipped(points.arePenalties() ? "avoiding" : "taking"));
    }

    @Override
    public float rate(Table table, long hand, int card) {
        return sum(table, hand, card);
    }

    @Override
    protected float term(int index, float amount) {
        return weights[index] * amount;
    }
}
