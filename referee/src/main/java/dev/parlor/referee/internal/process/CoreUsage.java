package dev.parlor.referee.internal.process;

import dev.parlor.referee.internal.Cores;
import java.util.concurrent.TimeUnit;

/**
 * A reading of who has used a program's cores. The difference of two tells how much other work there was.
 *
 * @param busyMillis how long the cores have not been idle, all added up
 * @param departures see {@link ProcessTree#departures}
 */
record CoreUsage(long busyMillis, long programMillis, long parlorMillis, int departures) {
    /** {@code idleMillis} is how long the cores have been idle, all added up. */
    static CoreUsage of(ProcessTree tree, Cores cores, long idleMillis) {
        long allMillis = cores.ids().size() * TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
        return new CoreUsage(allMillis - idleMillis, tree.cpuMillis(), ProcessTable.parlorMillis(), tree.departures());
    }

    /**
     * The time on the cores that is sure not to have been the program's. If one of its processes has ended, none is:
     * the time of a process that nobody waits for is counted nowhere.
     */
    long othersMillisSince(CoreUsage earlier) {
        return departures == earlier.departures
                ? (busyMillis - earlier.busyMillis) - (programMillis - earlier.programMillis)
                : 0;
    }

    /** As {@link #othersMillisSince}, but without Parlor's own work, which a program can cause by flooding its output. */
    long outsidersMillisSince(CoreUsage earlier) {
        return Math.max(0, othersMillisSince(earlier) - (parlorMillis - earlier.parlorMillis));
    }
}
