package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Refuses tricks that no deal could have led to. A set of suits is an int, with one bit for each suit. */
final class HistoryCheck {
    private static final int ALL_SUITS = 0b1111;

    private final List<Card> played = new ArrayList<>();
    private final int[] playedBySuit = new int[Integer.bitCount(ALL_SUITS)];

    // By seat: how many cards it has played, and the suits that it has failed to follow.
    private final int[] playedCounts = new int[Seat.COUNT];
    private final int[] lackedSuits = new int[Seat.COUNT];

    private HistoryCheck() {}

    static void check(List<Trick> tricks, Trick table) {
        if (tricks.size() > Deck.HAND_SIZE) {
            throw new BadInputException("a deal has 13 tricks, not " + tricks.size());
        }
        if (table.isComplete()) {
            throw new BadInputException("the trick on the table is complete, so it belongs with the finished tricks");
        }
        HistoryCheck check = new HistoryCheck();
        for (int i = 0; i < tricks.size(); i++) {
            checkFinished(i + 1, tricks.get(i), i + 1 < tricks.size() ? tricks.get(i + 1) : table);
            check.add(i + 1, tricks.get(i));
        }
        check.add(tricks.size() + 1, table);
        Card.requireDistinct(check.played, "the history");
        check.checkUnplayedCardsFit();
    }

    private static void checkFinished(int number, Trick trick, Trick next) {
        if (!trick.isComplete()) {
            throw new BadInputException("trick " + number + " is not finished: it has "
                    + trick.cards().size() + " of 4 cards");
        }
        if (next.leader() != trick.winner()) {
            throw new BadInputException(
                    trick.winner() + " took trick " + number + ", so " + next.leader() + " cannot lead the next");
        }
    }

    private void add(int number, Trick trick) {
        for (int place = 0; place < trick.cards().size(); place++) {
            Card card = trick.cards().get(place);
            Suit led = trick.cards().get(0).suit();
            int seat = trick.seat(place).number();
            if ((lackedSuits[seat] & bit(card.suit())) != 0) {
                throw new BadInputException(trick.seat(place) + " cannot play " + card + " in trick " + number
                        + ": it did not follow " + card.suit().name().toLowerCase(Locale.ROOT) + " earlier");
            }
            lackedSuits[seat] |= card.suit() == led ? 0 : bit(led);
            playedCounts[seat]++;
            playedBySuit[Integer.numberOfTrailingZeros(bit(card.suit()))]++;
            played.add(card);
        }
    }

    /** The unplayed cards of each set of suits must fit into the hands that may still hold one of those suits. */
    private void checkUnplayedCardsFit() {
        for (int suits = 1; suits <= ALL_SUITS; suits++) {
            int unplayed = 0;
            for (int suit = 0; suit < playedBySuit.length; suit++) {
                unplayed += (suits & 1 << suit) == 0 ? 0 : Deck.HAND_SIZE - playedBySuit[suit];
            }
            int room = 0;
            for (int seat = 0; seat < Seat.COUNT; seat++) {
                room += (suits & ~lackedSuits[seat]) == 0 ? 0 : Deck.HAND_SIZE - playedCounts[seat];
            }
            if (unplayed > room) {
                throw new BadInputException(
                        "a seat has failed to follow a suit that it holds: the other hands have no room for the rest of it");
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // any numbering of the suits will do
    private static int bit(Suit suit) {
        return 1 << suit.ordinal();
    }
}
