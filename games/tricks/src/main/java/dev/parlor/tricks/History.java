package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that has been played in one deal, which everyone has seen.
 *
 * @param tricks the finished tricks, oldest first
 * @param table the trick being played. It has no cards between tricks, and after the last.
 */
public record History(List<Trick> tricks, Trick table) {
    /**
     * Throws a {@link BadInputException} unless some deal could have been played like this: no card is there twice,
     * each finished trick has four cards and its winner leads the next, and the cards show no failure to follow suit.
     */
    public History {
        tricks = List.copyOf(tricks);
        HistoryCheck.check(tricks, table);
    }

    /** Before the first card. */
    public static History ledBy(Seat leader) {
        return new History(List.of(), new Trick(leader, List.of()));
    }

    /**
     * After one more card from the seat that is due. Only a {@link Deal} can check the card against that seat's hand.
     *
     * @throws BadInputException if the card cannot come next, whatever the hands are
     */
    public History with(Card card) {
        if (isOver()) {
            throw new BadInputException("the deal is over");
        }
        Trick trick = table.with(card);
        if (!trick.isComplete()) {
            return new History(tricks, trick);
        }
        return new History(
                Stream.concat(tricks.stream(), Stream.of(trick)).toList(), new Trick(trick.winner(), List.of()));
    }

    /** The seat that is due. */
    public Seat turn() {
        return table.seat(table.cards().size());
    }

    public Seat firstLeader() {
        return tricks.isEmpty() ? table.leader() : tricks.get(0).leader();
    }

    /** Every card so far, in the order played. */
    public List<Card> cards() {
        return Stream.concat(tricks.stream(), Stream.of(table))
                .flatMap(trick -> trick.cards().stream())
                .toList();
    }

    /** The cards of the tricks that this seat has taken, sorted. */
    public List<Card> captured(Seat seat) {
        return tricks.stream()
                .filter(trick -> trick.winner() == seat)
                .flatMap(trick -> trick.cards().stream())
                .sorted()
                .toList();
    }

    public boolean isOver() {
        return tricks.size() == Deck.HAND_SIZE;
    }
}
