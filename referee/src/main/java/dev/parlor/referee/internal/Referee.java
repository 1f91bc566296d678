package dev.parlor.referee.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.lobby.GameMediator;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the seats and the {@link GameSession}: it carries lines, runs the clock and rules on forfeits.
 *
 * <p>It has no thread. Whichever thread brings a move also carries it to the next seat, under the host's lock,
 * because each hand-over between threads would cost more than all the rest of the work.
 */
public final class Referee {
    private final Match match;
    private final Host host;
    private final GameSession session;
    private final List<Place> places = new ArrayList<>();
    private final Clock clock = new Clock(this::alarm);
    private final CompletableFuture<Result> result = new CompletableFuture<>();
    private int events;

    private Referee(Match match, Host host) {
        this.match = match;
        this.host = host;
        session = new GameSession(match.game(), match.setup(), host.andThen((event, state) -> events++));
    }

    /**
     * Seats the entrants. The caller must {@link #close} the referee.
     *
     * @param thinker where built-in players think
     * @throws BadInputException if an entrant cannot be started
     */
    public static Referee open(Match match, ExecutorService thinker, Host host) {
        Referee referee = new Referee(match, host);
        Entrant.Table table = new Entrant.Table(match.game(), match.lenient(), thinker);
        try {
            for (Entrant entrant : match.entrants()) {
                referee.places.add(
                        referee.new Place(entrant.name(), entrant.seating().open(table)));
            }
        } catch (RuntimeException | Error e) {
            referee.close();
            throw e;
        }
        return referee;
    }

    /**
     * Starts the game, and returns at once.
     *
     * @param past the events of an interrupted game, which the host and the seats hear again; or else none
     */
    public CompletableFuture<Result> start(List<Event> past) {
        act(() -> {
            places.forEach(session::join);
            session.start();
            while (events < past.size()) {
                repeat(past.get(events));
            }
            clock.restart();
            places.forEach(place -> place.seat.begin(place));
            carryOn();
        });
        return result;
    }

    /** Takes a seat out of the game, whether or not it is due. */
    public void resign(int seat) {
        act(() -> {
            if (!places.get(seat).isOut) {
                forfeit(places.get(seat), Forfeit.Reason.LEFT, "");
            }
        });
    }

    public void abort() {
        act(() -> {
            session.abort();
            carryOn();
        });
    }

    /** The time that the seat which is due still has, without the grace. Empty if no clock is running. */
    public Optional<Duration> timeLeft() {
        synchronized (host) {
            return clock.left().map(left -> left.minus(match.timeControl().grace()));
        }
    }

    /** Stops a game that is still going, with no event, and returns when all that the seats started is gone. */
    public void close() {
        synchronized (host) {
            clock.stop();
            result.cancel(false);
        }
        places.forEach(place -> place.seat.close());
    }

    /** Runs one step of a game that is still going. A failure of the rules or the host goes to whoever waits. */
    private void act(Runnable step) {
        synchronized (host) {
            try {
                if (!result.isDone()) {
                    step.run();
                    host.settled();
                }
            } catch (RuntimeException | Error e) {
                clock.stop();
                result.completeExceptionally(e);
            }
        }
    }

    private void repeat(Event event) {
        int before = events;
        if (event instanceof Event.Moved moved) {
            session.play(places.get(moved.seat()), moved.move(), moved.took());
        } else if (event instanceof Event.Left left) {
            places.get(left.seat()).isOut = true;
            session.forfeit(places.get(left.seat()), left.forfeit());
        } else {
            session.abort();
        }
        if (events == before) {
            throw new IllegalArgumentException("the rules do not allow " + event);
        }
    }

