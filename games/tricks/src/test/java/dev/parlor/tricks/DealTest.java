package dev.parlor.tricks;

import static dev.parlor.tricks.Fixtures.after;
import static dev.parlor.tricks.Fixtures.cards;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.parlor.game.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class DealTest {
    @Test
    void theLeaderMayPlayAnyCard() {
        assertThat(Deal.of(Fixtures.DECK, Seat.WEST).legalCards()).isEqualTo(Fixtures.DECK.hand(Seat.WEST));
    }

    @Test
    void aPlayerMustFollowSuitIfAble() {
        Deal deal = after("2H");
        assertThat(deal.legalCards()).isEqualTo(cards("5H 6H 7H"));
        assertThat(deal.play(Card.of("AS"))).isEqualTo(new Step.Illegal<>("east must follow suit: hearts were led"));
        assertThat(deal.hand(Seat.EAST)).hasSize(13);
    }

    @Test
    void aCardThatIsNotHeldIsRefused() {
        assertThat(after("2H").play(Card.of("AH"))).isEqualTo(new Step.Illegal<>("east does not hold AH"));
    }

    @Test
    void aPlayerWithAVoidMayPlayAnyCard() {
        assertThat(after("2C").legalCards()).isEqualTo(Fixtures.DECK.hand(Seat.EAST));
    }

    @Test
    void anAceOfAnotherSuitLoses() {
        History history = after("2C AS 8C QC").history();
        assertThat(history.captured(Seat.WEST)).isEqualTo(cards("2C 8C QC AS"));
        assertThat(history.captured(Seat.EAST)).isEmpty();
    }

    @Test
    void theWinnerLeadsTheNextTrick() {
        Deal deal = after("2H 5H 8H JH JS 2C");
        assertThat(deal.history().table()).isEqualTo(new Trick(Seat.WEST, cards("JS 2C")));
        assertThat(deal.history().turn()).isEqualTo(Seat.EAST);
        assertThat(deal.hand(Seat.NORTH)).isEqualTo(cards("3C 4C 5C 6C 7C 2D 3D 4D 5D 3H 4H"));
    }

    @Test
    void theLastTrickIsCapturedAndEndsTheDeal() {
        List<Deal> moments = Fixtures.randomDeal(1);
        assertThat(moments.get(51).history().isOver()).isFalse();
        Deal end = moments.get(52);
        Trick last = end.history().tricks().get(12);
        assertThat(end.history().captured(last.winner())).containsAll(last.cards());
        assertThat(end.legalCards()).isEmpty();
        assertThat(end.play(Card.of("2C"))).isEqualTo(new Step.Illegal<>("the deal is over"));
    }

    @Test
    void allCardsAreAlwaysAccountedForAndTheTotalsSumToAHundred() {
        qt().withFixedSeed(1).withExamples(100).forAll(longs().all()).checkAssert(seed -> {
            List<Deal> moments = Fixtures.randomDeal(seed);
            for (Deal deal : moments) {
                List<Card> all = new ArrayList<>(deal.history().table().cards());
                for (Seat seat : Seat.values()) {
                    all.addAll(deal.hand(seat));
                    all.addAll(deal.history().captured(seat));
                }
                all.sort(null);
                assertThat(all).isEqualTo(Deck.sorted().cards());
            }
            History end = moments.get(52).history();
            assertThat(Arrays.stream(Seat.values())
                            .map(end::captured)
                            .mapToInt(Scoring.standard()::points)
                            .sum())
                    .isEqualTo(100);
        });
    }
}
