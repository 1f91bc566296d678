package dev.parlor.tricks.internal.packed;

import java.util.function.IntUnaryOperator;

/** A scoring table, laid out for quick look-up. */
public final class CardPoints {
    private final int[] byCard = new int[64];
    private final float[] shareByByte = new float[8 * 256];
    private final float scale;
    private final boolean penalties;

    /** Takes the value of each card, numbered as in {@link CardBits}. */
    public CardPoints(IntUnaryOperator value) {
        int total = 0;
        int magnitude = 0;
        for (long rest = CardBits.DECK; rest != 0; rest &= rest - 1) {
            int card = CardBits.first(rest);
            byCard[card] = value.applyAsInt(card);
            total += byCard[card];
            magnitude += Math.abs(byCard[card]);
        }
        scale = 10f / Math.max(1, magnitude);
        penalties = total < 0;
        for (int i = 0; i < shareByByte.length; i++) {
            int bits = i & 255;
            if (bits != 0) {
                shareByByte[i] = shareByByte[i & (i - 1)] + byCard[(i >> 8) * 8 + CardBits.first(bits)] * scale;
            }
        }
    }

    public int of(int card) {
        return byCard[card & 63];
    }

    /** A card's points, times {@link #scale}. */
    public float share(int card) {
        return shareByByte[((card & 56) << 5) | (1 << (card & 7))];
    }

    /** The shares of those {@code cards} that are in the suit of {@code card}. */
    public float shareInSuit(long cards, int card) {
        int lane = (int) (cards >>> (card & 48));
        int row = (card & 48) << 5;
        return shareByByte[row | (lane & 255)] + shareByByte[row | 256 | ((lane >> 8) & 255)];
    }

    /** Turns points into tenths of all that is at stake, so that doubling every card's points changes no choice. */
    public float scale() {
        return scale;
    }

    /** Whether the deck sums to less than nothing, so that an ordinary trick is better lost. */
    public boolean arePenalties() {
        return penalties;
    }
}
