package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.lobby.GameMediator;
import dev.parlor.lobby.MoveOutcome;
import dev.parlor.referee.internal.Referee;
import dev.parlor.referee.internal.Seat;
import java.util.List;

/** Why a table does not take a visitor's move. */
final class MoveChecks {
    private MoveChecks() {}

    /** The move as the referee is to get it, or else a {@link BadInputException}. */
    static String tidy(String text) {
        String move = Text.escape(Text.tidy(text));
        if (move.isEmpty() || text.length() > Limits.MOVE_LENGTH) {
            throw new BadInputException("a move has 1 to " + Limits.MOVE_LENGTH + " characters");
        }
        return move;
    }

    static void requirePlaying(GameSnapshot game, int seat) {
        game.status().require(TableStatus.PLAYING);
        if (game.hasLeft(seat)) {
            throw Refusal.Code.CONFLICT.because("You are out of this game.");
        }
    }

    /** Throws the {@link Refusal} for a move that was not played. */
    static void refuse(MoveOutcome outcome, GameSnapshot game, int seat, int number) {
        if (List.of(Referee.STALE, GameMediator.ENDED, Seat.Listener.OUT).contains(outcome.answer())) {
            requirePlaying(game, seat);
        }
        if (outcome.answer().equals(Referee.STALE)) {
            throw Refusal.Code.STALE.because("The game is at state " + game.number() + ", not " + number + ".");
        }
        throw Refusal.Code.ILLEGAL.because(
                outcome.reason().isEmpty() ? "The referee did not accept that move." : outcome.reason());
    }
}
