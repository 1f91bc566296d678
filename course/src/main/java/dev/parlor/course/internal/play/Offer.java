package dev.parlor.course.internal.play;

import dev.parlor.course.internal.history.GameSummary;
import dev.parlor.game.Setup;
import dev.parlor.io.internal.JsonBinding;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.tournament.internal.Conditions;
import java.util.List;

/**
 * A game of a course with all that a worker needs to play it. It travels as JSON.
 *
 * @param base the course's folder on the teacher's machine, where a worker looks for the teacher's own players
 * @param environment the folder of packages, which a worker must have at the same path; or empty
 */
public record Offer(
        String title,
        GameSummary summary,
        Conditions conditions,
        Setup setup,
        List<PlayerSpec> players,
        List<Long> seeds,
        String base,
        String environment) {
    /** What the ids of courses' games begin with in the workers' queue. */
    public static final String PREFIX = "course/";

    public static Offer parse(String json) {
        return JsonBinding.STORED.readValue(json, Offer.class);
    }

    public String json() {
        return JsonBinding.STORED.writeValueAsString(this);
    }
}
