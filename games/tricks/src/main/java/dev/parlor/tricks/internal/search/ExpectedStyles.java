package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.CardPoints;
import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.style.DeterministicStyle;
import dev.parlor.tricks.internal.style.GreedyStyle;
import dev.parlor.tricks.internal.style.LearnedStyle;
import dev.parlor.tricks.internal.style.RandomStyle;
import dev.parlor.tricks.internal.style.Style;

/** The kinds of player that the champion expects to meet, and how it expects to play itself. */
final class ExpectedStyles {
    /** How likely an opponent is to be of each style, before it has played a card. */
    private static final double[] PRIORS = {0.55, 0.4, 0.05};

    /** How often any player is assumed to play at random, so that one odd card cannot rule out its true hand. */
    private static final float RANDOM_SHARE = 0.1f;

    private final Style[] styles;
    private final Style own;

    ExpectedStyles(CardPoints points) {
        Style learned = LearnedStyle.shipped(points);
        styles = new Style[] {learned, new GreedyStyle(), new RandomStyle()};
        own = new DeterministicStyle(learned);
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
    void chances(int style, PublicState state, long hand, float[] byCard) {
        styles[style].chances(state, hand, byCard);
        long legal = state.legal(hand);
        float floor = RANDOM_SHARE / Long.bitCount(legal);
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int card = Long.numberOfTrailingZeros(rest);
            byCard[card] = (1 - RANDOM_SHARE) * byCard[card] + floor;
        }
    }
}
