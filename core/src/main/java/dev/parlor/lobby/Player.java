package dev.parlor.lobby;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Somebody at a table. A player knows only its mediator, and never decides whether it may move. */
public class Player {
    private final String name;
    private final GameMediator mediator;
    private final List<String> log = new ArrayList<>();

    public Player(String name, GameMediator mediator) {
        this.name = requireNonNull(name, "name");
        this.mediator = requireNonNull(mediator, "mediator");
    }

    public String getName() {
        return name;
    }

    /** Hands the move to the mediator, and returns its answer. */
    public String makeMove(String move) {
        return mediator.play(this, move);
    }

    /** Hands a move to the mediator with the time that it took, and returns what came of it. */
    public MoveOutcome makeMove(String move, Duration took) {
        return mediator.submit(this, move, took);
    }

    /** Takes one line of news. Override it to pass the line on. */
    public void inform(String line) {
        log.add(line);
    }

    /** All that this player has been told, oldest first. */
    public List<String> log() {
        return List.copyOf(log);
    }
}
