package dev.parlor.cli.internal.course;

import dev.parlor.cli.internal.tournament.ReportOptions;
import dev.parlor.course.internal.Course;
import dev.parlor.io.internal.Context;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor course standings}. */
@Command(
        name = "standings",
        description = "Show the course's tournament, also while it is running.",
        sortOptions = false)
final class CourseStandingsCommand implements Runnable {
    private final Context context;

    @Mixin
    CourseArgument course;

    @Option(
            names = "--public",
            description = "For the class to see: leave out reasons, stderr, and teams that do not play.")
    boolean isPublic;

    @Mixin
    ReportOptions reports = new ReportOptions();

    CourseStandingsCommand(Context context) {
        this.context = context;
        course = new CourseArgument(context);
    }

    @Override
    public void run() {
        reports.check();
        try (Course opened = course.open(Course.Use.READ)) {
            reports.give(isPublic ? opened.publicStandings() : opened.standings(), context);
        }
    }
}
