package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.game.State;
import dev.parlor.internal.JsonObject;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.Replay;
import dev.parlor.referee.internal.Host;
import dev.parlor.referee.internal.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One table, from its first seat to its result. Its lock is also its referee's. Every change is stored before anyone
 * hears of it, and a table that cannot store one closes, so that the next request finds it as it was last stored.
 */
public final class Table implements Host {
    private final House house;
    private final Journal journal = new Journal();
    private final Audience audience = new Audience();
    private volatile Sheet sheet;
    private volatile Listing listing;
    private volatile boolean isClosed;
    private @Nullable Sitting sitting;
    private int linesStored;
    private long changedAt = System.nanoTime();

    Table(Sheet sheet, House house) {
        this.sheet = sheet;
        this.house = house;
        listing = Listing.of(sheet, journal);
    }

    public String id() {
        return sheet.id();
    }

    public synchronized Fields snapshot(Token token) {
        requireOpen();
        return audience.snapshot(scene(), token);
    }

    /** Sends the table now, and after each change. Returns what stops that. */
    public synchronized Runnable watch(Channel channel, Token token) {
        requireOpen();
        Watcher watcher = new Watcher(channel, token);
        audience.admit(watcher, sheet);
        if (sheet.seatOf(watcher.fingerprint) == Sheet.NO_SEAT) {
            audience.publishTo(watcher, scene());
            return () -> audience.remove(watcher);
        }
        publish();
        return () -> {
            audience.remove(watcher);
            Threads.run(this::publish);
        };
    }

    /** Returns the token that holds the seat: the caller's own, if this table already knows it. */
    public synchronized Token join(Token known, JsonObject request) {
        if (sheet.seatOf(known.fingerprint()) != Sheet.NO_SEAT) {
            return known;
        }
        Token token = sheet.mayBeArrangedBy(known.fingerprint()) ? known : Token.fresh();
        arrange(Arrangements.join(waiting(), request, token));
        return token;
    }

    public synchronized void fill(Token token, JsonObject request) {
        sheet.requireArranger(token);
        arrange(Arrangements.fill(waiting(), request, house.catalogue));
    }

    public synchronized void start(Token token) {
        sheet.requireArranger(token);
        arrange(Arrangements.startEarly(waiting()));
    }

    /** Gives up a seat before the start, and resigns after it. */
    public synchronized void leave(Token token) {
        requireOpen();
        if (journal.status() != Status.WAITING) {
            int seat = sheet.seatHeldBy(token);
            requireNonNull(sitting).referee.resign(seat);
            requireOpen();
            return;
        }
        sheet.requireArranger(token);
        Sheet rest = sheet.without(token.fingerprint());
        if (rest.isDeserted()) {
            discard();
        } else {
            arrange(rest);
        }
    }

    /** Makes a move from the state with the given number, and returns once it is stored: false if it already was. */
    public synchronized boolean move(Token token, int number, String text) {
        int seat = sheet.seatHeldBy(token);
        String move = Text.escape(Text.tidy(text));
        if (move.isEmpty() || text.length() > Limits.MOVE_LENGTH) {
            throw new BadInputException("a move has 1 to " + Limits.MOVE_LENGTH + " characters");
        }
        if (!isClosed && journal.repeats(number, seat, move)) {
            return false;
        }
        VisitorSeat visitor = playing(seat);
        if (number != journal.number()) {
            throw Refusal.Code.STALE.because("The game is at state " + journal.number() + ", not " + number + ".");
        }
        String refusal = visitor.say(move);
        requireOpen();
        if (number == journal.number()) {
            throw Refusal.Code.ILLEGAL.because(refusal.isEmpty() ? "The referee did not accept that move." : refusal);
        }
        return true;
    }

    /** Hears that a remote program has crashed, or written something that cannot be passed on. */
    public synchronized void fail(Token token, Forfeit.Reason reason, String detail) {
        playing(sheet.seatHeldBy(token)).fail(reason, detail);
    }

