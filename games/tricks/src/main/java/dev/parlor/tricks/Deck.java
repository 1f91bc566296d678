package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import java.util.List;

/** The 52 cards in some order. North is dealt the first 13, east the next 13, and so on. */
public record Deck(List<Card> cards) {
    static final int HAND_SIZE = 13;

    /** Throws a {@link BadInputException} unless each of the 52 cards is there once. */
    public Deck {
        cards = List.copyOf(cards);
        Card.requireDistinct(cards, "the deck");
        if (cards.size() != Card.ALL.size()) {
            throw new BadInputException("a deck has 52 cards, not " + cards.size());
        }
    }

    /** From the two of clubs up to the ace of spades. */
    public static Deck sorted() {
        return new Deck(Card.ALL);
    }

    /** Use {@link Chance#secure} for play, and {@link Chance#seeded} for a deal that is the same in every release. */
    public Deck shuffled(Chance chance) {
        return new Deck(chance.shuffled(cards));
    }

    /** The 13 cards that this seat is dealt, sorted. */
    public List<Card> hand(Seat seat) {
        int from = seat.number() * HAND_SIZE;
        return cards.subList(from, from + HAND_SIZE).stream().sorted().toList();
    }
}
