package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;

/** Likes every legal card equally. */
public final class RandomStyle implements Style {
    @Override
    public float rate(PublicState state, long hand, int card) {
        return 0;
    }

    @Override
    public int draw(PublicState state, long hand, FastRandom random) {
        return random.anyOf(state.legal(hand));
    }
}