    /** A record holds every secret of its game, so there is none until the game is over. */
    public synchronized String record() {
        require(Status.OVER);
        return journal.record();
    }

    @Override
    public synchronized void on(Event event, State state) {
        String line = journal.add(event, state);
        if (journal.lines() > linesStored) {
            house.store.append(id(), linesStored++, line, event instanceof Event.Ended);
        }
        changedAt = System.nanoTime();
    }

    @Override
    public synchronized void settled() {
        if (journal.status() != listing.status()) {
            relist();
        }
        publish();
        if (journal.number() >= Limits.MOVES && sitting != null) {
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
        return !audience.isEmpty();
    }

    /** Takes a new sheet, and starts the game if every seat is taken. */
    synchronized void arrange(Sheet next) {
        Sitting seated =
                next.isFull() ? new Sitting(next, next.terms().draw(next.seats().size()), false, house, this) : null;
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
            Replay replay = house.catalogue.replay(String.join("\n", record));
            linesStored = record.size();
            List<Event> past = replay.frames().stream().map(Replay.Frame::event).toList();
            play(new Sitting(sheet, replay.setup(), true, house, this), past);
        } else if (sheet.isFull()) {
            arrange(sheet);
        }
    }

    /** Returns the table of the rematch, in which the caller has a seat. The first to ask has it opened. */
    synchronized Table rematch(Token token, Lobby lobby) {
        require(Status.OVER);
        sheet.seatHeldBy(token);
        Optional<Table> offered = sheet.rematch().isEmpty() ? Optional.empty() : lobby.find(sheet.rematch());
        if (offered.isPresent()) {
            offered.get().accept(token);
            return offered.get();
        }
        Table next = lobby.open(Arrangements.acceptRematch(sheet.forRematch(), token));
        save(sheet.followedBy(next.id()));
        publish();
        return next;
    }

    /** A waiting table that has been idle for too long vanishes, and a game is aborted. */
    synchronized void expire(long now) {
        Duration patience = audience.hasAPlayer(sheet) ? house.limits.idle() : house.limits.unattended();
        if (isClosed || now - changedAt < patience.toNanos()) {
            return;
        }
        if (journal.status() == Status.WAITING) {
            discard();
        } else if (sitting != null) {
            sitting.referee.abort();
        }
    }

    /** Takes the table out of memory. What is stored stays. */
    synchronized void close() {
        isClosed = true;
        house.revision.incrementAndGet();
        audience.dropAll();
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

    private synchronized void accept(Token token) {
        if (sheet.seatOf(token.fingerprint()) == Sheet.NO_SEAT) {
            arrange(Arrangements.acceptRematch(waiting(), token));
        }
    }

    private void save(Sheet next) {
        house.store.save(next.id(), next.stored());
        sheet = next;
        changedAt = System.nanoTime();
    }

    private void discard() {
        house.store.delete(id());
        close();
    }

    private synchronized void publish() {
        if (!isClosed) {
            audience.publish(scene());
        }
    }

    private void relist() {
        listing = Listing.of(sheet, journal);
        house.revision.incrementAndGet();
    }

    private Audience.Scene scene() {
        return new Audience.Scene(sheet, journal, sitting);
    }

    private Sheet waiting() {
        require(Status.WAITING);
        return sheet;
    }

    private VisitorSeat playing(int seat) {
        require(Status.PLAYING);
        if (journal.hasLeft(seat)) {
            throw Refusal.Code.CONFLICT.because("You are out of this game.");
        }
        return requireNonNull(sitting).visitor(seat);
    }

    private void require(Status status) {
        requireOpen();
        journal.status().require(status);
    }

    private void requireOpen() {
        if (isClosed) {
            throw Refusal.Code.UNAVAILABLE.because("This table is not available just now. Try again.");
        }
    }
}
