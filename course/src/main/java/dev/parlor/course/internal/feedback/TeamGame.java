package dev.parlor.course.internal.feedback;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.Replay;
import dev.parlor.record.internal.CheckedRecord;
import dev.parlor.record.internal.RecordLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game as one team may see it. Records reach the page only through here, and only what is named here is taken from
 * them, so a note that records gain later stays private.
 *
 * @param forfeit the team's own
 * @param ending the result in words
 */
record TeamGame(Game game, State start, List<Turn> turns, Optional<Forfeit> forfeit, String ending) {

    /**
     * A move, or else a forfeit.
     *
     * @param left the forfeit's reason code
     * @param isOwn whether the team did it. The rules may go on moving for a team that is out.
     * @param stderr empty unless it is the team's own
     */
    record Turn(int seat, String move, String left, long millis, boolean isOwn, String stderr, State after) {}

    /** Empty if the record is damaged. The reason is dropped, because it can quote any line of the record. */
    static Optional<TeamGame> read(Feedback feedback, Feedback.Game listed, Games games) {
        try {
            return Optional.of(of(new CheckedRecord(feedback.records().apply(listed.number()), games), listed.seat()));
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    State before(int turn) {
        return turn == 0 ? start : turns.get(turn - 1).after();
    }

    private static TeamGame of(CheckedRecord record, int seat) {
        Replay replay = record.replay();
        List<RecordLine> lines = record.lines();
        List<Turn> turns = new ArrayList<>();
        Optional<Forfeit> forfeit = Optional.empty();
        for (int at = 0; at < lines.size(); at++) {
            RecordLine line = lines.get(at);
            State after = replay.frames().get(at).state();
            if (line.event() instanceof Event.Moved moved) {
                boolean isOwn = moved.seat() == seat && forfeit.isEmpty();
                String stderr =
                        isOwn ? line.notes().getOrDefault(RecordLine.STDERR, "").toString() : "";
                turns.add(new Turn(moved.seat(), moved.move(), "", moved.took().toMillis(), isOwn, stderr, after));
            } else if (line.event() instanceof Event.Left left) {
                boolean isOwn = left.seat() == seat;
                forfeit = isOwn ? Optional.of(left.forfeit()) : forfeit;
                String stderr = isOwn ? left.forfeit().stderr() : "";
                turns.add(new Turn(left.seat(), "", left.forfeit().reason().code(), 0, isOwn, stderr, after));
            }
        }
        String ending = replay.result().map(Result::words).orElse("");
        return new TeamGame(replay.game(), replay.frames().get(0).state(), turns, forfeit, ending);
    }
}
