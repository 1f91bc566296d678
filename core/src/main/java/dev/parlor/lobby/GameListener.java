package dev.parlor.lobby;

import dev.parlor.game.State;

/** Follows a game. It hears of each event before any player does, and it sees the secrets. */
@FunctionalInterface
public interface GameListener {
    /** Takes an event, and the state that it led to. */
    void on(Event event, State state);

    default GameListener andThen(GameListener next) {
        return (event, state) -> {
            on(event, state);
            next.on(event, state);
        };
    }
}
