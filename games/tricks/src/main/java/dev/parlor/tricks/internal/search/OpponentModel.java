package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.PublicState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What another seat's cards so far say about its hand and its style. */
final class OpponentModel {
    private static final int MOST_REMEMBERED = 20_000;

    private final ExpectedStyles expected;
    private final List<Choice> latestFirst = new ArrayList<>();
    private final Map<Long, Likelihood> byHand = new HashMap<>();
    private final float[] chances = new float[64];

    private record Choice(PublicState state, int card) {}

    OpponentModel(ExpectedStyles expected) {
        this.expected = expected;
    }

    void played(PublicState before, int card) {
        latestFirst.add(0, new Choice(before.copy(), card));
    }

    /** How likely the seat was to play as it did, if these are the cards that it has left. */
    Likelihood given(long hand) {
        if (byHand.size() == MOST_REMEMBERED) {
            byHand.clear();
        }
        return byHand.computeIfAbsent(hand, this::replay);
    }

    private Likelihood replay(long handNow) {
        double[] byStyle = expected.priors();
        long hand = handNow;
        for (Choice choice : latestFirst) {
            hand |= 1L << choice.card;
            if (CardBits.isSingle(choice.state.legal(hand))) {
                continue;
            }
            for (int i = 0; i < byStyle.length; i++) {
                expected.chances(i, choice.state, hand, chances);
                byStyle[i] *= chances[choice.card];
            }
        }
        return new Likelihood(byStyle);
    }
}
