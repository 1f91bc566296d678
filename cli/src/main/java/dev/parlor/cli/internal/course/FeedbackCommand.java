package dev.parlor.cli.internal.course;

import dev.parlor.cli.internal.Parlor;
import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.FeedbackPages;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor course feedback}. */
@Command(name = "feedback", description = "Write a page for each team: OUT/TEAM.html.", sortOptions = false)
final class FeedbackCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    CourseArgument course;

    @Parameters(index = "1", paramLabel = "OUT", description = "The folder for the pages.")
    Path out = Path.of("");

    @Option(names = "--team", paramLabel = "NAME", description = "Only this team's page. May be given more than once.")
    List<String> teams = new ArrayList<>();

    FeedbackCommand(Context context) {
        console = context.console();
        course = new CourseArgument(context);
    }

    @Override
    public Integer call() {
        ConsoleMonitor monitor = new ConsoleMonitor(console, false);
        try (Course opened = course.open(Course.Use.READ)) {
            FeedbackPages pages = new FeedbackPages(opened);
            Optional<Integer> written = monitor.follow(() -> pages.write(out, teams, monitor));
            written.ifPresent(
                    count -> console.print(Text.escape("Wrote " + Text.count(count, "page") + " to " + out + ".")));
            if (!pages.isComplete()) {
                console.note("They are not final, since games are yet to be played. Run: " + course.command("play"));
            }
            return written.isPresent() ? 0 : Parlor.FAILED;
        }
    }
}
