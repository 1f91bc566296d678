package dev.parlor.referee.internal;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A program and all that it started.
 *
 * <p>A child whose parent has died is nobody's descendant. So each tree also carries a mark in its environment, by
 * which such strays are found where the system shows environments, as Linux does.
 */
final class ProcessTree {
    static final String MARK_VARIABLE = "PARLOR_SEAT";
    private static final String MARK_PREFIX = ProcessHandle.current().pid() + "-" + System.currentTimeMillis() + "-";
    private static final AtomicLong STARTED = new AtomicLong();
    private static final Set<ProcessTree> LIVING = ConcurrentHashMap.newKeySet();
    private static final int MOST_SWEEPS = 20;

    private final Process root;
    private final String mark;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    private ProcessTree(Process root, String mark) {
        this.root = root;
        this.mark = mark;
    }

    static ProcessTree start(ProcessBuilder builder) throws IOException {
        String value = MARK_PREFIX + STARTED.incrementAndGet();
        builder.environment().put(MARK_VARIABLE, value);
        ProcessTree tree = new ProcessTree(builder.start(), MARK_VARIABLE + "=" + value + "\0");
        LIVING.add(tree);
        return tree;
    }

    static void killAll() {
        LIVING.forEach(ProcessTree::kill);
    }

    Process root() {
        return root;
    }

    /** Remembers the children while their parents are still there to show whose they are. */
    void noteDescendants() {
        if (root.isAlive()) {
            descendants.addAll(ProcessTable.descendants(root.toHandle()));
        }
    }

    synchronized void kill() {
        if (!LIVING.contains(this)) {
            return;
        }
        noteDescendants();
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        // A process may start another between being found and being killed.
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> strays = ProcessTable.withEnvironment(environment -> environment.contains(mark));
            if (strays.isEmpty()) {
                break;
            }
            strays.forEach(ProcessHandle::destroyForcibly);
        }
        LIVING.remove(this);
        // This closes the pipes, which waits for any write that is stuck in one.
        Threads.run(root::destroyForcibly);
    }
}
