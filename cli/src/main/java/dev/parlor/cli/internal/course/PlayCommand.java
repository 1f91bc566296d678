package dev.parlor.cli.internal.course;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.cli.internal.Parlor;
import dev.parlor.cli.internal.match.CoreOption;
import dev.parlor.cli.internal.tournament.ConcurrencyOption;
import dev.parlor.cli.internal.tournament.QuietOption;
import dev.parlor.cli.internal.tournament.ReportOptions;
import dev.parlor.cli.internal.tournament.TournamentCommand;
import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.CoursePlay;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.referee.internal.Cores;
import dev.parlor.runner.internal.Batch;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.DatabaseUrl;
import dev.parlor.tournament.internal.JsonReport;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor course play}. */
@Command(
        name = "play",
        description = "Play the games that the teams' current versions still lack.",
        sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    CourseArgument course;

    @Option(names = "--dry-run", description = "Say what is left to play and how long it would take, and stop.")
    boolean dryRun;

    @Mixin
    ConcurrencyOption concurrency = new ConcurrencyOption();

    @Mixin
    CoreOption coreOption = new CoreOption();

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Mixin
    QuietOption quietOption = new QuietOption();

    /** What a tournament's JSON holds, and how many games this run played. */
    record Played(@JsonUnwrapped JsonReport standings, int played) {}

    PlayCommand(Context context) {
        this.context = context;
        course = new CourseArgument(context);
    }

    @Override
    public Integer call() {
        reports.check();
        Console console = context.console();
        Optional<DatabaseUrl> shared = course.shared();
        ConsoleMonitor monitor = new ConsoleMonitor(console, quietOption.isSet && !dryRun);
        try (Course opened = course.open(Course.Use.RUN)) {
            if (!opened.isConfined()) {
                console.note(TournamentCommand.UNCONFINED);
            }
            Cores cores = coreOption.cores(true, console);
            int wanted = concurrency.wanted(shared.isPresent() ? 0 : 1, opened.seats());
            Batch batch = wanted == 0 ? null : ConcurrencyOption.batch(wanted, cores, console);
            CoursePlay play = new CoursePlay(opened, Batch.usualConcurrency(1), cores, monitor);
            Optional<Integer> played = monitor.follow(() -> play(play, shared, batch));
            if (played.isPresent() && (!dryRun || reports.json)) {
                reports.give(opened.standings(), context, report -> new Played(report, played.get()));
            }
            return played.isPresent() ? 0 : Parlor.FAILED;
        }
    }

    private int play(CoursePlay play, Optional<DatabaseUrl> shared, @Nullable Batch batch) throws InterruptedException {
        if (dryRun) {
            play.preview(batch == null ? 0 : batch.concurrency());
        } else if (shared.isPresent()) {
            try (Database database = Database.open(shared.get())) {
                play.play(database, batch);
            }
        } else {
            play.play(requireNonNull(batch));
        }
        return play.played();
    }
}
