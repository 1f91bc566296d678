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
record Progress(Scoreboard board, int deal, History history, Optional<Trick> latest) {
    static Progress start(Scoreboard board) {
        return new Progress(board, 0, History.ledBy(Seat.NORTH), Optional.empty());
    }

    Progress with(Card card) {
        History next = history.with(card);
        if (!next.table().cards().isEmpty()) {
            return new Progress(board, deal, next, Optional.of(next.table()));
        }
        Trick taken = next.tricks().get(next.tricks().size() - 1);
        return new Progress(board.after(taken), deal, next, Optional.of(taken));
    }

    /** The first lead moves one seat on with each deal. */
    Progress nextDeal() {
        return new Progress(board, deal + 1, History.ledBy(history.firstLeader().next()), latest);
    }

    Progress without(Seat seat) {
        return new Progress(board.without(seat), deal, history, latest);
    }

    /** The trick that the latest card completed, if it completed one. */
    Optional<Trick> justTaken() {
        return latest.filter(Trick::isComplete);
    }

    boolean isFreshDeal() {
        return history.tricks().isEmpty() && history.table().cards().isEmpty();
    }
}
