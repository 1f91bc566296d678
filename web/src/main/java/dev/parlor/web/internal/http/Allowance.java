package dev.parlor.web.internal.http;

import dev.parlor.web.internal.table.Refusal;

/** A token bucket: a burst at once, and then a steady rate. */
final class Allowance {
    private final double perSecond;
    private final double burst;
    private double left;
    private long countedAt = System.nanoTime();

    Allowance(double perSecond, double burst) {
        this.perSecond = perSecond;
        this.burst = burst;
        left = burst;
    }

    synchronized void spend(String what) {
        refill();
        if (left < 1) {
            throw Refusal.Code.TOO_MANY.because("Too many " + what + ". Wait a moment.");
        }
        left--;
    }

    synchronized void refund() {
        left++;
    }

    synchronized boolean isUntouched() {
        refill();
        return left >= burst;
    }

    private void refill() {
        long now = System.nanoTime();
        left = Math.min(burst, left + (now - countedAt) * perSecond / 1e9);
        countedAt = now;
    }
}
