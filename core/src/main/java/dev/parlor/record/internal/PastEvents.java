package dev.parlor.record.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameMediator;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.MoveOutcome;
import dev.parlor.lobby.Player;
import java.util.List;

/** Plays recorded events again, for a replay and for a game that is resumed. */
public final class PastEvents {
    private PastEvents() {}

    /**
     * Makes a move, a forfeit or an abort happen in a session that has started.
     *
     * @throws BadInputException with the reason, if the rules do not allow it here
     */
    public static void apply(Event event, GameSession session, List<? extends Player> seats) {
        if (session.state().orElseThrow().result().isPresent()) {
            throw new BadInputException("the game is already over");
        }
        if (event instanceof Event.Moved moved) {
            move(moved, session, playerIn(moved.seat(), seats));
        } else if (event instanceof Event.Left left) {
            Player leaver = playerIn(left.seat(), seats);
            if (!session.forfeit(leaver, left.forfeit())) {
                throw new BadInputException(leaver.getName() + " has already left");
            }
        } else if (event instanceof Event.Ended ended && ended.result().isAborted()) {
            session.abort();
        } else {
            throw new BadInputException("by the rules, the game is not over here");
        }
    }

    private static void move(Event.Moved moved, GameSession session, Player player) {
        MoveOutcome outcome = player.makeMove(moved.move(), moved.took());
        if (outcome.answer().equals(GameMediator.NOT_YOUR_TURN)) {
            throw new BadInputException(player.getName() + " moves, but it is the turn of " + session.currentTurn());
        }
        if (!outcome.isPlayed()) {
            throw new BadInputException(Text.quote(moved.move()) + " is not legal: " + outcome.reason());
        }
    }

    private static Player playerIn(int seat, List<? extends Player> seats) {
        if (seat < 0 || seat >= seats.size()) {
            throw new BadInputException("there is no seat " + seat);
        }
        return seats.get(seat);
    }
}
