package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;

/** Another style without its randomness: it always plays the card with the highest rating. */
public record DeterministicStyle(Style style) implements Style {
    @Override
    public float rate(PublicState state, long hand, int card) {
        return style.rate(state, hand, card);
    }

    @Override
    public int draw(PublicState state, long hand, FastRandom random) {
        return style.favourite(state, hand);
    }
}
