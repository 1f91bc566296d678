package dev.parlor.course.internal.feedback;

import dev.parlor.runner.internal.Finding;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one team is told. All of it may be shown to the team, except for the records, which hold other teams' secrets.
 *
 * @param facts such as "Version 2, handed in late" and "Place 3 of 40"
 * @param problem why the submission is broken, or empty
 * @param findings what {@code check} found
 * @param decisions the teacher's, each with its time and reason
 * @param records gives a game's record by its number
 */
public record Feedback(
        String course,
        String team,
        List<String> facts,
        BigDecimal marks,
        BigDecimal most,
        List<Mark> reasons,
        String problem,
        List<String> buildNotes,
        String buildLog,
        List<Finding> findings,
        List<String> decisions,
        List<Game> games,
        IntFunction<String> records) {

    /** One part of the marks. A penalty has negative {@code marks}. */
    public record Mark(String title, BigDecimal marks, BigDecimal most, String why) {}

    /**
     * One of the team's games.
     *
     * @param section such as "Tournament"
     * @param players in seat order
     * @param seat the team's
     * @param points 2 for a win, 1 for a draw and 0 for a loss, as the game counts after any overruling
     * @param forfeit the reason's code, if the team itself forfeited
     * @param overruled the teacher's reason, if the result was set by hand
     */
    public record Game(
            int number,
            String section,
            List<String> players,
            int seat,
            int points,
            double score,
            @Nullable String forfeit,
            @Nullable String overruled) {}
}