    private void hear(Place place, String line, long at) {
        if (place != due() && place.seat.isPerson()) {
            place.seat.refuse("It is not your turn.");
        } else if (place != due() || clock.isBeforeTurn(at)) {
            if (match.game().looksLikeMove(line)) {
                forfeit(place, Forfeit.Reason.OUT_OF_ORDER, Rulings.outOfOrder(line));
            } else {
                // Stray text will be read as the next answer, so it counts only if the game gets that far.
                fault(place, Forfeit.Reason.INVALID, Rulings.strayText(line));
            }
        } else if (clock.isLate(at)) {
            forfeit(place, Forfeit.Reason.TIMEOUT, silence());
        } else if (session.play(place, line, clock.elapsedAt(at)).equals(GameMediator.OK)) {
            place.hasMoved = true;
            clock.restart();
            carryOn();
        } else if (place.seat.isPerson()) {
            place.seat.refuse(Rulings.illegal(state(), line));
            ask(place);
        } else {
            forfeit(place, Forfeit.Reason.INVALID, Rulings.invalid(match.game(), state(), line));
        }
    }

    private void fault(Place place, Forfeit.Reason reason, String detail) {
        place.fault = new Forfeit(reason, detail, "");
        if (place == due()) {
            forfeit(place, reason, detail);
        }
    }

    private void alarm() {
        act(() -> {
            if (clock.hasRunOut()) {
                Optional<String> death = due().seat.death();
                Forfeit.Reason reason = death.isPresent() ? Forfeit.Reason.CRASH : Forfeit.Reason.TIMEOUT;
                forfeit(due(), reason, death.orElse(silence()));
            }
        });
    }

    private String silence() {
        return due().seat.isPerson() ? "" : Rulings.silence(clock.limit());
    }

    private void forfeit(Place place, Forfeit.Reason reason, String detail) {
        if (Shutdown.isUnderWay()) {
            // The signal that is stopping us has most likely hit the program too.
            abort();
            return;
        }
        boolean wasDue = place == due();
        place.isOut = true;
        session.forfeit(place, new Forfeit(reason, detail, place.seat.stderr()));
        boolean goesOn = state().result().isEmpty();
        if (goesOn) {
            place.dismiss("END: " + place.getName() + " LOSES! " + reason.words());
        }
        if (wasDue || !goesOn) {
            clock.restart();
            carryOn();
        }
    }

    /** Sends out the news, and then either ends the game or gives the next seat its turn. */
    private void carryOn() {
        places.forEach(Place::deliver);
        Optional<Result> ending = state().result();
        if (ending.isPresent()) {
            clock.stop();
            places.forEach(place -> place.dismiss(ending.get().endLine()));
            result.complete(ending.get());
        } else if (due().fault != null) {
            Forfeit fault = requireNonNull(due().fault);
            forfeit(due(), fault.reason(), fault.detail());
        } else {
            ask(due());
        }
    }

    private void ask(Place place) {
        Duration allowance = match.timeControl().allowance(!place.hasMoved);
        if (place.seat.hasClock()) {
            clock.setLimit(allowance.plus(match.timeControl().grace()));
        }
        place.seat.ask(state().view(state().turn()), allowance);
    }

    private State state() {
        return session.state().orElseThrow();
    }

    private Place due() {
        return places.get(state().turn());
    }

    /** A seat as the session knows it. News waits here until the clock has been started. */
    private final class Place extends Player implements Seat.Voice {
        private final Seat seat;
        private final List<String> news = new ArrayList<>();
        private @Nullable Forfeit fault;
        private boolean hasMoved;
        private boolean isOut;
        private boolean isDismissed;

        Place(String name, Seat seat) {
            super(name, session);
            this.seat = seat;
        }

        @Override
        public void inform(String line) {
            news.add(line);
        }

        @Override
        public boolean say(String line, long at) {
            synchronized (host) {
                if (isHeard()) {
                    act(() -> hear(this, line, at));
                }
                return isHeard();
            }
        }

        @Override
        public void fail(Forfeit.Reason reason, String detail) {
            synchronized (host) {
                if (isHeard()) {
                    act(() -> fault(this, reason, detail));
                }
            }
        }

        private boolean isHeard() {
            return !isOut && fault == null && !result.isDone();
        }

        private void deliver() {
            if (!news.isEmpty()) {
                seat.tell(List.copyOf(news));
                news.clear();
            }
        }

        private void dismiss(String endLine) {
            if (!isDismissed) {
                isDismissed = true;
                seat.dismiss(endLine);
            }
        }
    }
}
