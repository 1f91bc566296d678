package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One immutable moment of a deal, with all four hands. It knows nothing of points: {@link Totals} keeps those. */
public final class Deal {
    private final List<List<Card>> hands;
    private final History history;

    private Deal(List<List<Card>> hands, History history) {
        this.hands = hands;
        this.history = history;
    }

    /** Deals the deck as it lies. */
    public static Deal of(Deck deck, Seat leader) {
        return new Deal(Arrays.stream(Seat.values()).map(deck::hand).toList(), History.ledBy(leader));
    }

    /**
     * Plays a whole deal. {@link Totals#plus(History, Scoring)} scores what it returns.
     *
     * @param players in seat order, from north
     * @throws BadInputException unless four players hold 13 cards each of one deck, or if one chooses an illegal card
     */
    public static History playOut(List<Player> players, Seat leader) {
        if (players.size() != Seat.COUNT) {
            throw new BadInputException("a deal needs 4 players, not " + players.size());
        }
        List<Card> dealt = new ArrayList<>();
        for (Seat seat : Seat.values()) {
            List<Card> hand = players.get(seat.number()).hand();
            if (hand.size() != Deck.HAND_SIZE) {
                throw new BadInputException(seat + " needs 13 cards, not " + hand.size());
            }
            dealt.addAll(hand);
        }
        Deal deal = of(new Deck(dealt), leader);
        while (!deal.history.isOver()) {
            Player due = players.get(deal.history.turn().number());
            deal = deal.play(due.choose(deal.history)).orThrow();
        }
        return deal.history;
    }

    /** The cards that this seat has left, sorted. */
    public List<Card> hand(Seat seat) {
        return hands.get(seat.number());
    }

    /** Whose turn it is, the leader, the cards on the table, and the tricks and cards that each seat has captured. */
    public History history() {
        return history;
    }

    /** What the seat that is due may play, sorted. Empty once the deal is over. */
    public List<Card> legalCards() {
        return history.table().legalCards(hand(history.turn()));
    }

    /** Tries a card for the seat that is due. */
    public Step<Deal> play(Card card) {
        Seat seat = history.turn();
        Optional<String> objection = history.isOver()
                ? Optional.of("the deal is over")
                : history.table().objection(hand(seat), card);
        if (objection.isPresent()) {
            return new Step.Illegal<>(objection.get());
        }
        List<List<Card>> next = new ArrayList<>(hands);
        next.set(
                seat.number(),
                hand(seat).stream().filter(held -> !held.equals(card)).toList());
        return new Step.Legal<>(new Deal(next, history.with(card)), card.toString());
    }
}
