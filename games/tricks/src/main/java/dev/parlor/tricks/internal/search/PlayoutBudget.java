package dev.parlor.tricks.internal.search;

import java.time.Duration;

/** The most that one move may cost. The search stops at whichever limit comes first. */
public record PlayoutBudget(long playouts, Duration time) {
    /** How many layouts the exact search can take on. Each costs up to about 20 playouts, or 0.1 ms. */
    int exactLayouts() {
        return (int) Math.min(2000, Math.min(playouts / 20, time.toMillis() * 10));
    }
}
