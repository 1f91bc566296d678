package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.game.State;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.Replay;
import dev.parlor.referee.internal.Host;
import dev.parlor.referee.internal.Threads;
import dev.parlor.web.internal.api.Answers;
import dev.parlor.web.internal.api.Requests;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One table, from its first seat to its result. Its lock is also its referee's. Every change is stored before anyone
 * hears of it, and a table that cannot store one closes, so that the next request finds it as it was last stored.
 */
public final class Table implements Host {
    private final LobbyServices services;
    private final GameHistory history = new GameHistory();
    private final Watchers watchers = new Watchers();
    private volatile TableDetails details;
    private volatile Listing listing;
    private volatile boolean isClosed;
    private @Nullable Sitting sitting;
    private int linesStored;
    private long changedAt = System.nanoTime();

    Table(TableDetails details, LobbyServices services) {
        this.details = details;
        this.services = services;
        listing = Listing.of(details, history);
    }

    public String id() {
        return details.id();
    }

    public synchronized Answers.TableView snapshot(Token token) {
        requireOpen();
        return watchers.snapshot(full(), token);
    }

    /** Sends the table now, and after each change. Run the result to stop watching. */
    public synchronized Runnable watch(MessageSink sink, Token token) {
        requireOpen();
        Watcher watcher = new Watcher(sink, token);
        watchers.admit(watcher, details);
        if (details.seatOf(watcher.fingerprint) == TableDetails.NO_SEAT) {
            watchers.publishTo(watcher, full());
            return () -> watchers.remove(watcher);
        }
        publish();
        return () -> {
            watchers.remove(watcher);
            Threads.run(this::publish);
        };
    }

    /** Returns the token that holds the seat: the caller's own, if this table already knows it. */
    public synchronized Token join(Token known, Requests.Join request) {
        if (details.seatOf(known.fingerprint()) != TableDetails.NO_SEAT) {
            return known;
        }
        Token token = details.mayBeArrangedBy(known.fingerprint()) ? known : Token.fresh();
        arrange(SeatChanges.join(waiting(), request, token));
        return token;
    }

    public synchronized void fill(Token token, Requests.Fill request) {
        details.requireArranger(token);
        arrange(SeatChanges.fill(waiting(), request, services.catalogue));
    }

    public synchronized void start(Token token) {
        details.requireArranger(token);
        arrange(SeatChanges.startEarly(waiting()));
    }

    /** Gives up a seat before the start, and resigns after it. */
    public synchronized void leave(Token token) {
        requireOpen();
        if (history.status() != TableStatus.WAITING) {
            int seat = details.seatHeldBy(token);
            requireNonNull(sitting).referee.resign(seat);
            requireOpen();
            return;
        }
        details.requireArranger(token);
        TableDetails rest = details.without(token.fingerprint());
        if (rest.isDeserted()) {
            discard();
        } else {
            arrange(rest);
        }
    }

    /** Makes a move from the state with the given number, and returns once it is stored: false if it already was. */
    public synchronized boolean move(Token token, int number, String text) {
        int seat = details.seatHeldBy(token);
        String move = Text.escape(Text.tidy(text));
        if (move.isEmpty() || text.length() > Limits.MOVE_LENGTH) {
            throw new BadInputException("a move has 1 to " + Limits.MOVE_LENGTH + " characters");
        }
        if (!isClosed && history.repeats(number, seat, move)) {
            return false;
        }
        VisitorSeat visitor = playing(seat);
        if (number != history.number()) {
            throw Refusal.Code.STALE.because("The game is at state " + history.number() + ", not " + number + ".");
        }
        String refusal = visitor.say(move);
        requireOpen();
        if (number == history.number()) {
            throw Refusal.Code.ILLEGAL.because(refusal.isEmpty() ? "The referee did not accept that move." : refusal);
        }
        return true;
    }

    /** Forfeits a remote program that has crashed, or has written something that cannot be a move. */
    public synchronized void fail(Token token, Forfeit.Reason reason, String detail) {
        playing(details.seatHeldBy(token)).fail(reason, detail);
    }

    /** A record holds every secret of its game, so there is none until the game is over. */
    public synchronized String record() {
        require(TableStatus.OVER);
        return history.record();
    }

    @Override
    public synchronized void on(Event event, State state) {
        String line = history.add(event, state);
        if (history.lines() > linesStored) {
            services.store.append(id(), linesStored++, line, event instanceof Event.Ended);
        }
        changedAt = System.nanoTime();
    }

