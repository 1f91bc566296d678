package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.style.Style;

/** Plays a deal to its end, each seat in its style. This is the champion's inner loop. */
public final class Playout {
    private Playout() {}

    /**
     * The points that the seat to move ends the deal with if it plays {@code card}. The arguments are left unchanged.
     * Give each card the same {@code seed}, so that their results differ less by chance.
     */
    public static int after(PublicState start, int card, long[] hands, Style[] styles, long seed) {
        FastRandom random = new FastRandom(seed);
        PublicState state = start.copy();
        state.play(card);
        // Each hand is updated on its own, so that the processor need not wait for one card to start on the next.
        long unplayed = state.unplayed();
        long[] held = {hands[0] & unplayed, hands[1] & unplayed, hands[2] & unplayed, hands[3] & unplayed};
        while (state.cardsLeft() > 0) {
            int seat = state.turn() & 3;
            int next = styles[seat].draw(state, held[seat], random);
            held[seat] ^= 1L << next;
            state.play(next);
        }
        return state.taken(start.turn());
    }
}
