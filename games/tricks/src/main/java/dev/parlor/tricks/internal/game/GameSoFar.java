package dev.parlor.tricks.internal.game;

import dev.parlor.tricks.Card;
import dev.parlor.tricks.History;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Trick;
import java.util.Optional;

/**
 * What everyone knows of a game of several deals. The referee's state and a program's client both keep one.
 *
 * @param deal the number of the present deal, from 0
 * @param latest the trick that the latest card went to. At the start of a deal it is the last of the deal before.
 */
record GameSoFar(ScoreSheet sheet, int deal, History history, Optional<Trick> latest) {
    static GameSoFar start(ScoreSheet sheet) {
        return new GameSoFar(sheet, 0, History.ledBy(Seat.NORTH), Optional.empty());
    }

    GameSoFar with(Card card) {
        History next = history.with(card);
        if (!next.table().cards().isEmpty()) {
            return new GameSoFar(sheet, deal, next, Optional.of(next.table()));
        }
        Trick taken = next.tricks().get(next.tricks().size() - 1);
        return new GameSoFar(sheet.after(taken), deal, next, Optional.of(taken));
    }

    /** The first lead moves one seat on with each deal. */
    GameSoFar nextDeal() {
        return new GameSoFar(
                sheet, deal + 1, History.ledBy(history.firstLeader().next()), latest);
    }

    GameSoFar without(Seat seat) {
        return new GameSoFar(sheet.without(seat), deal, history, latest);
    }

    /** The trick that the latest card completed, if it completed one. */
    Optional<Trick> justTaken() {
        return latest.filter(Trick::isComplete);
    }

    boolean isFreshDeal() {
        return history.tricks().isEmpty() && history.table().cards().isEmpty();
    }
}
