package dev.parlor.cli.internal.tournament;

import picocli.CommandLine.Option;

/** A mixin: whether long work shows its progress. */
public final class QuietOption {
    @Option(
            names = {"-q", "--quiet"},
            description = "Show no progress.")
    public boolean isSet;
}
