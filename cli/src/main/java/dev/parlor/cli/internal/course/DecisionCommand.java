package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.Decisions;
import dev.parlor.course.internal.Grades;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that put something right have in common: a course, and a reason that is kept. */
abstract class DecisionCommand implements Runnable {
    private final Console console;

    @Mixin
    CourseArgument course;

    @Option(
            names = "--reason",
            required = true,
            paramLabel = "TEXT",
            description = "Why. It is shown in the reports, and to the teams concerned.")
    String reason = "";

    DecisionCommand(Context context) {
        console = context.console();
        course = new CourseArgument(context);
    }

    /** Makes the decision, and returns it in words. */
    abstract List<String> decide(Decisions decisions);

    @Override
    public final void run() {
        try (Course opened = course.open(Course.Use.DECIDE)) {
            console.print(decide(new Decisions(opened, reason)));
            if (!Grades.of(opened).complete()) {
                console.note("Games are yet to be played. Run: " + course.command("play"));
            }
        }
    }
}
