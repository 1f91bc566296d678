package dev.parlor.referee.internal.process;

import dev.parlor.referee.internal.Cores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps processes to certain cores, with Linux's {@code taskset}. */
public final class Affinity {
    private static final Optional<Path> TASKSET = ProcessTable.IS_LINUX
            ? Executables.find("taskset", Path.of("/"), Executables.SYSTEM_PATH + ":" + Executables.userPath())
            : Optional.empty();
    private static final Pattern ALLOWED = Pattern.compile("Cpus_allowed_list:\\s*(\\S+)");

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private Affinity() {}

    /** The cores that Parlor may hand out, or none if it cannot. The threads of one physical core are neighbours. */
    public static List<Integer> usableCores() {
        Matcher allowed = ALLOWED.matcher(ProcessTable.read("self/status"));
        if (TASKSET.isEmpty() || !allowed.find()) {
            return List.of();
        }
        List<Integer> cores = new ArrayList<>(parse(allowed.group(1)));
        Map<Integer, Integer> physical = new HashMap<>();
        cores.forEach(core -> physical.put(core, firstSibling(core)));
        cores.sort(Comparator.comparing(physical::get));
        // A container may have a quota of a few cores' time. One program could use it all up by running on many.
        int quota = Runtime.getRuntime().availableProcessors();
        if (quota >= cores.size()) {
            return cores;
        }
        int first = quota * ThreadLocalRandom.current().nextInt(cores.size() / quota);
        return cores.subList(first, first + quota);
    }

    /** The command that runs another on these cores. */
    public static List<String> command(Cores cores, List<String> words) {
        if (cores.isShared()) {
            return words;
        }
        return Stream.concat(Stream.of(TASKSET.orElseThrow().toString(), "-c", list(cores.ids())), words.stream())
                .toList();
    }

    /** Moves running processes to these cores, and waits until that is done. */
    static void pin(List<Long> pids, Cores cores) {
        runForEach("taskset -a -p -c " + list(cores.ids()), pids);
    }

    /** From now on, these processes get only the processor time that no other wants. It waits until that is so. */
    static void demote(List<Long> pids) {
        runForEach("chrt -a -i -p 0", pids);
    }

    private static void runForEach(String command, List<Long> pids) {
        List<String> arguments = pids.stream().map(String::valueOf).toList();
        try {
            Process shell = SignalShell.builder("for pid; do " + command + " \"$pid\"; done", "sh", arguments)
                    .start();
            shell.waitFor(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            shell.destroyForcibly();
        } catch (IOException outOfProcesses) {
            // The watchdog will see that nothing has changed, and try again.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String list(Collection<Integer> cores) {
        return cores.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** Reads a list such as {@code 0-3,8}. */
    private static List<Integer> parse(String list) {
        return Stream.of(list.strip().split(",", -1))
                .map(range -> range.split("-", -1))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .boxed())
                .toList();
    }

    private static int firstSibling(int core) {
        try {
            return parse(Files.readString(
                            Path.of("/sys/devices/system/cpu/cpu" + core, "topology/thread_siblings_list")))
                    .get(0);
        } catch (IOException notShown) {
            return core;
        }
    }
}
