package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Table;

/**
 * A quick way to play, from the table and one hand. The champion uses styles both to play deals out and to judge how
 * likely a card was. A card's chance is in proportion to {@code exp(rating)}.
 */
public interface Style {
    /** How much this style likes a legal card. */
    float rate(Table table, long hand, int card);

    /** A legal card, drawn by its chance. */
    default int draw(Table table, long hand, Dice dice) {
        return best(table, hand, 1, dice.next());
    }

    /** The legal card with the highest rating. */
    default int favourite(Table table, long hand) {
        return best(table, hand, 0, 0);
    }

    /** Writes each legal card's chance at that card's index. */
    default void chances(Table table, long hand, float[] byCard) {
        long legal = table.legal(hand);
        float sum = 0;
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int card = Bits.first(rest);
            byCard[card] = Softmax.exp(rate(table, hand, card));
            sum += byCard[card];
        }
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            byCard[Bits.first(rest)] /= sum;
        }
    }

    private int best(Table table, long hand, float noise, long luck) {
        long legal = table.legal(hand);
        int best = Bits.first(legal);
        if (Bits.isSingle(legal)) {
            return best;
        }
        float highest = Float.NEGATIVE_INFINITY;
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int card = Bits.first(rest);
            float rating = rate(table, hand, card) + noise * Softmax.gumbel(luck, card);
            best = rating > highest ? card : best;
            highest = rating > highest ? rating : highest;
        }
        return best;
    }
}
