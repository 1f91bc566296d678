package dev.parlor.cli.internal.author;

import dev.parlor.cli.internal.Parlor;
import dev.parlor.cli.internal.match.ProgramOptions;
import dev.parlor.cli.internal.match.RecordFile;
import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.Progress;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.ProgramFiles;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.referee.internal.check.Checker;
import dev.parlor.referee.internal.check.Finding;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor check}. */
@Command(
        name = "check",
        description = "Try a program before it matters, and say what to fix. Exits 1 if it has a fault.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"%nExample:", "  parlor check laskermorris \"python3 mine/player.py\""})
public final class CheckCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game, such as laskermorris.")
    String gameId = "";

    @Parameters(index = "1", paramLabel = "COMMAND", description = "The program's command, in quotes.")
    String command = "";

    @Option(
            names = "--budget",
            paramLabel = "SECONDS",
            description = "About how long the check may take. Default: 120.")
    double budget = 120;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the checker's own moves.")
    @Nullable
    Long seed;

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Option(names = "--json", description = "Print JSON, and nothing else.")
    boolean json;

    CheckCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Game game = context.games().named(gameId);
        if (Entrant.isBuiltIn(command)) {
            throw new BadInputException("check is for programs, and " + Text.quote(command) + " is a built-in player");
        }
        Program program = Program.of(command);
        ProgramFiles.check(program);
        Program run =
                programs.confinement(List.of(command), List.of(context.home())).apply(program);
        Checker checker =
                new Checker(game, run, programs.timeControl(), Chance.seeded(seed == null ? System.nanoTime() : seed));
        Checker.Report report;
        try (Progress status = new Progress(context.console(), false)) {
            report = checker.run(
                    TimeControl.seconds("--budget", budget), step -> status.show(() -> List.of("Checking: " + step)));
        } catch (InterruptedException e) {
            return Parlor.FAILED;
        }
        Map<Finding, Path> records = new HashMap<>();
        report.findings().stream()
                .filter(Finding::isFault)
                .forEach(fault -> records.put(fault, RecordFile.save(fault.record(), context.home(), game)));
        CheckResult result = new CheckResult(report, programs.timeControl().timeout(), records);
        if (json) {
            context.console().printJson(result.json());
        } else {
            context.console().print(result.lines(context.console().palette(), context.commandName()));
        }
        return report.faults() == 0 ? 0 : Parlor.FAILED;
    }
}
