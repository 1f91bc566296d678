package dev.parlor.referee.internal.process;

import dev.parlor.referee.internal.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A program and all that it started.
 *
 * <p>A child whose parent has died is nobody's descendant. So each tree also carries a mark in its environment, by
 * which such orphans are found where the system shows environments, as Linux does.
 */
public final class ProcessTree {
    private static final String MARK_VARIABLE = "PARLOR_SEAT";
    private static final String OWNER = ProcessHandle.current().pid() + "-" + System.currentTimeMillis() + "-";

    /** What the marks of all this Parlor's programs begin with. */
    static final String MARK_PREFIX = MARK_VARIABLE + "=" + OWNER;

    private static final AtomicLong STARTED = new AtomicLong();
    private static final Set<ProcessTree> LIVING = ConcurrentHashMap.newKeySet();
    private static final int MOST_SWEEPS = 20;

    /** Too short a time for the system to hand out every process id and come round again. */
    private static final long QUICK_GAME = Duration.ofMillis(500).toNanos();

    private final Process root;
    private final String mark;
    private final long startedAt = System.nanoTime();
    private final Map<Long, ProcessHandle> members = new ConcurrentHashMap<>();

    private final AtomicInteger departures = new AtomicInteger();

    private ProcessTree(Process root, String mark) {
        this.root = root;
        this.mark = mark;
        members.put(root.pid(), root.toHandle());
    }

    public static ProcessTree start(ProcessBuilder builder) throws IOException {
        long number = STARTED.incrementAndGet();
        builder.environment().put(MARK_VARIABLE, OWNER + number);
        SignalShell.start();
        ProcessTree tree = new ProcessTree(builder.start(), MARK_PREFIX + number + "\0");
        LIVING.add(tree);
        return tree;
    }

    public static void killAll() {
        LIVING.forEach(ProcessTree::kill);
    }

    /** Gives a process to the tree whose mark it carries, if there is one. */
    static void adoptIfMarked(long pid) {
        String environment = ProcessTable.environment(pid);
        LIVING.stream().filter(tree -> environment.contains(tree.mark)).forEach(tree -> tree.adopt(pid));
    }

    public Process root() {
        return root;
    }

    /** Looks for new children, while their parents are still there to show whose they are. */
    public void refresh() {
        if (members.values().removeIf(member -> !member.isAlive())) {
            departures.incrementAndGet();
        }
        Deque<ProcessHandle> parents = new ArrayDeque<>(members.values());
        while (!parents.isEmpty()) {
            ProcessTable.children(parents.remove())
                    .forEach(child -> adopt(child).ifPresent(parents::add));
        }
    }

    /** Whether the program has yet to read some of what it was sent. False if that is not known. */
    public boolean hasUnreadInput() {
        return ProcessTable.unreadInput(root.pid()) > 0;
    }

    public synchronized void kill() {
        if (!LIVING.contains(this)) {
            return;
        }
        refresh();
        members.values().forEach(ProcessHandle::destroyForcibly);
        // A process may start another between being found and being killed.
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            long oldest = oldestPossibleMember();
            List<Long> orphans = ProcessTable.all().stream()
                    .filter(pid -> pid >= oldest)
                    .filter(pid -> ProcessTable.environment(pid).contains(mark))
                    .toList();
            if (orphans.isEmpty()) {
                break;
            }
            orphans.forEach(pid -> ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly));
        }
        LIVING.remove(this);
        // This closes the pipes, which waits for any write that is stuck in one.
        Threads.run(root::destroyForcibly);
    }

    /** The processes as of the last {@link #refresh}. */
    List<Long> pids() {
        return List.copyOf(members.keySet());
    }

    /** Rises whenever a {@link #refresh} finds that a process has ended. */
    int departures() {
        return departures.get();
    }

    long cpuMillis() {
        return members.values().stream().mapToLong(ProcessTable::cpuMillis).sum();
    }

    /** Spares a quick game from reading every process's environment, since ids rise until they wrap round. */
    private long oldestPossibleMember() {
        return System.nanoTime() - startedAt < QUICK_GAME && ProcessTable.newestId() >= root.pid() ? root.pid() : 0;
    }

    /** Returns the process if it is new to the tree. */
    private Optional<ProcessHandle> adopt(long pid) {
        if (members.containsKey(pid)) {
            return Optional.empty();
        }
        Optional<ProcessHandle> found = ProcessHandle.of(pid);
        if (found.isEmpty()) {
            departures.incrementAndGet();
        }
        return found.filter(process -> members.putIfAbsent(pid, process) == null);
    }
}
