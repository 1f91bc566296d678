package dev.parlor.referee.internal.confinement;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.process.Executables;
import dev.parlor.referee.internal.process.Probe;
import dev.parlor.referee.internal.process.ProcessTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * A user that one program has to itself, where there are no namespaces. Whatever that user runs or leaves in a temporary
 * folder is then known to be the program's, however it hides.
 */
public final class SpareUser {
    /** Apart from those that bubblewrap's programs get, which are not checked for being free. */
    private static final int FIRST = 60_600;

    private static final int COUNT = 400;
    private static final int MOST_SWEEPS = 20;

    /** Run as the user, so that it can harm nobody else. One signal to all leaves no time to fork. */
    private static final String SWEEP = """
            kill -s KILL -- -1
            find /tmp /var/tmp /dev/shm /run/lock -mindepth 1 -maxdepth 1 -user "$0" \\
              -exec chmod -R u+rwX {} ';' -exec rm -rf {} ';'
            exit 0
            """;

    private static final Map<Integer, SpareUser> TAKEN = new ConcurrentHashMap<>();

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> TAKEN.values().forEach(SpareUser::release), "parlor-spare-users"));
    }

    private final int id;
    private boolean isReleased;

    private SpareUser(int id) {
        this.id = id;
    }

    /** Throws {@link BadInputException} unless programs can be run this way. */
    public static void requireAvailable() {
        String refusal = "cannot run programs as a spare user: ";
        if (!Restrictions.IS_ROOT) {
            throw new BadInputException(refusal + "Parlor is not running as root");
        }
        for (String tool : List.of("setpriv", "prlimit")) {
            if (Executables.find(tool, Path.of("/"), Executables.SYSTEM_PATH).isEmpty()) {
                throw new BadInputException(refusal + "this machine lacks " + tool + " (apt install util-linux)");
            }
        }
        SpareUser user = take();
        Probe nothing = new Enclosure(
                        new ProcessBuilder(user.command(Sandbox.Limits.DEFAULT, List.of("true"))), user::release)
                .probe(builder -> Probe.of(builder, Probe.PATIENCE));
        if (nothing.exitCode() != 0) {
            throw new BadInputException(refusal + Text.escape(Text.tidy(nothing.output())));
        }
    }

    /** A user that has no process on this machine. */
    static SpareUser take() {
        Set<Integer> busy = Set.copyOf(usersByProcess().values());
        int start = ThreadLocalRandom.current().nextInt(COUNT);
        for (int step = 0; step < COUNT; step++) {
            SpareUser user = new SpareUser(FIRST + (start + step) % COUNT);
            if (!busy.contains(user.id) && TAKEN.putIfAbsent(user.id, user) == null) {
                return user;
            }
        }
        throw new BadInputException("all " + COUNT + " spare users are in use");
    }

    int id() {
        return id;
    }

    List<String> command(Sandbox.Limits limits, List<String> words) {
        return Stream.of(Restrictions.asUser(id), Restrictions.within(limits), words)
                .flatMap(List::stream)
                .toList();
    }

    /** Ends the user's processes and removes its temporary files. */
    synchronized void release() {
        boolean wasInterrupted = Thread.interrupted();
        // The program may kill the sweeper, which is its own user's, so its processes are also killed from here.
        for (int sweep = 0; sweep < MOST_SWEEPS && !isReleased; sweep++) {
            usersByProcess().forEach((pid, user) -> {
                if (user == id) {
                    ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
                }
            });
            List<String> command = new ArrayList<>(Restrictions.asUser(id));
            command.addAll(List.of("/bin/sh", "-c", SWEEP, Integer.toString(id)));
            ProcessBuilder sweeper = new ProcessBuilder(command).directory(new File("/"));
            sweeper.environment().clear();
            sweeper.environment().put("PATH", Executables.SYSTEM_PATH);
            isReleased = Probe.of(sweeper, Probe.PATIENCE).exitCode() == 0;
        }
        if (isReleased) {
            TAKEN.remove(id, this);
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static Map<Long, Integer> usersByProcess() {
        Map<Long, Integer> users = new HashMap<>();
        for (long pid : ProcessTable.all()) {
            ownerOf(Path.of("/proc/" + pid)).ifPresent(user -> users.put(pid, user));
        }
        return users;
    }

    private static Optional<Integer> ownerOf(Path process) {
        try {
            return Optional.of((Integer) Files.getAttribute(process, "unix:uid"));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
