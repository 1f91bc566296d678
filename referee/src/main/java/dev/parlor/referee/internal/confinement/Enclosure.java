package dev.parlor.referee.internal.confinement;

import dev.parlor.referee.internal.process.Probe;
import java.util.function.Function;

/**
 * One run of a command, in its sandbox if it has one.
 *
 * @param tidyUp to be run once the command has ended
 */
public record Enclosure(ProcessBuilder builder, Runnable tidyUp) {
    /** A run that leaves nothing to tidy up. */
    public Enclosure(ProcessBuilder builder) {
        this(builder, () -> {});
    }

    /** Runs the command to its end in the given way, and tidies up. */
    public Probe probe(Function<ProcessBuilder, Probe> way) {
        try {
            return way.apply(builder);
        } finally {
            tidyUp.run();
        }
    }
}
