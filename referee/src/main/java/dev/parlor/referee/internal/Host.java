package dev.parlor.referee.internal;

import dev.parlor.lobby.GameListener;

/** Whoever has a game refereed. Its monitor is the game's lock, so that it can keep state of its own in step. */
@FunctionalInterface
public interface Host extends GameListener {
    /** Called after each run of events, when the seats have been told and the next clock has been started. */
    default void settled() {}
}
