package dev.parlor.referee.internal;

import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import java.util.OptionalLong;

/** Follows a refereed game, secrets included. */
@FunctionalInterface
public interface RefereeListener {
    RefereeListener NONE = (event, state, recordLine) -> {};
    /** Takes an event before any seat hears of it, with its line of the record. The referee's lock is held. */
    void on(Event event, State state, String recordLine);

    /**
     * Called after each run of events, when the seats have been told. The referee's lock is still held.
     *
     * @param deadline when the seat that is due runs out of time, by {@link System#nanoTime}, if it has a clock
     */
    default void settled(OptionalLong deadline) {}

    /** Called after {@link #settled}, with no lock held, for work that takes other locks. */
    default void unlocked() {}

    /** A listener that tells the other one of everything first, and then this one. */
    default RefereeListener after(RefereeListener first) {
        RefereeListener second = this;
        return new RefereeListener() {
            @Override
            public void on(Event event, State state, String recordLine) {
                first.on(event, state, recordLine);
                second.on(event, state, recordLine);
            }

            @Override
            public void settled(OptionalLong deadline) {
                first.settled(deadline);
                second.settled(deadline);
            }

            @Override
            public void unlocked() {
                first.unlocked();
                second.unlocked();
            }
        };
    }
}
