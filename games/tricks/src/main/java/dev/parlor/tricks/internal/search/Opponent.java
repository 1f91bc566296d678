package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What another seat's cards so far say about its hand and its style. */
final class Opponent {
    private static final int MOST_REMEMBERED = 20_000;

    private final Beliefs beliefs;
    private final List<Choice> latestFirst = new ArrayList<>();
    private final Map<Long, Likelihood> byHand = new HashMap<>();
    private final float[] chances = new float[64];

    private record Choice(Table table, int card) {}

    Opponent(Beliefs beliefs) {
        this.beliefs = beliefs;
    }

    void played(Table before, int card) {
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
        double[] byStyle = beliefs.priors();
        long hand = handNow;
        for (Choice choice : latestFirst) {
            hand |= 1L << choice.card;
            if (Bits.isSingle(choice.table.legal(hand))) {
                continue;
            }
            for (int i = 0; i < byStyle.length; i++) {
                beliefs.chances(i, choice.table, hand, chances);
                byStyle[i] *= chances[choice.card];
            }
        }
        return new Likelihood(byStyle);
    }
}
