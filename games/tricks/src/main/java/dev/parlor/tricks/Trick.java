package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Up to four cards in the order played, the first by the leader. */
public record Trick(Seat leader, List<Card> cards) {
    /** Throws a {@link BadInputException} if there are over four cards, or a card twice. */
    public Trick {
        cards = List.copyOf(cards);
        if (cards.size() > Seat.COUNT) {
            throw new BadInputException("a trick has at most 4 cards, not " + cards.size());
        }
        Card.requireDistinct(cards, "the trick");
    }

    /** Who played, or is to play, the card at this place. */
    public Seat seat(int place) {
        return Seat.at(leader.number() + place);
    }

    /** The seat with the highest card of the led suit so far; before any card, the leader. */
    public Seat winner() {
        int best = 0;
        for (int place = 1; place < cards.size(); place++) {
            Card card = cards.get(place);
            if (card.suit() == cards.get(0).suit() && card.compareTo(cards.get(best)) > 0) {
                best = place;
            }
        }
        return seat(best);
    }

    public boolean isComplete() {
        return cards.size() == Seat.COUNT;
    }

    /** The cards of this hand that may be played next: those of the led suit, or all if it has none. */
    public List<Card> legalCards(List<Card> hand) {
        List<Card> following = following(hand);
        return following.isEmpty() ? hand : following;
    }

    Optional<String> objection(List<Card> hand, Card card) {
        if (!hand.contains(card)) {
            return Optional.of(seat(cards.size()) + " does not hold " + card);
        }
        if (!legalCards(hand).contains(card)) {
            String led = cards.get(0).suit().name().toLowerCase(Locale.ROOT);
            return Optional.of(seat(cards.size()) + " must follow suit: " + led + " were led");
        }
        return Optional.empty();
    }

    Trick with(Card card) {
        return new Trick(leader, Stream.concat(cards.stream(), Stream.of(card)).toList());
    }

    private List<Card> following(List<Card> some) {
        return some.stream()
                .filter(card -> !cards.isEmpty() && card.suit() == cards.get(0).suit())
                .toList();
    }
}
