package dev.parlor.tricks.internal.packed;

import dev.parlor.game.Chance;

/** The random draws that search makes. They avoid division, which would cost as much as playing a card. */
public final class FastRandom {
    private final Chance chance;

    public FastRandom(long seed) {
        chance = Chance.seeded(seed);
    }

    public long next() {
        return chance.nextLong();
    }

    /** A number from 0 up to, but not including, the bound. */
    public int below(int bound) {
        return (int) (((next() >>> 32) * bound) >>> 32);
    }

    /** A number from 0 up to, but not including, 1. */
    public double fraction() {
        return (next() >>> 11) * 0x1p-53;
    }

    /** One card of a set that is not empty. */
    public int anyOf(long cards) {
        return CardBits.nth(cards, below(Long.bitCount(cards)));
    }

    /** Deals the whole deck into four hands. */
    public void deal(long[] hands) {
        long left = CardBits.DECK;
        for (int seat = 0; seat < 3; seat++) {
            long before = left;
            for (int i = 0; i < 13; i++) {
                left ^= 1L << anyOf(left);
            }
            hands[seat] = before ^ left;
        }
        hands[3] = left;
    }
}
