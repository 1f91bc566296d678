package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All that the seat to move knows: the table, its own hand, and how each seat has played. */
final class Knowledge {
    private final Beliefs beliefs;
    private final Table table;
    private final long hand;
    private final Opponent[] seats = new Opponent[4];

    /** Replays {@code played} from the table at the start of the deal. */
    Knowledge(Table start, int[] played, long hand) {
        this.beliefs = new Beliefs(start.points());
        this.table = start.copy();
        this.hand = hand;
        Arrays.setAll(seats, seat -> new Opponent(beliefs));
        for (int card : played) {
            seats[table.turn()].played(table, card);
            table.play(card);
        }
    }

    Beliefs beliefs() {
        return beliefs;
    }

    Table table() {
        return table;
    }

    /** The other seats are numbered 0 to 2, in playing order after the mover. */
    int other(int index) {
        return (table.turn() + 1 + index) & 3;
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
     * The legal cards that are worth telling apart. Two cards of equal points are as one if no card that still matters
     * lies between them; the lower stands for both.
     */
    long candidates() {
        long legal = table.legal(hand);
        long unseen = table.unplayed() & ~hand;
        long distinct = legal;
        for (long rest = legal; !Bits.isSingle(rest); rest &= rest - 1) {
            int lower = Bits.first(rest);
            int higher = Bits.first(rest & (rest - 1));
            if (Bits.suit(lower) == Bits.suit(higher)
                    && (unseen & Bits.above(lower) & ~Bits.above(higher)) == 0
                    && table.wouldHead(lower) == table.wouldHead(higher)
                    && table.points().of(lower) == table.points().of(higher)) {
                distinct &= ~(1L << higher);
            }
        }
        return distinct;
    }

    /** Ways in which the cards can lie that fit the known voids, as hands by seat: all, or the first {@code most}. */
    List<long[]> layouts(int most) {
        long[] hands = new long[4];
        hands[table.turn()] = hand;
        List<long[]> found = new ArrayList<>();
        spread(table.unplayed() & ~hand, hands, found, most);
        return found;
    }

    private void spread(long cards, long[] hands, List<long[]> found, int most) {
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
            if ((table.mayHold(seat) & card) != 0 && Long.bitCount(hands[seat]) < table.handSize(seat)) {
                hands[seat] ^= card;
                spread(cards ^ card, hands, found, most);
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
                    allowed |= table.mayHold(other(i));
                    room += table.handSize(other(i)) - Long.bitCount(hands[other(i)]);
                }
            }
            if (Long.bitCount(cards & allowed) < room) {
                return false;
            }
        }
        return true;
    }
}
