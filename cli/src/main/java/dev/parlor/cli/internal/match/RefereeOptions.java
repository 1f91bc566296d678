package dev.parlor.cli.internal.match;

import dev.parlor.referee.internal.TimeControl;
import picocli.CommandLine.Option;

/** A mixin: the flags that say how strictly programs are refereed. */
public final class RefereeOptions {
    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "SECONDS",
            description = "The limit for a move. Default: 5.")
    double timeout = 5;

    @Option(names = "--grace", paramLabel = "SECONDS", description = "How late a move may still be. Default: 0.5.")
    double grace = 0.5;

    @Option(names = "--startup", paramLabel = "SECONDS", description = "Extra time for a first move. Default: 0.")
    double startup;

    @Option(names = "--lenient", description = "Skip lines that do not look like a move.")
    boolean lenient;

    public TimeControl timeControl() {
        return new TimeControl(
                TimeControl.seconds("--timeout", timeout),
                TimeControl.seconds("--grace", grace),
                TimeControl.seconds("--startup", startup));
    }

    public boolean lenient() {
        return lenient;
    }
}
