package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.style.Style;

/**
 * Draws layouts of the unseen cards, each in proportion to how likely it makes the play so far. It is a Metropolis
 * chain: each step passes cards among the other seats, and keeps the result with a chance of the new layout's
 * likelihood divided by the old one's.
 */
final class LayoutSampler {
    private static final int WARM_UP = 200;
    private static final int PASSES_PER_LAYOUT = 4;

    private final Knowledge knowledge;
    private final FastRandom random;
    private final long[] mayHold = new long[4];
    private final long[] proposal = new long[4];
    private final long[] hands;
    private final Style[] styles = new Style[4];
    private double likelihood;

    LayoutSampler(Knowledge knowledge, FastRandom random) {
        this.knowledge = knowledge;
        this.random = random;
        for (int seat = 0; seat < 4; seat++) {
            mayHold[seat] = knowledge.state().mayHold(seat);
            styles[seat] = knowledge.expected().own();
        }
        hands = knowledge.layouts(1).get(0);
        for (int i = 0; i < WARM_UP; i++) {
            step();
        }
    }

    /** Moves on to a new layout, and draws a style for each other seat to go with it. */
    void advance() {
        for (int i = 0; i < PASSES_PER_LAYOUT; i++) {
            step();
        }
        for (int i = 0; i < 3; i++) {
            int seat = knowledge.other(i);
            styles[seat] = knowledge
                    .expected()
                    .style(knowledge.likelihood(seat, hands[seat]).drawStyle(random));
        }
    }

    long[] hands() {
        return hands;
    }

    Style[] styles() {
        return styles;
    }

    private void step() {
        System.arraycopy(hands, 0, proposal, 0, 4);
        int first = random.below(3);
        int direction = 1 + random.below(2);
        int a = knowledge.other(first);
        int b = knowledge.other((first + direction) % 3);
        // With voids, some layouts can be reached only by a pass among all three.
        if (random.below(8) == 0) {
            pass(a, b, knowledge.other((first + 2 * direction) % 3));
        } else {
            for (int swaps = 1 + random.below(1 + Long.bitCount(hands[a]) / 2); swaps > 0; swaps--) {
                pass(a, b);
            }
        }
        double proposed = knowledge.likelihood(proposal);
        if (random.fraction() * likelihood <= proposed) {
            System.arraycopy(proposal, 0, hands, 0, 4);
            likelihood = proposed;
        }
    }

    /**
     * Each of these seats passes a card to the next, unless one would get a suit that it is known to lack. The reverse
     * pass is just as likely to be tried, which the Metropolis rule needs.
     */
    private void pass(int... ring) {
        long[] passed = new long[ring.length];
        for (int i = 0; i < ring.length; i++) {
            long choice = ring.length == 2 ? proposal[ring[i]] & mayHold[ring[1 - i]] : proposal[ring[i]];
            passed[i] = choice == 0 ? 0 : 1L << random.anyOf(choice);
            if ((passed[i] & mayHold[ring[(i + 1) % ring.length]]) == 0) {
                return;
            }
        }
        for (int i = 0; i < ring.length; i++) {
            proposal[ring[i]] ^= passed[i];
            proposal[ring[(i + 1) % ring.length]] ^= passed[i];
        }
    }
}
