package dev.parlor.tricks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Cards and deals for tests. */
public final class Fixtures {
    /** North has no spade, and east no club. */
    public static final Deck DECK = new Deck(cards("2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 2H 3H 4H "
            + "6D 7D 8D 9D 5H 6H 7H 2S 3S 4S 5S 6S AS "
            + "8C 9C TC JC TD JD 8H 9H TH 7S 8S 9S TS "
            + "QC KC AC QD KD AD JH QH KH AH JS QS KS"));

    private Fixtures() {}

    public static List<Card> cards(String text) {
        return Arrays.stream(text.split(" ")).map(Card::of).toList();
    }

    /** {@link #DECK} after these cards, with north leading. */
    public static Deal after(String played) {
        Deal deal = Deal.of(DECK, Seat.NORTH);
        for (Card card : cards(played)) {
            deal = deal.play(card).orThrow();
        }
        return deal;
    }

    static void assertRefused(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessage(message);
    }

    /** The 53 moments of a random deal, played at random. */
    public static List<Deal> randomDeal(long seed) {
        Chance chance = Chance.seeded(seed);
        Deal deal = Deal.of(Deck.sorted().shuffled(chance), Seat.at(chance.below(4)));
        List<Deal> moments = new ArrayList<>(List.of(deal));
        while (!deal.history().isOver()) {
            deal = deal.play(chance.pick(deal.legalCards())).orThrow();
            moments.add(deal);
        }
        return moments;
    }
}
