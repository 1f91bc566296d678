package dev.parlor.cli.internal.course;

import dev.parlor.cli.internal.Parlor;
import dev.parlor.cli.internal.match.CoreOption;
import dev.parlor.cli.internal.tournament.QuietOption;
import dev.parlor.cli.internal.tournament.TournamentCommand;
import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.ImportReport;
import dev.parlor.course.internal.Importer;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.runner.internal.Batch;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor course import}. */
@Command(
        name = "import",
        description = "Take in a class's download, then build and try each new version.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  parlor course import ai submissions.zip",
            "  parlor course import ai mailed.zip --team adamsamy"
        })
final class ImportCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    CourseArgument course;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PATH",
            description = "A download of Canvas, Gradescope or Moodle, or a folder with a folder for each team. Without"
                    + " it, the broken teams are built again.")
    @Nullable
    Path path;

    @Option(names = "--team", paramLabel = "NAME", description = "PATH is the submission of this one team.")
    @Nullable
    String team;

    @Option(names = "--new", description = "That team is not in the course yet.")
    boolean isNew;

    @Option(
            names = {"-v", "--verbose"},
            description = "Also say what was mended, detected and tried for each team.")
    boolean verbose;

    @Option(
            names = {"-j", "--concurrency"},
            paramLabel = "N",
            description = "Builds at once. Default: one for each core.")
    int concurrency = Batch.usualConcurrency(1);

    @Mixin
    CoreOption coreOption = new CoreOption();

    @Option(names = "--json", description = "Print JSON, and nothing else.")
    boolean json;

    @Mixin
    QuietOption quietOption = new QuietOption();

    ImportCommand(Context context) {
        this.context = context;
        course = new CourseArgument(context);
    }

    @Override
    public Integer call() {
        if (team != null && path == null) {
            throw new BadInputException("--team needs the PATH of that team's files");
        }
        Text.wholeNumber("--concurrency", Integer.toString(concurrency), 1, Batch.MOST_AT_ONCE);
        Console console = context.console();
        ConsoleMonitor monitor = new ConsoleMonitor(console, quietOption.isSet);
        try (Course opened = course.open(Course.Use.RUN)) {
            if (team != null && !isNew) {
                Importer.requireKnown(opened, team);
            }
            if (!opened.isConfined()) {
                console.note(TournamentCommand.UNCONFINED);
            }
            Importer importer = new Importer(opened, concurrency, coreOption.cores(true, console), monitor);
            Optional<ImportReport> report = monitor.follow(() -> importer.run(path, team));
            report.ifPresent(this::print);
            return report.isPresent() ? 0 : Parlor.FAILED;
        }
    }

    private void print(ImportReport report) {
        if (json) {
            context.console().printJson(report);
        } else {
            context.console().print(report.lines(verbose));
        }
    }
}
