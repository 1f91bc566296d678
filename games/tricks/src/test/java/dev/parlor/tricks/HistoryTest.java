package dev.parlor.tricks;

import static dev.parlor.tricks.Fixtures.after;
import static dev.parlor.tricks.Fixtures.assertRefused;
import static dev.parlor.tricks.Fixtures.cards;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Trick WON_BY_WEST = new Trick(Seat.NORTH, cards("2H 5H 8H JH"));
    private static final Trick WEST_TO_LEAD = new Trick(Seat.WEST, List.of());

    @Test
    void aTrickRefusesFiveCardsOrACardTwice() {
        assertRefused(() -> new Trick(Seat.NORTH, cards("2H 3H 4H 5H 6H")), "a trick has at most 4 cards, not 5");
        assertRefused(() -> new Trick(Seat.NORTH, cards("2H 3H 2H")), "2H is in the trick twice");
    }

    @Test
    void noCardIsPlayedTwice() {
        assertRefused(() -> after("2H 5H 8H JH").history().with(Card.of("5H")), "5H is in the history twice");
        assertRefused(
                () -> new History(List.of(WON_BY_WEST, new Trick(Seat.WEST, cards("AH 2H 3H 4H"))), WEST_TO_LEAD),
                "2H is in the history twice");
    }

    @Test
    void finishedTricksAreCompleteAndTheOneOnTheTableIsNot() {
        assertRefused(
                () -> new History(List.of(new Trick(Seat.WEST, cards("AH"))), WEST_TO_LEAD),
                "trick 1 is not finished: it has 1 of 4 cards");
        assertRefused(
                () -> new History(List.of(), WON_BY_WEST),
                "the trick on the table is complete, so it belongs with the finished tricks");
    }

    @Test
    void onlyATricksWinnerLeadsTheNext() {
        assertRefused(
                () -> new History(List.of(WON_BY_WEST), new Trick(Seat.EAST, List.of())),
                "west took trick 1, so east cannot lead the next");
    }

    @Test
    void nothingFollowsTheThirteenthTrick() {
        assertRefused(() -> Fixtures.randomDeal(1).get(52).history().with(Card.of("2C")), "the deal is over");
        assertRefused(
                () -> new History(Collections.nCopies(14, WON_BY_WEST), WEST_TO_LEAD), "a deal has 13 tricks, not 14");
    }

    @Test
    void aSeatThatDidNotFollowASuitNeverPlaysIt() {
        assertRefused(
                () -> after("2C AS 8C QC KC 3C").history().with(Card.of("9C")),
                "east cannot play 9C in trick 2: it did not follow clubs earlier");
    }

    @Test
    void theUnplayedCardsMustFitIntoHandsThatMayHoldThem() {
        // Only north can hold the other 12 clubs, so it has no room for a diamond.
        History clubsWithNorth =
                new History(List.of(new Trick(Seat.NORTH, cards("2C 2D 2H 2S"))), new Trick(Seat.NORTH, List.of()));

        assertThat(clubsWithNorth.with(Card.of("3C")).turn()).isEqualTo(Seat.EAST);
        assertRefused(
                () -> clubsWithNorth.with(Card.of("3D")),
                "a seat has failed to follow a suit that it holds: the other hands have no room for the rest of it");
    }
}
