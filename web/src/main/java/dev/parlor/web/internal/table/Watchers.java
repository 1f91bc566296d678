package dev.parlor.web.internal.table;

import dev.parlor.game.State;
import dev.parlor.game.View;
import dev.parlor.lobby.Event;
import dev.parlor.web.internal.api.Answers.TableSummary;
import dev.parlor.web.internal.api.Answers.TableView;
import dev.parlor.web.internal.api.Answers.Tail;
import dev.parlor.web.internal.api.GameJson;
import dev.parlor.web.internal.api.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The connections to one table. Each is sent only what its visitor may know. */
final class Watchers {
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();

    /** A table as it stands, secrets included. */
    record FullState(
            TableDetails details,
            GameHistory history,
            @Nullable Sitting sitting) {}

    /** The part of a message that is the same for every watcher, so that it is worked out once. */
    private record Common(
            TableSummary summary,
            @Nullable Integer turn,
            @Nullable Long millisLeft,
            List<Integer> away) {}

    void admit(Watcher watcher, TableDetails details) {
        int seat = details.seatOf(watcher.fingerprint);
        if (count(details, seat) >= (seat == TableDetails.NO_SEAT ? Limits.SPECTATORS : Limits.SOCKETS_PER_SEAT)) {
            throw Refusal.Code.TOO_MANY.because("This table has too many connections.");
        }
        watchers.add(watcher);
    }

    /** Unlike the other methods, this may be called without the table's lock. */
    void remove(Watcher watcher) {
        watchers.remove(watcher);
    }

    boolean isEmpty() {
        return watchers.isEmpty();
    }

    boolean hasAPlayer(TableDetails details) {
        return watchers.stream().anyMatch(watcher -> details.mayBeArrangedBy(watcher.fingerprint));
    }

    void dropAll() {
        watchers.forEach(watcher -> watcher.sink.drop());
    }

    void publish(FullState full) {
        Common common = common(full);
        watchers.forEach(watcher -> send(full, common, watcher));
    }

    void publishTo(Watcher watcher, FullState full) {
        send(full, common(full), watcher);
    }

    TableView snapshot(FullState full, Token token) {
        return view(full, common(full), token.fingerprint(), 0, 0);
    }

    private void send(FullState full, Common common, Watcher watcher) {
        TableView view = view(full, common, watcher.fingerprint, watcher.logSent, watcher.linesSent);
        watcher.logSent += view.log().items().size();
        watcher.linesSent += view.lines().items().size();
        watcher.sink.send(new Message("table", view).text());
    }

    private Common common(FullState full) {
        TableDetails details = full.details;
        boolean playing = full.history.status() == TableStatus.PLAYING;
        Optional<Duration> left = playing && full.sitting != null ? full.sitting.referee.timeLeft() : Optional.empty();
        List<Integer> away = IntStream.range(0, details.seats().size())
                .filter(seat -> details.at(seat).isVisitor() && count(details, seat) == 0)
                .boxed()
                .toList();
        return new Common(
                Listing.summarise(details, full.history),
                playing ? full.history.state().turn() : null,
                left.map(time -> Math.max(0, time.toMillis())).orElse(null),
                away);
    }

    private static TableView view(FullState full, Common common, String fingerprint, int logSent, int linesSent) {
        TableDetails details = full.details;
        int seat = details.seatOf(fingerprint);
        return new TableView(
                common.summary,
                full.history.number(),
                common.turn,
                common.millisLeft,
                common.away,
                details.rematch().isEmpty() ? null : details.rematch(),
                seat == TableDetails.NO_SEAT ? null : seat,
                details.mayBeArrangedBy(fingerprint),
                tail(full.history.log(), logSent, event -> entry(full, event, seat)),
                tail(lines(full, seat), linesSent, line -> line),
                full.history.status() == TableStatus.WAITING ? null : board(full, seat));
    }

    private static GameJson.Board board(FullState full, int seat) {
        State state = full.history.state();
        View view = seat == TableDetails.NO_SEAT ? state.publicView() : state.view(seat);
        return GameJson.Board.of(full.details.game(), view, state.result().isEmpty());
    }

    private static GameJson.LogEntry entry(FullState full, Event event, int viewer) {
        int actor = event instanceof Event.Moved moved ? moved.seat() : ((Event.Left) event).seat();
        boolean open = actor == viewer || full.history.status() == TableStatus.OVER;
        return GameJson.LogEntry.of(
                event, open || full.details.game().presentation().hasOpenMoves(), open);
    }

    private static List<String> lines(FullState full, int seat) {
        return seat == TableDetails.NO_SEAT || full.sitting == null
                ? List.of()
                : full.sitting.visitor(seat).lines();
    }

    private static <T, R> Tail<R> tail(List<T> all, int from, Function<T, R> convert) {
        return new Tail<>(
                from, all.subList(from, all.size()).stream().map(convert).toList());
    }

    private long count(TableDetails details, int seat) {
        return watchers.stream()
                .filter(watcher -> details.seatOf(watcher.fingerprint) == seat)
                .count();
    }
}
