package dev.parlor.course.internal;

import dev.parlor.runner.internal.Worker;
import dev.parlor.store.internal.Database;
import dev.parlor.tournament.internal.Machine;
import dev.parlor.tournament.internal.TournamentJobs;
import java.util.List;
import java.util.function.Consumer;

/** What a worker can play. */
public final class Workers {
    private Workers() {}

    /**
     * The games of tournaments and of courses.
     *
     * @param notes takes what the operator should know
     * @param log takes a line for each game that is played
     */
    public static List<Worker.Jobs> jobs(
            Database database, Machine machine, Consumer<String> notes, Consumer<String> log) {
        return List.of(new CourseJobs(database, machine, log), new TournamentJobs(database, machine, notes, log));
    }
}
