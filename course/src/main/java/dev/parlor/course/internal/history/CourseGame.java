package dev.parlor.course.internal.history;

import dev.parlor.store.internal.StoredGame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished game of a course.
 *
 * @param number how the teacher and the teams refer to it. It never changes.
 * @param fingerprint the same for games that repeat each other move for move
 */
public record CourseGame(int number, long fingerprint, GameSummary summary, Entry.@Nullable Overruled overruled) {
    /** Each seat's result as it counts: the teacher's, if the game was overruled. */
    public List<StoredGame.SeatResult> results() {
        List<StoredGame.SeatResult> played = summary.results();
        if (overruled == null) {
            return played;
        }
        List<Integer> points = overruled.points();
        // A board game's scores only repeat its result, but the cards that a seat took stay its own.
        boolean hasOwnScores = played.stream().anyMatch(seat -> seat.score() != seat.points() / 2.0);
        List<StoredGame.SeatResult> results = new ArrayList<>();
        for (StoredGame.SeatResult seat : played) {
            int given = points.get(results.size());
            results.add(new StoredGame.SeatResult(
                    seat.agent(),
                    given,
                    hasOwnScores ? seat.score() : given / 2.0,
                    given == 0 ? seat.forfeit() : null,
                    seat.moves(),
                    seat.thinkMillis(),
                    seat.slowestMillis()));
        }
        return results;
    }

    public boolean hasForfeit() {
        return results().stream().anyMatch(seat -> seat.forfeit() != null);
    }
}
