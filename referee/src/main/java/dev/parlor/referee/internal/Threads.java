package dev.parlor.referee.internal;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The background threads that all games share. None of them keeps the JVM alive. */
public final class Threads {
    private static final ExecutorService POOL = Executors.newCachedThreadPool(named("io"));
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, named("timer"));

    static {
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private Threads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, "parlor-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Waits for a task, and throws what it threw. */
    public static <T> T resultOf(Future<T> task) throws InterruptedException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException aborted) {
                throw aborted;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    /** Runs a task that may block. */
    public static void run(Runnable task) {
        POOL.execute(task);
    }

    /** The task runs off the timer's own thread, so that one stuck game cannot stop the clocks of the others. */
    public static ScheduledFuture<?> after(Duration delay, Runnable task) {
        return TIMER.schedule(() -> run(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }
}
