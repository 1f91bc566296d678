package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.FastRandom;

/** For one seat holding one hand: the chance of each style together with the cards that the seat has played. */
final class Likelihood {
    private final double[] byStyle;
    private final double total;

    Likelihood(double[] byStyle) {
        this.byStyle = byStyle;
        double sum = 0;
        for (double chance : byStyle) {
            sum += chance;
        }
        total = sum;
    }

    double total() {
        return total;
    }

    /** After one more card, whose chance in style {@code i} was {@code chances[i][card]}. */
    Likelihood after(int card, float[][] chances) {
        double[] next = byStyle.clone();
        for (int i = 0; i < next.length; i++) {
            next[i] *= chances[i][card];
        }
        return new Likelihood(next);
    }

    int drawStyle(FastRandom random) {
        double rest = random.fraction() * total;
        int style = 0;
        while (style < byStyle.length - 1 && rest >= byStyle[style]) {
            rest -= byStyle[style++];
        }
        return style;
    }
}
