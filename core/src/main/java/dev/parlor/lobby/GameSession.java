package dev.parlor.lobby;

import dev.parlor.game.Rules;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.internal.FreeForm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the turn in one game. Every move, whoever makes it, goes through here. It is for one thread at a time. */
public final class GameSession implements GameMediator {
    private final Rules rules;
    private final Setup setup;
    private final GameListener listener;
    private final List<Player> present = new ArrayList<>();
    private List<Player> seats = List.of();
    private @Nullable State state;

    /** A free-form game: any text is a move, and the turn goes round in join order. */
    public GameSession() {
        this(new FreeForm(Integer.MAX_VALUE), Setup.NONE, (event, state) -> {});
    }

    /** A game under the given rules. Seats are taken in join order. */
    public GameSession(Rules rules, Setup setup, GameListener listener) {
        this.rules = rules;
        this.setup = setup;
        this.listener = listener;
    }

    public boolean join(Player player) {
        return state == null
                && present.size() < rules.mostPlayers()
                && !present.contains(player)
                && present.add(player);
    }

    public boolean start() {
        if (state != null || present.size() < rules.fewestPlayers()) {
            return false;
        }
        seats = List.copyOf(present);
        advance(new Event.Started(rules.id(), setup, names()), rules.start(setup, names()));
        return true;
    }

    @Override
    public String play(Player player, String move) {
        return play(player, move, Duration.ZERO);
    }

    /** As {@link #play(Player, String)}, with the time that the move took. */
    public String play(Player player, String move, Duration took) {
        return submit(player, move, took).answer();
    }

    @Override
    public MoveOutcome submit(Player player, String move, Duration took) {
        if (state == null) {
            return MoveOutcome.of(NOT_STARTED);
        }
        if (state.result().isPresent()) {
            return MoveOutcome.of(ENDED);
        }
        if (seats.indexOf(player) != state.turn()) {
            return MoveOutcome.of(NOT_YOUR_TURN);
        }
        Step<State> step = state.play(move);
        if (step instanceof Step.Illegal<State> illegal) {
            return new MoveOutcome(INVALID_MOVE, illegal.reason());
        }
        Step.Legal<State> legal = (Step.Legal<State>) step;
        advance(new Event.Moved(state.turn(), legal.move(), took), legal.next());
        return MoveOutcome.of(OK);
    }

    public boolean leave(Player player) {
        return forfeit(player, new Forfeit(Forfeit.Reason.LEFT, "", ""));
    }

    /** Takes a player out, for a reason. The game goes on if two or more remain and its rules allow that. */
    public boolean forfeit(Player player, Forfeit forfeit) {
        if (!present.remove(player)) {
            return false;
        }
        if (state != null && state.result().isEmpty()) {
            Event.Left left = new Event.Left(seats.indexOf(player), forfeit);
            List<Integer> remaining = present.stream().map(seats::indexOf).toList();
            Optional<State> onward = remaining.size() < 2 ? Optional.empty() : state.without(left.seat());
            advance(left, onward.orElse(CutShort.byForfeit(state, names(), remaining, left)));
        }
        return true;
    }

    /** Ends a running game with no winner and no loser. */
    public void abort() {
        if (state != null && state.result().isEmpty()) {
            state = CutShort.byAbort(state, seats.size());
            listener.on(new Event.Ended(state.result().orElseThrow()), state);
        }
    }

    /** The name of the player who is due, or {@code NONE} before the start and after the end. */
    public String currentTurn() {
        return state == null || state.result().isPresent()
                ? "NONE"
                : seats.get(state.turn()).getName();
    }

    public int playerCount() {
        return present.size();
    }

    /** The game as it stands, secrets included. Empty before the start. */
    public Optional<State> state() {
        return Optional.ofNullable(state);
    }

    private void advance(Event event, State next) {
        state = next;
        listener.on(event, next);
        if (!(event instanceof Event.Left)) {
            present.forEach(player -> next.news(seats.indexOf(player)).forEach(player::inform));
        }
        next.result()
                .ifPresentOrElse(
                        result -> listener.on(new Event.Ended(result), next),
                        () -> next.standInMove().ifPresent(move -> playStandIn(seats.get(next.turn()), move)));
    }

    /** Nobody else will move for a player who has left, so a refusal would leave the game waiting for ever. */
    private void playStandIn(Player absent, String move) {
        MoveOutcome outcome = submit(absent, move, Duration.ZERO);
        if (outcome.answer().equals(INVALID_MOVE)) {
            throw new IllegalStateException(
                    "the rules of " + rules.id() + " refuse their own stand-in move " + move + ": " + outcome.reason());
        }
    }

    private List<String> names() {
        return seats.stream().map(Player::getName).toList();
    }
}
