package dev.parlor.tricks;

import static dev.parlor.tricks.Fixtures.after;
import static dev.parlor.tricks.Fixtures.assertRefused;
import static dev.parlor.tricks.Fixtures.cards;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private final List<Player> players = new ArrayList<>(Arrays.stream(Seat.values())
            .map(seat -> new Player(Fixtures.DECK.hand(seat), Strategy.LOWEST))
            .toList());

    @Test
    void fourPlayersPlayAWholeDeal() {
        History history = Deal.playOut(players, Seat.EAST);

        assertThat(history.tricks()).hasSize(13).first().isEqualTo(new Trick(Seat.EAST, cards("2S 7S JS 2C")));
        assertThat(players).allMatch(player -> player.cardsLeft(history).isEmpty());
    }

    @Test
    void aStrategyCanBeReplaced() {
        Player north = players.get(0);
        History start = History.ledBy(Seat.NORTH);

        assertThat(north.withStrategy((hand, history) -> Collections.max(hand)).choose(start))
                .hasToString("4H");
        assertThat(north.choose(start)).hasToString("2C");
    }

    @Test
    void aStrategySeesOnlyItsOwnUnplayedCardsAndCannotChangeThem() {
        List<Integer> sizes = new ArrayList<>();
        players.set(1, players.get(1).withStrategy((hand, history) -> {
            assertThat(history.turn()).isEqualTo(Seat.EAST);
            assertThat(hand)
                    .isSubsetOf(Fixtures.DECK.hand(Seat.EAST))
                    .noneMatch(history.cards()::contains)
                    .isUnmodifiable();
            sizes.add(hand.size());
            return Strategy.LOWEST.choose(hand, history);
        }));

        Deal.playOut(players, Seat.NORTH);

        assertThat(sizes).containsExactly(13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1);
    }

    @Test
    void anIllegalChoiceNamesTheTrickTheSeatAndTheRule() {
        History heartsLed = after("2H").history();
        Player east = players.get(1);

        assertRefused(
                () -> east.withStrategy((hand, history) -> Card.of("AS")).choose(heartsLed),
                "trick 1: the strategy chose AS, but east must follow suit: hearts were led. The legal cards are 5H 6H 7H");
        assertRefused(
                () -> east.withStrategy((hand, history) -> null).choose(heartsLed),
                "trick 1: the strategy chose null, but east does not hold null. The legal cards are 5H 6H 7H");
        assertRefused(() -> new Player(List.of(), Strategy.LOWEST).choose(heartsLed), "east has no card left");
    }

    @Test
    void aHandIsUpToThirteenDifferentCards() {
        assertRefused(() -> new Player(cards("2C AS 2C"), Strategy.LOWEST), "2C is in the hand twice");
        assertRefused(() -> new Player(Deck.sorted().cards(), Strategy.LOWEST), "a hand has at most 13 cards, not 52");
    }

    @Test
    void aDealNeedsFourFullHandsOfOneDeck() {
        assertRefused(() -> Deal.playOut(players.subList(0, 3), Seat.NORTH), "a deal needs 4 players, not 3");
        players.set(3, players.get(0));
        assertRefused(() -> Deal.playOut(players, Seat.NORTH), "2C is in the deck twice");
        players.set(3, new Player(cards("AC"), Strategy.LOWEST));
        assertRefused(() -> Deal.playOut(players, Seat.NORTH), "west needs 13 cards, not 1");
    }
}
