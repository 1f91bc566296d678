package dev.parlor.cli.internal.tournament;

import dev.parlor.cli.internal.Parlor;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.Progress;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Shutdown;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.DatabaseUrl;
import dev.parlor.store.internal.TournamentStore;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.definition.Definition;
import dev.parlor.tournament.internal.definition.TournamentFile;
import dev.parlor.tournament.internal.report.Report;
import dev.parlor.tournament.internal.report.TextReport;
import dev.parlor.tournament.internal.run.Field;
import dev.parlor.tournament.internal.run.LocalRun;
import dev.parlor.tournament.internal.run.Machine;
import dev.parlor.tournament.internal.run.SharedRun;
import dev.parlor.tournament.internal.run.Worker;
import dev.parlor.tournament.internal.schedule.Ledger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor tournament}. */
@Command(
        name = "tournament",
        description = "Play a tournament, or carry on with one that was interrupted.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  parlor tournament class.toml --html results.html",
            "  parlor tournament class.toml --db postgresql://teacher@lab-server/parlor"
        })
public final class TournamentCommand implements Callable<Integer> {
    private static final int LIVE_ROWS = 16;
    private static final String UNCONFINED =
            "The programs run unconfined, with all your rights. For unread programs, set confine = true.";

    private final Context context;

    @Parameters(paramLabel = "FILE", description = "The tournament's TOML file.")
    Path file = Path.of("");

    @Option(names = "--check", description = "Check the file and say what it would play, but play nothing.")
    boolean check;

    @Option(names = "--fresh", description = "Start anew. The earlier tournament of this file stays in the database.")
    boolean fresh;

    @Mixin
    ConcurrencyOption concurrency = new ConcurrencyOption();

    @Mixin
    DatabaseOption database = new DatabaseOption();

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Option(
            names = {"-q", "--quiet"},
            description = "Show no progress.")
    boolean quiet;

    TournamentCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Machine machine = database.machine(context, null);
        Definition definition =
                TournamentFile.read(file, machine.games(), machine.variables(), context.console()::note);
        int scheduled = new Ledger(definition.plan()).scheduled();
        reports.check();
        DatabaseUrl url = database.url(context);
        long programs = definition.agents().stream()
                .filter(agent -> !Entrant.isBuiltIn(agent.player()))
                .count();
        int lanes = concurrency.games(
                url instanceof DatabaseUrl.Postgres ? 0 : 1,
                Math.min(programs, definition.plan().seats()));
        new Field(definition, file, machine).readyAll();
        if (definition.conditions().confinement() == null && programs > 0) {
            context.console().note(UNCONFINED);
        }
        if (check) {
            sayChecked(definition.agents().size(), scheduled);
            return 0;
        }
        try (Database opened = Database.open(url)) {
            Tournament tournament = Tournament.open(new TournamentStore(opened), file, definition, fresh);
            return Shutdown.interruptibly(() -> play(opened, tournament, machine, lanes));
        }
    }

    private void sayChecked(int agents, int games) {
        if (reports.json) {
            context.console().printJson(new TreeMap<>(Map.of("agents", agents, "scheduled", games)));
        } else {
            context.console()
                    .print(file + " is sound: " + Text.count(agents, "agent") + " would play "
                            + Text.count(games, "game") + ".");
        }
    }

    private int play(Database opened, Tournament tournament, Machine machine, int lanes) {
        Ledger ledger = tournament.ledger();
        try (Progress status = new Progress(context.console(), quiet)) {
            if (!quiet) {
                status.note(opening(ledger, lanes));
            }
            Pace pace = new Pace(ledger.played());
            Runnable progress = () -> status.show(() -> liveLines(tournament, ledger, pace));
            if (opened.url() instanceof DatabaseUrl.Postgres) {
                try (Worker unused = lanes == 0
                        ? null
                        : new Worker(opened, machine, lanes, problem -> status.note(Text.escape(problem)))) {
                    new SharedRun(opened, tournament, ledger).play(progress);
                }
            } else {
                LocalRun.play(tournament, ledger, machine, lanes, progress);
            }
        } catch (InterruptedException e) {
            context.console()
                    .note("Stopped after " + ledger.played() + " of " + ledger.scheduled() + " games. Run it again"
                            + (fresh ? ", without --fresh," : "") + " to carry on.");
            return Parlor.FAILED;
        }
        reports.give(Report.of(tournament, ledger), context);
        return 0;
    }

    private static String opening(Ledger ledger, int lanes) {
        if (ledger.isFinished()) {
            return "No games are left to play. Add --fresh to play the tournament again.";
        }
        String earlier = ledger.played() == 0 ? "" : "Carrying on after " + Text.count(ledger.played(), "game") + ". ";
        return earlier + Text.count(ledger.scheduled() - ledger.played(), "game") + " to play, " + lanes
                + " at a time on this machine.";
    }

    private static List<String> liveLines(Tournament tournament, Ledger ledger, Pace pace) {
        Stream<String> standings =
                TextReport.table(Report.of(tournament, ledger)).stream().limit(LIVE_ROWS + 1);
        return Stream.concat(Stream.of(pace.line(ledger.played(), ledger.scheduled())), standings)
                .toList();
    }
}
