package dev.parlor.runner.internal;

import dev.parlor.referee.internal.Cores;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lends a machine's cores to games, in equal parts. Several threads may use it. */
public final class CorePool {
    private final List<Cores> parts;
    private final int[] borrowers;

    /** A part that is lent out. Closing it gives it back, once. */
    public final class Loan implements AutoCloseable {
        private final int part;
        private boolean isReturned;

        private Loan(int part) {
            this.part = part;
        }

        public Cores cores() {
            return parts.get(part);
        }

        @Override
        public void close() {
            synchronized (CorePool.this) {
                borrowers[part] -= isReturned ? 0 : 1;
                isReturned = true;
            }
        }
    }

    public CorePool(Cores cores, int partCount) {
        parts = cores.split(partCount);
        borrowers = new int[partCount];
    }

    /** Lends the part that the fewest games have. */
    public synchronized Loan borrow() {
        int part = IntStream.range(0, borrowers.length)
                .boxed()
                .min(Comparator.comparingInt(index -> borrowers[index]))
                .orElseThrow();
        borrowers[part]++;
        return new Loan(part);
    }
}
