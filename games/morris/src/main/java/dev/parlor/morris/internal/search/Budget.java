package dev.parlor.morris.internal.search;

/** The time and nodes of one search, and the signal that stops all its threads. */
final class Budget {
    private final long started = System.nanoTime();
    private final Thread caller = Thread.currentThread();
    private final Limits limits;
    private volatile boolean cancelled;

    Budget(Limits limits) {
        this.limits = limits;
    }

    Limits limits() {
        return limits;
    }

    void cancel() {
        cancelled = true;
    }

    boolean isSpent(long nodes) {
        return cancelled
                || nodes >= limits.nodes()
                || System.nanoTime() - started >= limits.nanos()
                || caller.isInterrupted();
    }
}
