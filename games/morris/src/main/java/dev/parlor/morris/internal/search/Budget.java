package dev.parlor.morris.internal.search;

/** The time and nodes of one search, and the signal that stops all its threads. */
final class Budget {
    private final long started = System.nanoTime();
    private final Thread caller = Thread.currentThread();
    private final SearchLimits limits;
    private volatile boolean cancelled;

    Budget(SearchLimits limits) {
        this.limits = limits;
    }

    SearchLimits limits() {
        return limits;
    }

    void cancel() {
        cancelled = true;
    }

    /** How much of the time or the nodes has gone, whichever is more. */
    int percentUsed(long nodes) {
        double time = (double) (System.nanoTime() - started) / limits.nanos();
        return (int) (100 * Math.max(time, (double) nodes / limits.nodes()));
    }

    boolean isSpent(long nodes) {
        return cancelled
                || nodes >= limits.nodes()
                || System.nanoTime() - started >= limits.nanos()
                || caller.isInterrupted();
    }
}
