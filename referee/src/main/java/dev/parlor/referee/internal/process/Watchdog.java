package dev.parlor.referee.internal.process;

import dev.parlor.referee.internal.Threads;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The thread that looks in on every running program, many times a second. It sleeps while there is none. */
final class Watchdog {
    private static final long INTERVAL = Duration.ofMillis(25).toNanos();

    /** With many programs a round takes long, and the thread rests this many times as long to stay out of their way. */
    private static final int REST_FACTOR = 10;

    private static final long LONGEST_REST = Duration.ofMillis(100).toNanos();
    private static final int ROUNDS_PER_ORPHAN_SEARCH = 4;
    private static final Set<CpuGuard> GUARDS = ConcurrentHashMap.newKeySet();
    private static final Thread THREAD = Threads.named("watchdog").newThread(new Watchdog()::run);
    private static volatile boolean isIdle;

    private Set<Long> seen = Set.of();
    private List<Long> watched = List.of();

    static {
        if (ProcessTable.IS_LINUX) {
            THREAD.start();
        }
    }

    private Watchdog() {}

    static void add(CpuGuard guard) {
        GUARDS.add(guard);
        if (isIdle) {
            LockSupport.unpark(THREAD);
        }
    }

    static void remove(CpuGuard guard) {
        GUARDS.remove(guard);
    }

    private void run() {
        long cost = 0;
        for (long round = 1; ; round++) {
            isIdle = true;
            while (GUARDS.isEmpty() && watched.isEmpty()) {
                LockSupport.park();
            }
            isIdle = false;
            LockSupport.parkNanos(Math.max(INTERVAL, Math.min(REST_FACTOR * cost, LONGEST_REST)));
            long began = System.nanoTime();
            try {
                inspectAll(round % ROUNDS_PER_ORPHAN_SEARCH == 0);
            } catch (UncheckedIOException noShellJustNow) {
                // The machine is out of processes or memory. The next round tries again.
            }
            cost = System.nanoTime() - began;
        }
    }

    private void inspectAll(boolean withOrphans) {
        if (withOrphans) {
            Set<Long> all = Set.copyOf(ProcessTable.all());
            all.stream().filter(pid -> !seen.contains(pid)).forEach(ProcessTree::adoptIfMarked);
            seen = all;
        }
        List<Long> pids = new ArrayList<>();
        GUARDS.forEach(guard -> pids.addAll(guard.inspect()));
        if (!pids.equals(watched)) {
            watched = pids;
            SignalShell.watch(pids);
        }
    }
}
