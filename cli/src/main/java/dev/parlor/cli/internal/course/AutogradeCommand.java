package dev.parlor.cli.internal.course;

import dev.parlor.cli.internal.Parlor;
import dev.parlor.cli.internal.match.CoreOption;
import dev.parlor.cli.internal.tournament.DatabaseOption;
import dev.parlor.course.internal.Autograder;
import dev.parlor.course.internal.GradescopeResults;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.JsonBinding;
import dev.parlor.io.internal.OutputFile;
import dev.parlor.referee.internal.Cores;
import dev.parlor.tournament.internal.Machine;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor autograde}. */
@Command(
        name = "autograde",
        description = "Mark one submission by a course's rules, and write Gradescope's results.json.",
        sortOptions = false,
        footer = {"%nExample:", "  parlor autograde ai adamsamy.zip --out results.json"})
public final class AutogradeCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(index = "0", paramLabel = "DIR", description = "The course's folder. It is not changed.")
    Path folder = Path.of("");

    @Parameters(index = "1", paramLabel = "SUBMISSION", description = "One team's folder, archive or file.")
    Path submission = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write the results.")
    Path out = Path.of("");

    @Mixin
    CoreOption coreOption = new CoreOption();

    AutogradeCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        OutputFile.check(out);
        Console console = context.console();
        ConsoleMonitor monitor = new ConsoleMonitor(console, false);
        Machine machine = new DatabaseOption().machine(context, null);
        Cores cores = coreOption.cores(true, console);
        Optional<GradescopeResults> results =
                monitor.follow(() -> Autograder.mark(folder, submission, machine, cores, monitor));
        results.ifPresent(marked -> {
            OutputFile.write(out, JsonBinding.write(marked) + "\n");
            console.print(marked.output().lines().map(Text::escape).toList());
        });
        return results.isPresent() ? 0 : Parlor.FAILED;
    }
}
