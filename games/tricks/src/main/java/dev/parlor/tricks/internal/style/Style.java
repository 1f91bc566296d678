package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;

/**
 * A quick way to play, from the public state and one hand. The champion uses styles both to play deals out and to judge how
 * likely a card was. A card's chance is in proportion to {@code exp(rating)}.
 */
public interface Style {
    /** How much this style likes a legal card. */
    float rate(PublicState state, long hand, int card);

    /** A legal card, drawn by its chance. */
    default int draw(PublicState state, long hand, FastRandom random) {
        return best(state, hand, 1, random.next());
    }

    /** The legal card with the highest rating. */
    default int favourite(PublicState state, long hand) {
        return best(state, hand, 0, 0);
    }

    /** Writes each legal card's chance at that card's index. */
    default void chances(PublicState state, long hand, float[] byCard) {
        long legal = state.legal(hand);
        float sum = 0;
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int card = CardBits.first(rest);
            byCard[card] = Softmax.exp(rate(state, hand, card));
            sum += byCard[card];
        }
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            byCard[CardBits.first(rest)] /= sum;
        }
    }

    private int best(PublicState state, long hand, float noise, long seed) {
        long legal = state.legal(hand);
        int best = CardBits.first(legal);
        if (CardBits.isSingle(legal)) {
            return best;
        }
        float highest = Float.NEGATIVE_INFINITY;
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int card = CardBits.first(rest);
            float rating = rate(state, hand, card) + noise * Softmax.gumbel(seed, card);
            best = rating > highest ? card : best;
            highest = rating > highest ? rating : highest;
        }
        return best;
    }
}
