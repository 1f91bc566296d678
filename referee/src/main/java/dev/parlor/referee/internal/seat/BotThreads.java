package dev.parlor.referee.internal.seat;

import dev.parlor.referee.internal.Threads;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Runs the thinking of built-in players. When one's move gives the turn to another, the same thread goes on to think for
 * that one, since waking a second thread costs more than a quick player's whole move.
 */
public final class BotThreads {
    private static final ThreadLocal<@Nullable Queue<Runnable>> WAITING = new ThreadLocal<>();

    private BotThreads() {}

    public static void execute(Runnable thought) {
        Queue<Runnable> waiting = WAITING.get();
        if (waiting == null) {
            Threads.run(() -> runFrom(thought));
        } else {
            waiting.add(thought);
        }
    }

    private static void runFrom(Runnable first) {
        Queue<Runnable> waiting = new ArrayDeque<>();
        WAITING.set(waiting);
        try {
            for (Runnable next = first; next != null; next = waiting.poll()) {
                // An interrupt that was meant for the last thought must not cut this one short.
                Thread.interrupted();
                next.run();
            }
        } finally {
            WAITING.remove();
        }
    }
}
