package dev.parlor.web.internal.table;

import dev.parlor.game.Game;
import dev.parlor.game.State;
import dev.parlor.game.View;
import dev.parlor.lobby.Event;
import dev.parlor.web.internal.api.Answers.TableView;
import dev.parlor.web.internal.api.Answers.Tail;
import dev.parlor.web.internal.api.GameJson;
import dev.parlor.web.internal.api.Message;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The connections to one table. Each is sent only what its visitor may know, and the game's snapshots in order. */
final class Watchers {
    private final Supplier<TableDetails> details;
    private final GameHistory history;
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
    private GameSnapshot shown = GameSnapshot.NOT_STARTED;

    Watchers(Supplier<TableDetails> details, GameHistory history) {
        this.details = details;
        this.history = history;
    }

    /** Sends the table to the newcomer. If that is a player, the others are told too, since it is no longer away. */
    synchronized void admit(Watcher watcher) {
        TableDetails table = details.get();
        int seat = table.seatOf(watcher.fingerprint);
        if (count(table, seat) >= (seat == TableDetails.NO_SEAT ? Limits.SPECTATORS : Limits.SOCKETS_PER_SEAT)) {
            throw Refusal.Code.TOO_MANY.because("This table has too many connections.");
        }
        watchers.add(watcher);
        send(seat == TableDetails.NO_SEAT ? List.of(watcher) : watchers);
    }

    void remove(Watcher watcher) {
        watchers.remove(watcher);
    }

    boolean isEmpty() {
        return watchers.isEmpty();
    }

    boolean hasAPlayer() {
        return watchers.stream().anyMatch(watcher -> details.get().mayBeArrangedBy(watcher.fingerprint));
    }

    void dropAll() {
        watchers.forEach(watcher -> watcher.sink.drop());
    }

    /** Sends the table as it is, after a change to its seats or its connections. */
    synchronized void publish() {
        send(watchers);
    }

    /** Sends each snapshot of the game that is new. */
    synchronized void publishGame() {
        for (GameSnapshot next = history.takeUnsent(); next != null; next = history.takeUnsent()) {
            shown = next;
            send(watchers);
        }
    }

    TableView view(Token token) {
        // In the other order, the last seat could be taken between the two reads, and the game shown with it open.
        GameSnapshot game = history.latest();
        return view(details.get(), game, token.fingerprint(), 0, 0);
    }

    private void send(List<Watcher> recipients) {
        TableDetails table = details.get();
        for (Watcher watcher : recipients) {
            TableView view = view(table, shown, watcher.fingerprint, watcher.logSent, watcher.linesSent);
            watcher.logSent += view.log().items().size();
            watcher.linesSent += view.lines().items().size();
            watcher.sink.send(new Message("table", view).text());
        }
    }

    private TableView view(TableDetails table, GameSnapshot game, String fingerprint, int logSent, int linesSent) {
        int seat = table.seatOf(fingerprint);
        List<Integer> away = IntStream.range(0, table.seats().size())
                .filter(other -> table.at(other).isVisitor() && count(table, other) == 0)
                .boxed()
                .toList();
        return new TableView(
                table.summary(game),
                game.number(),
                game.status() == TableStatus.PLAYING ? game.current().turn() : null,
                game.deadline().isPresent()
                        ? Math.max(
                                0, TimeUnit.NANOSECONDS.toMillis(game.deadline().getAsLong() - System.nanoTime()))
                        : null,
                away,
                table.rematch().isEmpty() ? null : table.rematch(),
                seat == TableDetails.NO_SEAT ? null : seat,
                table.mayBeArrangedBy(fingerprint),
                tail(game.log(), logSent, event -> entry(table.game(), game, event, seat)),
                tail(game.lines().getOrDefault(seat, List.of()), linesSent, line -> line),
                game.status() == TableStatus.WAITING ? null : board(table.game(), game.current(), seat));
    }

    private static GameJson.Board board(Game rules, State state, int seat) {
        View view = seat == TableDetails.NO_SEAT ? state.publicView() : state.view(seat);
        return GameJson.Board.of(rules, view, state.result().isEmpty());
    }

    private static GameJson.LogEntry entry(Game rules, GameSnapshot game, Event event, int viewer) {
        int actor = event instanceof Event.Moved moved ? moved.seat() : ((Event.Left) event).seat();
        boolean open = actor == viewer || game.status() == TableStatus.OVER;
        return GameJson.LogEntry.of(event, open || rules.presentation().hasOpenMoves(), open);
    }

    private static <T, R> Tail<R> tail(List<T> all, int from, Function<T, R> convert) {
        return new Tail<>(
                from, all.subList(from, all.size()).stream().map(convert).toList());
    }

    private long count(TableDetails table, int seat) {
        return watchers.stream()
                .filter(watcher -> table.seatOf(watcher.fingerprint) == seat)
                .count();
    }
}
