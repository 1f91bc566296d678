package dev.parlor.cli.internal.match;

import picocli.CommandLine.Option;

/** A mixin: the flags that say how programs are run, and how strictly they are refereed. */
public final class RefereeOptions extends ProgramOptions {
    @Option(names = "--lenient", description = "Skip lines that do not look like a move.")
    boolean lenient;

    @Override
    public boolean lenient() {
        return lenient;
    }
}
