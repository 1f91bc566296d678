package dev.parlor.tricks.internal.style;

import static java.lang.Long.bitCount;
import static java.lang.Math.min;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.CardPoints;
import dev.parlor.tricks.internal.packed.PublicState;

/**
 * Describes a card to {@link LearnedStyle}. Each term picks one weight by a few small counts and multiplies it by an
 * amount. No term names a rank or a suit, which is why the same weights serve other scoring tables.
 *
 * <p>Any change here needs new weights: see docs/tricks.md.
 */
public abstract class CardFeatures {
    public static final int TERMS = 10;

    private static final int ROLES = 7;
    private static final int CELLS = 128;

    /** The number of weights: a block of cells for each term in each role. */
    public static final int WEIGHTS = ROLES * TERMS * CELLS;

    /** What one term is worth: {@code amount} times the weight at {@code index}. */
    protected abstract float term(int index, float amount);

    /** The sum of a legal card's terms. */
    public final float sum(PublicState state, long hand, int card) {
        long suit = CardBits.suitOf(card);
        long above = CardBits.above(card);
        long own = hand & suit;
        long unseen = state.unplayed() & suit & ~hand;

        int length = bitCount(own);
        int unseenCount = bitCount(unseen);
        int unseenAbove = bitCount(unseen & above);
        int threats = min(unseenAbove, 3);
        int unseenBelow = min(unseenCount - unseenAbove, 3);
        int ownAbove = min(bitCount(own & above), 2);
        int overOurBest = min(bitCount(unseen >>> CardBits.last(own)), 3);
        int rivals = state.rivalsBehind(card);
        int stage = (state.cardsLeft() - 1) >> 3;
        int shortness = min(length, 4) - 1;
        int unseenBand = min((unseenCount + 1) >> 1, 4);

        CardPoints points = state.points();
        float value = points.share(card);
        int block = role(state, card) * TERMS * CELLS;
        int ownSuitCell = ((overOurBest * 4 + shortness) * 2 + min(ownAbove, 1)) * 4 + threats;
        int unseenSuitCell = (threats * 5 + unseenBand) * 4 + overOurBest;

        // The card's standing in its suit, how the suit is divided, and how late in the deal it is.
        float shape = term(block + (min(unseenAbove, 7) * 3 + ownAbove) * 4 + unseenBelow, 1)
                + term(block + CELLS + (min(length - 1, 5) * 5 + unseenBand) * 4 + overOurBest, 1)
                + term(block + 2 * CELLS + (stage * 4 + threats) * 4 + rivals, 1)
                + term(block + 3 * CELLS + ownSuitCell, 1)
                + term(block + 4 * CELLS + (min(unseenCount, 9) * 4 + threats) * 3 + ownAbove, 1);
        // The points at stake: on the card, on the table, and elsewhere in the suit.
        float stakes = term(block + 5 * CELLS + (threats * 4 + shortness) * 5 + unseenBand, value)
                + term(
                        block + 6 * CELLS + (min(unseenAbove, 7) * 4 + rivals) * 3 + ownAbove,
                        state.pot() * points.scale())
                + term(block + 7 * CELLS + unseenSuitCell, points.shareInSuit(unseen & ~above, card))
                + term(block + 8 * CELLS + unseenSuitCell, points.shareInSuit(unseen & above, card))
                + term(block + 9 * CELLS + ownSuitCell, points.shareInSuit(own, card) - value);
        return shape + stakes;
    }

    /**
     * What the card does. 0: it leads. 1 to 3: it beats the one to three cards before it. 4: it follows suit and loses.
     * 5: the same, as the last card. 6: it is of another suit.
     */
    private static int role(PublicState state, int card) {
        if (state.wouldBeWinning(card)) {
            return state.place();
        }
        return state.follows(card) ? 4 + state.place() / 3 : 6;
    }
}
