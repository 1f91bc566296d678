package dev.parlor.tricks.internal.style;

import static java.lang.Long.bitCount;
import static java.lang.Math.min;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Points;
import dev.parlor.tricks.internal.table.Table;

/**
 * Describes a card to {@link LearnedStyle}. Each term picks one weight by a few small counts and multiplies it by an
 * amount. No term names a rank or a suit, which is why the same weights serve other scoring tables.
 *
 * <p>Any change here needs new weights: see docs/tricks.md.
 */
public abstract class Features {
    public static final int TERMS = 10;

    private static final int ROLES = 7;
    private static final int CELLS = 128;

    /** The number of weights: a block of cells for each term in each role. */
    public static final int WEIGHTS = ROLES * TERMS * CELLS;

    /** What one term is worth: {@code amount} times the weight at {@code index}. */
    protected abstract float term(int index, float amount);

    /** The sum of a legal card's terms. */
    public final float sum(Table table, long hand, int card) {
        long suit = Bits.suitOf(card);
        long above = Bits.above(card);
        long own = hand & suit;
        long unseen = table.unplayed() & suit & ~hand;

        int length = bitCount(own);
        int out = bitCount(unseen);
        int beaters = bitCount(unseen & above);
        int threats = min(beaters, 3);
        int beaten = min(out - beaters, 3);
        int ownAbove = min(bitCount(own & above), 2);
        int overOurBest = min(bitCount(unseen >>> Bits.last(own)), 3);
        int rivals = table.rivalsBehind(card);
        int stage = (table.cardsLeft() - 1) >> 3;
        int shortness = min(length, 4) - 1;
        int outBand = min((out + 1) >> 1, 4);

        Points points = table.points();
        float value = points.share(card);
        int block = role(table, card) * TERMS * CELLS;
        int guard = ((overOurBest * 4 + shortness) * 2 + min(ownAbove, 1)) * 4 + threats;
        int lie = (threats * 5 + outBand) * 4 + overOurBest;

        // What the card is in its suit, how the suit lies, and how late it is.
        float shape = term(block + (min(beaters, 7) * 3 + ownAbove) * 4 + beaten, 1)
                + term(block + CELLS + (min(length - 1, 5) * 5 + outBand) * 4 + overOurBest, 1)
                + term(block + 2 * CELLS + (stage * 4 + threats) * 4 + rivals, 1)
                + term(block + 3 * CELLS + guard, 1)
                + term(block + 4 * CELLS + (min(out, 9) * 4 + threats) * 3 + ownAbove, 1);
        // The points at stake: on the card, on the table, and elsewhere in the suit.
        float stakes = term(block + 5 * CELLS + (threats * 4 + shortness) * 5 + outBand, value)
                + term(block + 6 * CELLS + (min(beaters, 7) * 4 + rivals) * 3 + ownAbove, table.pot() * points.scale())
                + term(block + 7 * CELLS + lie, points.shareInSuit(unseen & ~above, card))
                + term(block + 8 * CELLS + lie, points.shareInSuit(unseen & above, card))
                + term(block + 9 * CELLS + guard, points.shareInSuit(own, card) - value);
        return shape + stakes;
    }

    /** 0 leads; 1 to 3 head the trick from that place; 4 ducks; 5 ducks last; 6 discards. */
    private static int role(Table table, int card) {
        if (table.wouldHead(card)) {
            return table.place();
        }
        return table.follows(card) ? 4 + table.place() / 3 : 6;
    }
}
