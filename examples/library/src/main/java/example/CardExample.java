package example;

import dev.parlor.game.Chance;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Deal;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.History;
import dev.parlor.tricks.Player;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Strategy;
import dev.parlor.tricks.Totals;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** A whole deal of the trick game, in which north plays by a rule of its own. */
@NullMarked
final class CardExample {
    private CardExample() {}

    static void run() {
        Deck deck = Deck.sorted().shuffled(Chance.seeded(1));
        Strategy highest = (hand, history) -> Collections.max(history.table().legalCards(hand), Card.LOWEST_FIRST);
        List<Player> players = List.of(
                new Player(deck.hand(Seat.NORTH), highest),
                new Player(deck.hand(Seat.EAST), Strategy.LOWEST),
                new Player(deck.hand(Seat.SOUTH), Strategy.LOWEST),
                new Player(deck.hand(Seat.WEST), Strategy.LOWEST));

        History played = Deal.playOut(players, Seat.NORTH);
        System.out.println(
                "the first trick was " + Card.join(played.tricks().get(0).cards()));

        Totals totals = Totals.ZERO.plus(played, Scoring.standard());
        System.out.println("the totals are " + totals.points() + ", and the winners " + totals.winners());
    }
}
