package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.style.GreedyStyle;
import dev.parlor.tricks.internal.style.LearnedStyle;
import dev.parlor.tricks.internal.style.RandomStyle;
import dev.parlor.tricks.internal.style.Style;
import dev.parlor.tricks.internal.style.Unwavering;
import dev.parlor.tricks.internal.table.Points;
import dev.parlor.tricks.internal.table.Table;

/** The kinds of player that the champion expects to meet, and how it expects to play itself. */
final class Beliefs {
    private static final double[] PRIORS = {0.55, 0.4, 0.05};

    /** The share of cards put down to whim, so that one odd card cannot rule out the true hand. */
    private static final float WHIM = 0.1f;

    private final Style[] styles;
    private final Style own;

    Beliefs(Points points) {
        Style learned = LearnedStyle.shipped(points);
        styles = new Style[] {learned, new GreedyStyle(), new RandomStyle()};
        own = new Unwavering(learned);
    }

    Style own() {
        return own;
    }

    Style style(int index) {
        return styles[index];
    }

    int styleCount() {
        return styles.length;
    }

    double[] priors() {
        return PRIORS.clone();
    }

    /** Writes, at each legal card's index, the chance that a player of this style plays it. */
    void chances(int style, Table table, long hand, float[] byCard) {
        styles[style].chances(table, hand, byCard);
        long legal = table.legal(hand);
        float floor = WHIM / Long.bitCount(legal);
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int card = Long.numberOfTrailingZeros(rest);
            byCard[card] = (1 - WHIM) * byCard[card] + floor;
        }
    }
}
