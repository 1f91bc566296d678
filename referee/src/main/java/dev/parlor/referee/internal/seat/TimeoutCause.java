package dev.parlor.referee.internal.seat;

import dev.parlor.referee.internal.TimeControl;
import dev.parlor.referee.internal.process.CpuGuard;
import java.time.Duration;

/** What a program was doing when its time ran out. */
enum TimeoutCause {
    THINKING,
    IDLE,
    STARVED,
    STARTING,
    UNKNOWN;

    private static final String FLUSH = "A move must end with a newline, and be flushed.";
    private static final String STARTUP = "--startup (in a settings file, startup) gives a first move more time.";

    /** {@code isStarting} says that the program has neither moved nor read its first lines. */
    static TimeoutCause of(CpuGuard.Activity activity, Duration limit, boolean isStarting) {
        boolean wasBusy = 2 * activity.busyMillis() >= limit.toMillis();
        if (wasBusy && activity.isBusy() && activity.cpuMillis() < CpuGuard.FAIR_SHARE * activity.busyMillis()) {
            return STARVED;
        }
        return unstarved(activity, limit, isStarting);
    }

    /** The cause, given that no other work was to blame. */
    static TimeoutCause unstarved(CpuGuard.Activity activity, Duration limit, boolean isStarting) {
        if (isStarting) {
            return STARTING;
        }
        // A runtime's own threads wake now and then, so being busy at one instant proves little.
        boolean hasWorked = 10 * Math.max(activity.cpuMillis(), activity.busyMillis()) >= limit.toMillis();
        return activity.isBusy() && hasWorked ? THINKING : IDLE;
    }

    String explain(long cpuMillis, boolean isFirstMove) {
        String cpu = TimeControl.words(Duration.ofMillis(cpuMillis)) + " of CPU time";
        return switch (this) {
            case THINKING -> "It was still thinking, and had used " + cpu + "." + (isFirstMove ? " " + STARTUP : "");
            case IDLE -> "It was idle, having used " + cpu + ", so its move was probably not flushed. " + FLUSH;
            case STARVED ->
                "It was starved: other work on this machine left it only " + cpu
                        + ". That is a fault of the machine, so this result says nothing about the program.";
            case STARTING -> "It was still starting, and had not read its input. " + STARTUP;
            case UNKNOWN -> "Either it was still thinking, or its move was not sent. " + FLUSH;
        };
    }
}
