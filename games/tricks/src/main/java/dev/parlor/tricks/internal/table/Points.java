package dev.parlor.tricks.internal.table;

import java.util.function.IntUnaryOperator;

/** A scoring table, laid out for quick look-up. */
public final class Points {
    private final int[] byCard = new int[64];
    private final float[] shareByByte = new float[8 * 256];
    private final float scale;
    private final boolean penalties;

    /** Takes the value of each card, numbered as in {@link Bits}. */
    public Points(IntUnaryOperator value) {
        int total = 0;
        int magnitude = 0;
        for (long rest = Bits.DECK; rest != 0; rest &= rest - 1) {
            int card = Bits.first(rest);
            byCard[card] = value.applyAsInt(card);
            total += byCard[card];
            magnitude += Math.abs(byCard[card]);
        }
        scale = 10f / Math.max(1, magnitude);
        penalties = total < 0;
        for (int i = 0; i < shareByByte.length; i++) {
            int bits = i & 255;
            if (bits != 0) {
                shareByByte[i] = shareByByte[i & (i - 1)] + byCard[(i >> 8) * 8 + Bits.first(bits)] * scale;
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

    /** Turns points into tenths of all that is at stake, so that a table and its double are played alike. */
    public float scale() {
        return scale;
    }

    /** Whether the deck sums to less than nothing, so that an ordinary trick is better lost. */
    public boolean arePenalties() {
        return penalties;
    }
}
