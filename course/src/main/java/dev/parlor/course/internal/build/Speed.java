package dev.parlor.course.internal.build;

/** How long a player took in a trial: to start, and then for each move. */
public record Speed(long startMillis, double moveMillis) {
    /** The speed of a player that made no move. */
    public static final Speed UNKNOWN = new Speed(0, 0);
}
