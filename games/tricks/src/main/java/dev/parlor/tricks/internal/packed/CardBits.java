package dev.parlor.tricks.internal.packed;

/** Sets of cards as the bits of a long. A card is the number {@code 16 * suit + rank}, so bits rise in hand order. */
public final class CardBits {
    public static final long DECK = 0x1fff_1fff_1fff_1fffL;

    private static final long CLUBS = 0x1fffL;
    private static final long LANES = 0x0001_0001_0001_0001L;

    /** For each holding in one suit: its ranks from the lowest, four bits each. */
    private static final long[] RANKS_IN_ORDER = ranksInOrder();

    private CardBits() {}

    public static int card(int suit, int rank) {
        return (suit << 4) | rank;
    }

    public static int suit(int card) {
        return card >> 4;
    }

    public static int rank(int card) {
        return card & 15;
    }

    /** All thirteen cards of this card's suit. */
    public static long suitOf(int card) {
        return CLUBS << (card & 48);
    }

    /** The cards of the same suit that beat this one. */
    public static long above(int card) {
        return suitOf(card) & (-2L << card);
    }

    public static int first(long cards) {
        return Long.numberOfTrailingZeros(cards);
    }

    public static int last(long cards) {
        return 63 - Long.numberOfLeadingZeros(cards);
    }

    public static boolean isSingle(long cards) {
        return (cards & (cards - 1)) == 0;
    }

    /** The card with {@code n} cards before it. It avoids branches, which the processor cannot predict here. */
    public static int nth(long cards, int n) {
        // Four 16-bit counters, one a suit, hold the number of cards in the suits before it. One subtraction
        // compares them all with n, which finds the card's suit.
        long counts = ((long) Long.bitCount(cards << 48) << 16)
                | ((long) Integer.bitCount((int) cards) << 32)
                | ((long) Long.bitCount(cards << 16) << 48);
        int shift = 16 * Long.bitCount((((n * LANES) | (LANES << 15)) - counts) & (LANES << 15)) - 16;
        int inSuit = n - (int) (counts >>> shift);
        return shift + (int) ((RANKS_IN_ORDER[(int) (cards >>> shift) & 0x1fff] >>> (4 * inSuit)) & 15);
    }

    private static long[] ranksInOrder() {
        long[] table = new long[1 << 13];
        for (int ranks = 1; ranks < table.length; ranks++) {
            table[ranks] = (table[ranks & (ranks - 1)] << 4) | first(ranks);
        }
        return table;
    }
}
