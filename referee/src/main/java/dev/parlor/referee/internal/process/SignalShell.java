package dev.parlor.referee.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One small shell that stays beside Parlor on Linux, since Java cannot pause a process. It starts no commands, so that no
 * program's turn waits for one.
 *
 * <p>It also outlives a Parlor that is killed outright. It then finds its input closed, and kills every program that
 * was left, so that none stays paused or spinning.
 */
public final class SignalShell {
    private static final String SCRIPT = """
            trap '' HUP INT QUIT TERM
            while read -r verb pids; do
              case $verb in
                STOP | CONT) kill -s "$verb" $pids ;;
                watch) watched=$pids ;;
                exit) exit ;;
              esac
            done
            kill -s KILL $watched
            for sweep in 1 2 3; do
              kill -s KILL $(grep -l -s -F "$0" /proc/[0-9]*/environ | tr -c '0-9' ' ') || break
            done
            """;

    private static @Nullable Process shell;

    private SignalShell() {}

    static synchronized void start() {
        if (ProcessTable.IS_LINUX && (shell == null || !shell.isAlive())) {
            try {
                shell = builder(SCRIPT, ProcessTree.MARK_PREFIX, List.of()).start();
            } catch (IOException e) {
                throw new UncheckedIOException("cannot start /bin/sh", e);
            }
        }
    }

    /** A silent shell that runs a script, with nothing of Parlor's environment. {@code name} is its {@code $0}. */
    static ProcessBuilder builder(String script, String name, List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", script, name)
                .directory(new File("/"))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.command().addAll(arguments);
        builder.environment().clear();
        builder.environment().put("PATH", Executables.SYSTEM_PATH + ":" + Executables.userPath());
        return builder;
    }

    /** Ends the shell when Parlor has tidied up by itself. */
    public static synchronized void stop() {
        if (shell != null) {
            send("exit", List.of());
        }
    }

    static void pause(List<Long> pids) {
        send("STOP", pids);
    }

    static void resume(List<Long> pids) {
        send("CONT", pids);
    }

    /** Names all the processes to kill if Parlor dies, since one that has cleared its environment has no mark. */
    static void watch(List<Long> pids) {
        send("watch", pids);
    }

    private static synchronized void send(String order, List<Long> pids) {
        start();
        StringBuilder line = new StringBuilder(order);
        pids.forEach(pid -> line.append(' ').append(pid));
        try {
            OutputStream input = requireNonNull(shell).getOutputStream();
            input.write(line.append('\n').toString().getBytes(UTF_8));
            input.flush();
        } catch (IOException killedJustNow) {
            // The next order starts another shell, and the watchdog repeats what has not taken effect.
        }
    }
}
