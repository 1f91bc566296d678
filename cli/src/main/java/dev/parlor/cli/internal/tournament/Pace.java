package dev.parlor.cli.internal.tournament;

import java.time.Duration;

/** Tells how far a run of games has got, and estimates the time left from its speed so far. */
public final class Pace {
    private final long began = System.nanoTime();
    private final int playedBefore;

    public Pace(int playedBefore) {
        this.playedBefore = playedBefore;
    }

    public String line(String things, int played, int scheduled) {
        String progress =
                played + " of " + scheduled + " " + things + " (" + 100L * played / Math.max(1, scheduled) + "%)";
        if (played == playedBefore) {
            return progress;
        }
        Duration each = Duration.ofNanos(System.nanoTime() - began).dividedBy(played - playedBefore);
        return progress + ", about " + words(each.multipliedBy(scheduled - played)) + " left";
    }

    public static String words(Duration time) {
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return time.toMinutes() > 1 ? time.toMinutes() + " min" : Math.max(1, time.toSeconds()) + " s";
    }
}
