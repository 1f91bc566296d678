package dev.parlor.referee.internal;

import dev.parlor.referee.internal.process.ProcessTree;
import dev.parlor.referee.internal.process.SignalShell;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Turns Ctrl-C and SIGTERM into an interrupt, and holds the JVM open while the interrupted work tidies up. */
public final class Shutdown {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Map<Thread, CountDownLatch> WORKING = new ConcurrentHashMap<>();
    private static volatile boolean underWay;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::windDown, "parlor-shutdown"));
        } catch (IllegalStateException alreadyShuttingDown) {
            underWay = true;
        }
    }

    private Shutdown() {}

    public static boolean isUnderWay() {
        return underWay;
    }

    /** Does work that ends soon after an interrupt. Calls may nest. */
    public static <T> T interruptibly(Supplier<T> work) {
        Thread thread = Thread.currentThread();
        CountDownLatch done = new CountDownLatch(1);
        WORKING.putIfAbsent(thread, done);
        try {
            if (underWay) {
                thread.interrupt();
            }
            return work.get();
        } finally {
            WORKING.remove(thread, done);
            done.countDown();
        }
    }

    private static void windDown() {
        underWay = true;
        WORKING.keySet().forEach(Thread::interrupt);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            for (CountDownLatch done : WORKING.values()) {
                if (!done.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    break;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // Work that is stuck, on a full pipe say, must still leave no program behind.
        ProcessTree.killAll();
        SignalShell.stop();
    }
}
