package dev.parlor.tournament.internal.play;

import dev.parlor.referee.internal.Threads;
import java.util.Iterator;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Plays several games at a time on this machine. */
public final class Lanes implements AutoCloseable {
    public static final int MOST = 256;

    private final int width;
    private final ExecutorService threads;

    /** Work that an interrupt aborts. */
    @FunctionalInterface
    public interface Job<I, T> {
        T run(I item) throws InterruptedException;
    }

    public Lanes(int width) {
        this.width = width;
        threads = Executors.newFixedThreadPool(width, Threads.named("game"));
    }

    /** A core for each program in a game, since a program may compile, collect garbage or think out of turn. */
    public static int bearable(int programsInAGame) {
        return Math.max(1, Runtime.getRuntime().availableProcessors() / Math.max(1, programsInAGame));
    }

    /**
     * Runs the job on each item, taking one only when a lane is free.
     *
     * @param goOn takes each result on the calling thread, and says whether more are wanted
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Each future comes back through take().
    public <I, T> void run(Iterator<I> items, Job<I, T> job, Predicate<T> goOn) throws InterruptedException {
        CompletionService<T> lanes = new ExecutorCompletionService<>(threads);
        int running = 0;
        do {
            for (; running < width && items.hasNext(); running++) {
                I item = items.next();
                lanes.submit(() -> job.run(item));
            }
        } while (running-- > 0 && goOn.test(resultOf(lanes.take())));
    }

    /** Aborts the games that are still running, and waits until their programs are gone. */
    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static <T> T resultOf(Future<T> job) throws InterruptedException {
        try {
            return job.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException aborted) {
                throw aborted;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }
}
