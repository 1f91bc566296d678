package dev.parlor.referee.internal;

/** Follows what passes between the referee and one program. It is called from several threads. */
@FunctionalInterface
public interface TrafficListener {
    TrafficListener NONE = (channel, line) -> {};

    /** A program's standard streams. */
    enum Channel {
        INPUT,
        OUTPUT,
        ERROR
    }

    /** Takes one line, as it was written: escape it before showing it. */
    void on(Channel channel, String line);

    /** Takes the exit code of a program that ended without being killed. */
    default void exited(int code) {}
}
