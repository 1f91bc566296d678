package dev.parlor.tricks;

import java.util.Collections;
import java.util.List;

/** A {@link Player}'s rule for choosing a card. It is given only what that player may know. */
@FunctionalInterface
public interface Strategy {
    /** The lowest legal card: by rank, then by suit. */
    Strategy LOWEST = (hand, history) -> Collections.min(history.table().legalCards(hand), Card.LOWEST_FIRST);

    /**
     * Picks one of {@code history.table().legalCards(hand)}.
     *
     * @param hand the cards that the player has left, sorted. The list cannot be changed.
     * @param history all that has been played. The player's seat is {@link History#turn}.
     */
    Card choose(List<Card> hand, History history);
}
