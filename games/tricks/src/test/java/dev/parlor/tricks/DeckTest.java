package dev.parlor.tricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.Chance;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeckTest {
    @Test
    void eachSeatIsDealtThirteenSortedCards() {
        Deck deck = Deck.sorted().shuffled(Chance.secure());
        List<Card> dealt = new ArrayList<>();
        for (Seat seat : Seat.values()) {
            assertThat(deck.hand(seat)).hasSize(13).isSorted();
            dealt.addAll(deck.hand(seat));
        }
        assertThat(dealt).containsExactlyInAnyOrderElementsOf(Deck.sorted().cards());
    }

    @Test
    void aSeedGivesTheSameDealInEveryRelease() {
        Deck deck = Deck.sorted().shuffled(Chance.seeded(1));
        assertThat(Card.join(deck.hand(Seat.NORTH))).isEqualTo("4C 6C TC JC 6D QD 2H 5H 9H JH 4S 6S 7S");
        assertThat(Card.join(deck.hand(Seat.EAST))).isEqualTo("7C 8C 9C QC KC 3D 5D TD AD TH KH 2S 9S");
        assertThat(Card.join(deck.hand(Seat.SOUTH))).isEqualTo("5C AC 2D 4D 7D 8D 9D JD KD 6H 3S QS AS");
    }

    @Test
    void aDeckHoldsEachCardOnce() {
        List<Card> cards = new ArrayList<>(Deck.sorted().cards().subList(0, 51));
        assertThatThrownBy(() -> new Deck(cards)).hasMessage("a deck has 52 cards, not 51");
        cards.add(Card.of("2C"));
        assertThatThrownBy(() -> new Deck(cards)).hasMessage("2C is in the deck twice");
    }
}
