package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import java.util.List;

/**
 * A hand, and a rule for choosing a card from it. {@link Deal#playOut} plays a whole deal with four of them.
 *
 * @param hand the cards that the player was dealt, sorted. Playing does not change it: see {@link #cardsLeft}.
 */
public record Player(List<Card> hand, Strategy strategy) {
    /** Throws a {@link BadInputException} if the hand has over 13 cards, or a card twice. */
    public Player {
        hand = hand.stream().sorted().toList();
        if (hand.size() > Deck.HAND_SIZE) {
            throw new BadInputException("a hand has at most 13 cards, not " + hand.size());
        }
        Card.requireDistinct(hand, "the hand");
    }

    /** The same hand, played by another rule. */
    public Player withStrategy(Strategy other) {
        return new Player(hand, other);
    }

    /** The cards of the hand that have not been played, sorted. */
    public List<Card> cardsLeft(History history) {
        List<Card> played = history.cards();
        return hand.stream().filter(card -> !played.contains(card)).toList();
    }

    /**
     * The card that this player chooses, as the seat that is due.
     *
     * @throws BadInputException if the player has no card left, or its strategy chooses one that it may not play
     */
    public Card choose(History history) {
        List<Card> left = cardsLeft(history);
        if (left.isEmpty()) {
            throw new BadInputException(history.turn() + " has no card left");
        }
        Card card = strategy.choose(left, history);
        history.table().objection(left, card).ifPresent(objection -> {
            throw new BadInputException("trick " + (history.tricks().size() + 1) + ": the strategy chose " + card
                    + ", but " + objection + ". The legal cards are "
                    + Card.join(history.table().legalCards(left)));
        });
        return card;
    }
}
