package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.style.Style;
import dev.parlor.tricks.internal.table.Dice;

/**
 * Draws layouts of the unseen cards, each as often as it explains the play so far. It is a Metropolis chain: the other
 * seats pass cards among themselves, and a pass is kept with the odds of the new layout against the old.
 */
final class LayoutSampler {
    private static final int WARM_UP = 200;
    private static final int PASSES_PER_LAYOUT = 4;

    private final Knowledge knowledge;
    private final Dice dice;
    private final long[] mayHold = new long[4];
    private final long[] proposal = new long[4];
    private final long[] hands;
    private final Style[] styles = new Style[4];
    private double likelihood;

    LayoutSampler(Knowledge knowledge, Dice dice) {
        this.knowledge = knowledge;
        this.dice = dice;
        for (int seat = 0; seat < 4; seat++) {
            mayHold[seat] = knowledge.table().mayHold(seat);
            styles[seat] = knowledge.beliefs().own();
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
                    .beliefs()
                    .style(knowledge.likelihood(seat, hands[seat]).drawStyle(dice));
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
        int first = dice.below(3);
        int direction = 1 + dice.below(2);
        int a = knowledge.other(first);
        int b = knowledge.other((first + direction) % 3);
        // With voids, some layouts can be reached only by a pass among all three.
        if (dice.below(8) == 0) {
            pass(a, b, knowledge.other((first + 2 * direction) % 3));
        } else {
            for (int swaps = 1 + dice.below(1 + Long.bitCount(hands[a]) / 2); swaps > 0; swaps--) {
                pass(a, b);
            }
        }
        double proposed = knowledge.likelihood(proposal);
        if (dice.fraction() * likelihood <= proposed) {
            System.arraycopy(proposal, 0, hands, 0, 4);
            likelihood = proposed;
        }
    }

    /** Each seat of the ring gives the next a card, unless a void forbids it. A pass is as likely as its undoing. */
    private void pass(int... ring) {
        long[] gifts = new long[ring.length];
        for (int i = 0; i < ring.length; i++) {
            long choice = ring.length == 2 ? proposal[ring[i]] & mayHold[ring[1 - i]] : proposal[ring[i]];
            gifts[i] = choice == 0 ? 0 : 1L << dice.anyOf(choice);
            if ((gifts[i] & mayHold[ring[(i + 1) % ring.length]]) == 0) {
                return;
            }
        }
        for (int i = 0; i < ring.length; i++) {
            proposal[ring[i]] ^= gifts[i];
            proposal[ring[(i + 1) % ring.length]] ^= gifts[i];
        }
    }
}
