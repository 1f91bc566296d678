package dev.parlor.referee.internal.process;

import dev.parlor.referee.internal.Cores;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Measures one program's processor time, and keeps it from taking any other's.
 *
 * <p>A program with cores of its own may think whenever it likes, until it leaves them. One that shares
 * its cores is paused between its turns, but only once it has shown that it works then. So a program that just waits
 * costs no signals, and a move that it writes out of turn is still seen to be out of turn.
 */
public final class CpuGuard {
    /** Enough for an interpreter to start, and to read the other seats' moves for a while. */
    private static final long MILLIS_ALLOWED_OUT_OF_TURN = 50;

    /** Until a program has run for this long, it may not have reached its own cores yet. */
    private static final long MILLIS_TO_SETTLE = 20;

    /** The system counts in steps of 10 ms, so reading more often than this would only slow quick games down. */
    private static final long READING_LIFETIME = Duration.ofMillis(5).toNanos();

    private final ProcessTree tree;
    private final Cores cores;
    private long cpuMillis;
    private long readAt = System.nanoTime();
    private long cpuAtTurnChange;
    private long millisOutOfTurn;
    private long busyNanos;
    private long inspectedAt = System.nanoTime();
    private int escapes;
    private boolean isDue;
    private boolean isPaused;
    private boolean isDismissed;

    /**
     * What a program has done with the turn that is running.
     *
     * @param busyMillis for how long it wanted the processor, whether or not it got it
     * @param isBusy whether it wants it now
     */
    public record Activity(long cpuMillis, long busyMillis, boolean isBusy) {}

    public CpuGuard(ProcessTree tree, Cores cores) {
        this.tree = tree;
        this.cores = cores;
        Watchdog.add(this);
    }

    public synchronized void beginTurn() {
        millisOutOfTurn += cpuSinceTurnChange();
        cpuAtTurnChange = cpuMillis;
        isDue = true;
        busyNanos = 0;
        inspectedAt = System.nanoTime();
        resume();
    }

    /** Returns the processor time of the turn, in milliseconds. */
    public synchronized long endTurn() {
        long used = cpuSinceTurnChange();
        cpuAtTurnChange = cpuMillis;
        isDue = false;
        if (mustWaitForItsTurn()) {
            pause();
        }
        return used;
    }

    /** Empty on a system that does not tell. */
    public Optional<Activity> activity() {
        if (!ProcessTable.IS_LINUX) {
            return Optional.empty();
        }
        boolean isBusy = !busyCores().isEmpty();
        synchronized (this) {
            return Optional.of(new Activity(cpuSinceTurnChange(), busyNanos / 1_000_000, isBusy));
        }
    }

    /** Lets the program run, so that it can read its last line and exit. */
    public synchronized void dismiss() {
        isDue = false;
        isDismissed = true;
        resume();
    }

    public void close() {
        Watchdog.remove(this);
    }

    /** One visit by the watchdog. Returns the program's processes. */
    List<Long> inspect() {
        Set<Integer> busyCores = busyCores();
        synchronized (this) {
            long now = System.nanoTime();
            busyNanos += busyCores.isEmpty() ? 0 : now - inspectedAt;
            inspectedAt = now;
            if (!cores.isShared() && !busyCores.isEmpty()) {
                restrain(!cores.ids().containsAll(busyCores));
            }
        }
        return tree.pids();
    }

    private void restrain(boolean hasEscaped) {
        cpuSinceTurnChange();
        if (hasEscaped && cpuMillis >= MILLIS_TO_SETTLE) {
            // It is paused meanwhile, or its threads would starve the commands that move them.
            pause();
            SignalShell.pin(tree.pids(), cores);
            // A library may choose cores for its threads once. A program that does so again means to.
            if (++escapes > 1) {
                SignalShell.demote(tree.pids());
            }
            if (isDue || isDismissed) {
                resume();
            }
        } else if (!isDue && mustWaitForItsTurn()) {
            if (isDismissed) {
                SignalShell.demote(tree.pids());
            } else {
                pause();
            }
        }
    }

    private boolean mustWaitForItsTurn() {
        if (cores.isShared()) {
            return false;
        }
        return escapes > 0
                || (!cores.isExclusive() && millisOutOfTurn + cpuSinceTurnChange() > MILLIS_ALLOWED_OUT_OF_TURN);
    }

    private void pause() {
        isPaused = true;
        SignalShell.pause(tree.pids());
    }

    private void resume() {
        if (isPaused) {
            isPaused = false;
            SignalShell.resume(tree.pids());
        }
    }

    private long cpuSinceTurnChange() {
        long now = System.nanoTime();
        if (now - readAt > READING_LIFETIME) {
            cpuMillis = tree.cpuMillis();
            readAt = now;
        }
        return Math.max(0, cpuMillis - cpuAtTurnChange);
    }

    private Set<Integer> busyCores() {
        tree.refresh();
        Set<Integer> busy = new HashSet<>();
        tree.pids().forEach(pid -> busy.addAll(ProcessTable.busyCores(pid)));
        return busy;
    }
}
