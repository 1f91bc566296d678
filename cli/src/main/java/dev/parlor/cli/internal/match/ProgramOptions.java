package dev.parlor.cli.internal.match;

import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.TimeControl;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Option;

/** A mixin: the flags that say how long programs may take, and what they may see. */
public class ProgramOptions {
    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "SECONDS",
            description = "The limit for a move. Default: 5.")
    double timeout = 5;

    @Option(names = "--grace", paramLabel = "SECONDS", description = "How late a move may still be. Default: 0.5.")
    double grace = 0.5;

    @Option(names = "--startup", paramLabel = "SECONDS", description = "Extra time for a first move. Default: 0.")
    double startup;

    @Option(names = "--confine", description = "Keep the programs from the network and from all files but their own.")
    boolean confine;

    /** What to do to each of these players' programs before it is run. {@code secrets} are files that it must not see. */
    public UnaryOperator<Program> confinement(List<String> players, List<Path> secrets) {
        if (!confine) {
            return UnaryOperator.identity();
        }
        List<Program> field = players.stream()
                .filter(player -> !Entrant.isBuiltIn(player))
                .map(Program::of)
                .toList();
        return new Sandbox(Sandbox.Limits.DEFAULT, Path.of(""), field, secrets)::confine;
    }

    public TimeControl timeControl() {
        return new TimeControl(
                TimeControl.seconds("--timeout", timeout),
                TimeControl.seconds("--grace", grace),
                TimeControl.seconds("--startup", startup));
    }
}
