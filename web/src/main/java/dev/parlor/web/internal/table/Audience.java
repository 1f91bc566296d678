package dev.parlor.web.internal.table;

import dev.parlor.game.State;
import dev.parlor.game.View;
import dev.parlor.lobby.Event;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Those who are connected to one table. It tells each of them what that one may know, and nothing else. */
final class Audience {
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();

    /** A table as it stands, secrets included. */
    record Scene(Sheet sheet, Journal journal, @Nullable Sitting sitting) {}

    void admit(Watcher watcher, Sheet sheet) {
        int seat = sheet.seatOf(watcher.fingerprint);
        if (count(sheet, seat) >= (seat == Sheet.NO_SEAT ? Limits.SPECTATORS : Limits.SOCKETS_PER_SEAT)) {
            throw Refusal.Code.TOO_MANY.because("This table has too many connections.");
        }
        watchers.add(watcher);
    }

    /** It needs no lock. */
    void remove(Watcher watcher) {
        watchers.remove(watcher);
    }

    boolean isEmpty() {
        return watchers.isEmpty();
    }

    boolean hasAPlayer(Sheet sheet) {
        return watchers.stream().anyMatch(watcher -> sheet.mayBeArrangedBy(watcher.fingerprint));
    }

    void dropAll() {
        watchers.forEach(watcher -> watcher.channel.drop());
    }

    void publish(Scene scene) {
        Fields common = common(scene);
        watchers.forEach(watcher -> send(scene, common, watcher));
    }

    void publishTo(Watcher watcher, Scene scene) {
        send(scene, common(scene), watcher);
    }

    Fields snapshot(Scene scene, Token token) {
        return own(scene, token.fingerprint(), 0, 0).withAll(common(scene));
    }

    private void send(Scene scene, Fields common, Watcher watcher) {
        Fields own = own(scene, watcher.fingerprint, watcher.logSent, watcher.linesSent);
        watcher.logSent = scene.journal.log().size();
        watcher.linesSent =
                lines(scene, scene.sheet.seatOf(watcher.fingerprint)).size();
        watcher.channel.send(
                Fields.message("table").withAll(common).withAll(own).text());
    }

    private Fields common(Scene scene) {
        Sheet sheet = scene.sheet;
        boolean playing = scene.journal.status() == Status.PLAYING;
        Optional<Duration> left =
                playing && scene.sitting != null ? scene.sitting.referee.timeLeft() : Optional.empty();
        List<Integer> away = IntStream.range(0, sheet.seats().size())
                .filter(seat -> sheet.at(seat).isVisitor() && count(sheet, seat) == 0)
                .boxed()
                .toList();
        return Listing.of(sheet, scene.journal)
                .json()
                .with("number", scene.journal.number())
                .with("turn", playing ? scene.journal.state().turn() : null)
                .with(
                        "millisLeft",
                        left.map(time -> Math.max(0, time.toMillis())).orElse(null))
                .with("away", away)
                .with("rematch", sheet.rematch().isEmpty() ? null : sheet.rematch());
    }

    private static Fields own(Scene scene, String fingerprint, int logSent, int linesSent) {
        int seat = scene.sheet.seatOf(fingerprint);
        Fields own = new Fields()
                .with("you", seat == Sheet.NO_SEAT ? null : seat)
                .with("mayArrange", scene.sheet.mayBeArrangedBy(fingerprint))
                .with("log", rest(scene.journal.log(), logSent, event -> entry(scene, event, seat)))
                .with("lines", rest(lines(scene, seat), linesSent, line -> line));
        if (scene.journal.status() == Status.WAITING) {
            return own;
        }
        State state = scene.journal.state();
        View view = seat == Sheet.NO_SEAT ? state.publicView() : state.view(seat);
        return own.with(
                "view", Shapes.view(scene.sheet.game(), view, state.result().isEmpty()));
    }

    private static Fields entry(Scene scene, Event event, int viewer) {
        int actor = event instanceof Event.Moved moved ? moved.seat() : ((Event.Left) event).seat();
        boolean open = actor == viewer || scene.journal.status() == Status.OVER;
        return Shapes.entry(event, open || scene.sheet.game().presentation().hasOpenMoves(), open);
    }

    private static List<String> lines(Scene scene, int seat) {
        return seat == Sheet.NO_SEAT || scene.sitting == null
                ? List.of()
                : scene.sitting.visitor(seat).lines();
    }

    private static <T> Fields rest(List<T> all, int from, Function<T, Object> shape) {
        return new Fields()
                .with("from", from)
                .with("items", all.subList(from, all.size()).stream().map(shape).toList());
    }

    private long count(Sheet sheet, int seat) {
        return watchers.stream()
                .filter(watcher -> sheet.seatOf(watcher.fingerprint) == seat)
                .count();
    }
}
