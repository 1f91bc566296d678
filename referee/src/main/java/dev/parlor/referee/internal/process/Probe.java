package dev.parlor.referee.internal.process;

import dev.parlor.internal.IoErrors;
import dev.parlor.referee.internal.TrafficListener;
import java.io.IOException;
import java.time.Duration;

/**
 * What a command did when it was run with no input, to find something out about this machine.
 *
 * @param output the end of its output and its standard error, together
 */
public record Probe(int exitCode, String output) {
    public static final Duration PATIENCE = Duration.ofSeconds(30);

    /** The exit code of a command that had to be killed. */
    public static final int STILL_RUNNING = -1;

    /** The exit codes by which shells and launchers say that a command could not be run, or was not found. */
    private static final int CANNOT_RUN = 126;

    private static final int NOT_FOUND = 127;

    public static Probe of(ProcessBuilder command, Duration patience) {
        ProcessTree tree;
        try {
            tree = ProcessTree.start(command.redirectErrorStream(true));
        } catch (IOException e) {
            return new Probe(NOT_FOUND, IoErrors.explain(e));
        }
        try {
            Process process = tree.root();
            new InputWriter(process.getOutputStream()).close();
            StderrReader output = new StderrReader(process.getInputStream(), TrafficListener.NONE);
            boolean hasExited = output.readUntilExit(process, patience);
            return new Probe(hasExited ? process.exitValue() : STILL_RUNNING, output.tail());
        } finally {
            tree.kill();
        }
    }

    public static boolean meansNotRun(int exitCode) {
        return exitCode == CANNOT_RUN || exitCode == NOT_FOUND;
    }
}
