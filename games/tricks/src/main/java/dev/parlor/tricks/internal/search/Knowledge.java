package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.PublicState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All that the seat to move knows: the public state, its own hand, and how each seat has played. */
final class Knowledge {
    private final ExpectedStyles expected;
    private final PublicState state;
    private final long hand;
    private final OpponentModel[] seats = new OpponentModel[4];

    /** Replays {@code played} from the state at the start of the deal. */
    Knowledge(PublicState start, int[] played, long hand) {
        this.expected = new ExpectedStyles(start.points());
        this.state = start.copy();
        this.hand = hand;
        Arrays.setAll(seats, seat -> new OpponentModel(expected));
        for (int card : played) {
            seats[state.turn()].played(state, card);
            state.play(card);
        }
    }

    ExpectedStyles expected() {
        return expected;
    }

    PublicState state() {
        return state;
    }

    /** The other seats are numbered 0 to 2, in playing order after the mover. */
    int other(int index) {
        return (state.turn() + 1 + index) & 3;
    }

    Likelihood likelihood(int seat, long cards) {
        return seats[seat].given(cards);
    }

    /** The chance of all that the others have played, if the cards lie like this. */
    double likelihood(long[] hands) {
        double product = 1;
        for (int i = 0; i < 3; i++) {
            product *= likelihood(other(i), hands[other(i)]).total();
        }
        return product;
    }

    /**
     * The legal cards, without equivalent ones. Two cards of one suit and equal points are equivalent if no unseen card,
     * nor the trick's winning card, ranks between them. Only the lower is kept.
     */
    long candidates() {
        long legal = state.legal(hand);
        long unseen = state.unplayed() & ~hand;
        long distinct = legal;
        for (long rest = legal; !CardBits.isSingle(rest); rest &= rest - 1) {
            int lower = CardBits.first(rest);
            int higher = CardBits.first(rest & (rest - 1));
            if (CardBits.suit(lower) == CardBits.suit(higher)
                    && (unseen & CardBits.above(lower) & ~CardBits.above(higher)) == 0
                    && state.wouldBeWinning(lower) == state.wouldBeWinning(higher)
                    && state.points().of(lower) == state.points().of(higher)) {
                distinct &= ~(1L << higher);
            }
        }
        return distinct;
    }

    /** Ways in which the cards can lie that fit the known voids, as hands by seat: all, or the first {@code most}. */
    List<long[]> layouts(int most) {
        long[] hands = new long[4];
        hands[state.turn()] = hand;
        List<long[]> found = new ArrayList<>();
        distribute(state.unplayed() & ~hand, hands, found, most);
        return found;
    }

    private void distribute(long cards, long[] hands, List<long[]> found, int most) {
        if (found.size() == most || !canHold(cards, hands)) {
            return;
        }
        if (cards == 0) {
            found.add(hands.clone());
            return;
        }
        long card = Long.lowestOneBit(cards);
        for (int i = 0; i < 3; i++) {
            int seat = other(i);
            if ((state.mayHold(seat) & card) != 0 && Long.bitCount(hands[seat]) < state.handSize(seat)) {
                hands[seat] ^= card;
                distribute(cards ^ card, hands, found, most);
                hands[seat] ^= card;
            }
        }
    }

    /** Hall's condition: every group of seats can fill its hands from the cards that its members may hold. */
    private boolean canHold(long cards, long[] hands) {
        for (int group = 1; group < 8; group++) {
            long allowed = 0;
            int room = 0;
            for (int i = 0; i < 3; i++) {
                if (((group >> i) & 1) != 0) {
                    allowed |= state.mayHold(other(i));
                    room += state.handSize(other(i)) - Long.bitCount(hands[other(i)]);
                }
            }
            if (Long.bitCount(cards & allowed) < room) {
                return false;
            }
        }
        return true;
    }
}
