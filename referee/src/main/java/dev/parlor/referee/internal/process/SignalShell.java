package dev.parlor.referee.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.referee.internal.Cores;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One small shell that stays beside Parlor on Linux, since Java cannot pause a process or move it to other cores.
 *
 * <p>It also outlives a Parlor that is killed outright. It then finds its input closed, and kills every program that
 * was left, so that none stays paused or spinning.
 */
public final class SignalShell {
    private static final String SCRIPT = """
            trap '' HUP INT QUIT TERM
            while read -r verb cores pids; do
              case $verb in
                STOP | CONT) kill -s "$verb" $pids ;;
                pin) for pid in $pids; do taskset -a -p -c "$cores" "$pid"; done ;;
                demote) for pid in $pids; do chrt -a -i -p 0 "$pid"; done ;;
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
            ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", SCRIPT, ProcessTree.MARK_PREFIX)
                    .directory(new File("/"))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment().clear();
            builder.environment().put("PATH", Executables.SYSTEM_PATH + ":" + Executables.userPath());
            try {
                shell = builder.start();
            } catch (IOException e) {
                throw new UncheckedIOException("cannot start /bin/sh", e);
            }
        }
    }

    /** Ends the shell when Parlor has tidied up by itself. */
    public static synchronized void dismiss() {
        if (shell != null) {
            send("exit -", List.of());
        }
    }

    static void pause(List<Long> pids) {
        send("STOP -", pids);
    }

    static void resume(List<Long> pids) {
        send("CONT -", pids);
    }

    static void pin(List<Long> pids, Cores cores) {
        send("pin " + Affinity.list(cores.ids()), pids);
    }

    /** From now on, these processes get only the processor time that no other wants. */
    static void demote(List<Long> pids) {
        send("demote -", pids);
    }

    /** Names all the processes to kill if Parlor dies, since one that has cleared its environment has no mark. */
    static void watch(List<Long> pids) {
        send("watch -", pids);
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
