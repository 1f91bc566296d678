package dev.parlor.cli.internal.match;

import dev.parlor.io.internal.Console;
import dev.parlor.referee.internal.Cores;
import picocli.CommandLine.Option;

/** A mixin: whether programs are kept from taking each other's processor time. */
public final class CoreOption {
    @Option(
            names = "--share-cores",
            description = "Let programs run on any core at any time, however that slows the others.")
    boolean isShared;

    /** The cores to hand out. If this system cannot, that is said, so call it once. */
    public Cores cores(boolean hasPrograms, Console console) {
        if (isShared || !hasPrograms) {
            return Cores.SHARED;
        }
        Cores cores = Cores.ofMachine();
        if (cores.isShared()) {
            console.note("Programs share the cores here, so one can slow another down."
                    + " Keeping them apart needs Linux with taskset.");
        }
        return cores;
    }
}