    @Override
    public synchronized void settled() {
        if (history.status() != listing.status()) {
            relist();
        }
        publish();
        if (history.number() >= Limits.MOVES && sitting != null) {
            sitting.referee.abort();
        }
    }

    Listing listing() {
        return listing;
    }

    boolean isClosed() {
        return isClosed;
    }

    public boolean isWatched() {
        return !watchers.isEmpty();
    }

    /** Stores new details, and starts the game if every seat is taken. */
    synchronized void arrange(TableDetails next) {
        Sitting seated = next.isFull()
                ? new Sitting(next, next.settings().draw(next.seats().size()), false, services, this)
                : null;
        try {
            save(next);
        } catch (RuntimeException e) {
            if (seated != null) {
                Threads.run(seated::close);
            }
            throw e;
        }
        if (seated == null) {
            relist();
            publish();
        } else {
            play(seated, List.of());
        }
    }

    /** Carries on from a stored record. */
    synchronized void resume(List<String> record) {
        if (!record.isEmpty()) {
            Replay replay = services.catalogue.replay(String.join("\n", record));
            linesStored = record.size();
            List<Event> past = replay.frames().stream().map(Replay.Frame::event).toList();
            play(new Sitting(details, replay.setup(), true, services, this), past);
        } else if (details.isFull()) {
            arrange(details);
        }
    }

    /** The details of a rematch that the caller, who must have played this game, has accepted. Nothing is opened. */
    synchronized TableDetails proposeRematch(Token token) {
        require(TableStatus.OVER);
        details.seatHeldBy(token);
        return SeatChanges.acceptRematch(details.forRematch(), token);
    }

    /** The id of the rematch's table, or the empty string. */
    String rematchId() {
        return details.rematch();
    }

    synchronized void announceRematch(String nextId) {
        requireOpen();
        save(details.followedBy(nextId));
        publish();
    }

    /** At the table of a rematch, takes the seat that is kept for the caller. */
    synchronized void acceptRematch(Token token) {
        if (details.seatOf(token.fingerprint()) == TableDetails.NO_SEAT) {
            arrange(SeatChanges.acceptRematch(waiting(), token));
        }
    }

    /** A waiting table that has been idle for too long vanishes, and a game is aborted. */
    synchronized void expire(long now) {
        Duration limit = watchers.hasAPlayer(details) ? services.limits.idle() : services.limits.unattended();
        if (isClosed || now - changedAt < limit.toNanos()) {
            return;
        }
        if (history.status() == TableStatus.WAITING) {
            discard();
        } else if (sitting != null) {
            sitting.referee.abort();
        }
    }

    /** Takes the table out of memory. What is stored stays. */
    synchronized void close() {
        isClosed = true;
        services.revision.incrementAndGet();
        watchers.dropAll();
    }

    /** Closes the table, and waits for its programs to exit. */
    void shutDown() {
        Sitting seated;
        synchronized (this) {
            close();
            seated = sitting;
        }
        if (seated != null) {
            seated.close();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback itself deals with a failure.
    private void play(Sitting seated, List<Event> past) {
        sitting = seated;
        seated.referee.start(past).whenComplete((result, failure) -> {
            if (failure != null && !isClosed) {
                FailureLog.add("The game at table " + id() + " failed", failure);
                close();
            }
            Threads.run(seated::close);
        });
        if (seated.isBroken()) {
            seated.referee.abort();
        }
        requireOpen();
    }

    private void save(TableDetails next) {
        services.store.save(next.id(), StoredTable.write(next));
        details = next;
        changedAt = System.nanoTime();
    }

    private void discard() {
        services.store.delete(id());
        close();
    }

    private synchronized void publish() {
        if (!isClosed) {
            watchers.publish(full());
        }
    }

    private void relist() {
        listing = Listing.of(details, history);
        services.revision.incrementAndGet();
    }

    private Watchers.FullState full() {
        return new Watchers.FullState(details, history, sitting);
    }

    private TableDetails waiting() {
        require(TableStatus.WAITING);
        return details;
    }

    private VisitorSeat playing(int seat) {
        require(TableStatus.PLAYING);
        if (history.hasLeft(seat)) {
            throw Refusal.Code.CONFLICT.because("You are out of this game.");
        }
        return requireNonNull(sitting).visitor(seat);
    }

    private void require(TableStatus status) {
        requireOpen();
        history.status().require(status);
    }

    private void requireOpen() {
        if (isClosed) {
            throw Refusal.Code.UNAVAILABLE.because("This table is not available just now. Try again.");
        }
    }
}
