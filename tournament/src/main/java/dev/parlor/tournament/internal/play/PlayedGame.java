package dev.parlor.tournament.internal.play;

import static dev.parlor.store.internal.StoredGame.SeatResult.DRAW;
import static dev.parlor.store.internal.StoredGame.SeatResult.WIN;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.RecordWriter;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Match;
import dev.parlor.store.internal.StoredGame;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;

/** A game that was played to its end. */
public record PlayedGame(List<Event> events, Result result, String record) {

    /**
     * Plays one game.
     *
     * @param seated in seat order
     * @param setupSeed decides the deal or the opening
     * @param botSeed decides the built-ins' choices
     * @throws InterruptedException if the game was aborted, and so must be charged to nobody
     */
    public static PlayedGame play(
            Game game, Conditions conditions, List<Competitor> seated, long setupSeed, long botSeed)
            throws InterruptedException {
        Chance seeds = Chance.seeded(botSeed);
        List<Entrant> entrants = seated.stream()
                .map(competitor -> competitor.entrant(seeds.nextLong()))
                .toList();
        Match match = new Match(
                game, conditions.setup(game, setupSeed), entrants, conditions.timeControl(), conditions.lenient());
        List<Event> events = new ArrayList<>();
        StringWriter record = new StringWriter();
        Result result = match.play(new RecordWriter(record).andThen((event, state) -> events.add(event)));
        if (result.isAborted()) {
            Thread.interrupted();
            throw new InterruptedException("the game was aborted");
        }
        return new PlayedGame(events, result, record.toString());
    }

    public Optional<Forfeit> forfeit(int seat) {
        return events.stream()
                .flatMap(event -> event instanceof Event.Left left && left.seat() == seat
                        ? Stream.of(left.forfeit())
                        : Stream.empty())
                .findFirst();
    }

    /** The moves that a seat made itself: those that the rules made for it after a forfeit are left out. */
    public List<Event.Moved> movesOf(int seat) {
        return events.stream()
                .takeWhile(event -> !(event instanceof Event.Left left && left.seat() == seat))
                .flatMap(event ->
                        event instanceof Event.Moved moved && moved.seat() == seat ? Stream.of(moved) : Stream.empty())
                .toList();
    }

    /** How a seat did, given which agent sat in it. */
    public StoredGame.SeatResult seatResult(int seat, int agent) {
        LongSummaryStatistics times =
                movesOf(seat).stream().mapToLong(move -> move.took().toMillis()).summaryStatistics();
        return new StoredGame.SeatResult(
                agent,
                points(seat),
                result.scores().get(seat),
                forfeit(seat).map(forfeit -> forfeit.reason().code()).orElse(null),
                (int) times.getCount(),
                times.getSum(),
                Math.max(0, times.getMax()));
    }

    private int points(int seat) {
        if (result.winners().contains(seat)) {
            return result.winners().size() == 1 ? WIN : DRAW;
        }
        return result.winners().isEmpty() && forfeit(seat).isEmpty() ? DRAW : 0;
    }
}
