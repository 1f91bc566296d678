package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.PublicState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/**
 * Searches the last tricks exactly: every layout of the unseen cards, and every card of every seat, weighted by its
 * chance. At our own later turns one card must serve all layouts that are still possible, because we will not know
 * then which is the true one.
 */
final class ExactSearch {
    private final Knowledge knowledge;
    private final BooleanSupplier hasTime;
    private final int me;
    private final float[][] chances;

    /** One layout, with the likelihood of each other seat's play in it. */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record Layout(long[] hands, Likelihood[] seats) {}

    ExactSearch(Knowledge knowledge, BooleanSupplier hasTime) {
        this.knowledge = knowledge;
        this.hasTime = hasTime;
        me = knowledge.state().turn();
        chances = new float[knowledge.expected().styleCount()][64];
    }

    /** The candidate with the most expected points, unless time ran out. The layouts must be all that there are. */
    OptionalInt best(long candidates, List<long[]> layouts) {
        List<Layout> possible = layouts.stream().map(this::layout).toList();
        int best = CardBits.first(candidates);
        double most = Double.NEGATIVE_INFINITY;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            double value = after(knowledge.state(), CardBits.first(rest), possible);
            if (value > most) {
                most = value;
                best = CardBits.first(rest);
            }
        }
        return hasTime.getAsBoolean() ? OptionalInt.of(best) : OptionalInt.empty();
    }

    private Layout layout(long[] hands) {
        Likelihood[] seats = new Likelihood[4];
        for (int i = 0; i < 3; i++) {
            int seat = knowledge.other(i);
            seats[seat] = knowledge.likelihood(seat, hands[seat]);
        }
        return new Layout(hands, seats);
    }

    /** Our final points after this card, summed over the layouts, each times its likelihood. */
    private double after(PublicState before, int card, List<Layout> possible) {
        if (!hasTime.getAsBoolean()) {
            return 0;
        }
        PublicState state = before.copy();
        state.play(card);
        if (state.cardsLeft() <= 4) {
            return lastTrick(state, possible);
        }
        return state.turn() == me ? ourChoice(state, possible) : theirChoice(state, possible);
    }

    private double ourChoice(PublicState state, List<Layout> possible) {
        double most = Double.NEGATIVE_INFINITY;
        for (long rest = state.legal(possible.get(0).hands[me] & state.unplayed()); rest != 0; rest &= rest - 1) {
            most = Math.max(most, after(state, CardBits.first(rest), possible));
        }
        return most;
    }

    private double theirChoice(PublicState state, List<Layout> possible) {
        int seat = state.turn();
        Map<Integer, List<Layout>> byCard = new TreeMap<>();
        for (Layout layout : possible) {
            long hand = layout.hands[seat] & state.unplayed();
            long legal = state.legal(hand);
            boolean forced = CardBits.isSingle(legal);
            for (int style = 0; !forced && style < chances.length; style++) {
                knowledge.expected().chances(style, state, hand, chances[style]);
            }
            for (long rest = legal; rest != 0; rest &= rest - 1) {
                int card = CardBits.first(rest);
                byCard.computeIfAbsent(card, c -> new ArrayList<>())
                        .add(forced ? layout : choosing(layout, seat, card));
            }
        }
        double sum = 0;
        for (Map.Entry<Integer, List<Layout>> branch : byCard.entrySet()) {
            sum += after(state, branch.getKey(), branch.getValue());
        }
        return sum;
    }

    private Layout choosing(Layout layout, int seat, int card) {
        Likelihood[] seats = layout.seats.clone();
        seats[seat] = seats[seat].after(card, chances);
        return new Layout(layout.hands, seats);
    }

    private double lastTrick(PublicState before, List<Layout> possible) {
        double sum = 0;
        for (Layout layout : possible) {
            PublicState state = before.copy();
            while (state.cardsLeft() > 0) {
                state.play(CardBits.first(layout.hands[state.turn()] & state.unplayed()));
            }
            double weight = 1;
            for (int i = 0; i < 3; i++) {
                weight *= layout.seats[knowledge.other(i)].total();
            }
            sum += weight * state.taken(me);
        }
        return sum;
    }
}
