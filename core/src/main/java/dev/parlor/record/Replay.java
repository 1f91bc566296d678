package dev.parlor.record;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.internal.Names;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import dev.parlor.record.internal.PastEvents;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game played again through a {@link GameSession}, with every state that it went through. */
public final class Replay {
    private final Game game;
    private final Setup setup;
    private final GameSession session;
    private final List<Player> seats = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();

    /** An event, and the state that it led to. */
    public record Frame(Event event, State state) {}

    /** Starts a game to which events can then be applied. */
    public Replay(Game game, Setup setup, List<String> players) {
        this.game = game;
        this.setup = setup;
        session = new GameSession(game, setup, (event, state) -> frames.add(new Frame(event, state)));
        players.forEach(name -> seats.add(new Player(Names.checked(name), session)));
        if (!seats.stream().allMatch(session::join) || !session.start()) {
            throw new BadInputException(game.id() + " is not a game for " + Text.count(players.size(), "player"));
        }
    }

    /**
     * Makes a move, a forfeit or an abort happen.
     *
     * @throws BadInputException with the reason, if the rules do not allow it here
     */
    public void apply(Event event) {
        PastEvents.apply(event, session, seats);
    }

    /** The same moves under other options, such as another scoring table. */
    public Replay withOptions(Map<String, String> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        Map<String, String> options = new HashMap<>(setup.options());
        options.putAll(changes);
        Replay again = new Replay(game, new Setup(Setup.of(game, options).options(), setup.chance()), players());
        while (again.frames.size() < frames.size() && again.result().isEmpty()) {
            again.apply(frames.get(again.frames.size()).event());
        }
        return again;
    }

    public Game game() {
        return game;
    }

    public Setup setup() {
        return setup;
    }

    /** The players' names, in seat order. */
    public List<String> players() {
        return seats.stream().map(Player::getName).toList();
    }

    /** Every event so far, from the start. */
    public List<Frame> frames() {
        return Collections.unmodifiableList(frames);
    }

    /** The latest state. */
    public State state() {
        return session.state().orElseThrow();
    }

    /** Empty if the events stop before the game does. */
    public Optional<Result> result() {
        return state().result();
    }
}
