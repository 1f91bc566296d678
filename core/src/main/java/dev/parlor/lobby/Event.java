package dev.parlor.lobby;

import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import java.time.Duration;
import java.util.List;

/** Something that happened in a game. States, replays and standings are all derived from these. */
public sealed interface Event {
    /** The first event. The players are in seat order. */
    record Started(String game, Setup setup, List<String> players) implements Event {}

    /** A legal move, in canonical form. */
    record Moved(int seat, String move, Duration took) implements Event {}

    /** A seat forfeited or left. */
    record Left(int seat, Forfeit forfeit) implements Event {}

    /** The last event. */
    record Ended(Result result) implements Event {}
}
