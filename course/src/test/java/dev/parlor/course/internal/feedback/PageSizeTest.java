package dev.parlor.course.internal.feedback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.Replay;
import dev.parlor.record.internal.RecordLine;
import dev.parlor.record.internal.Recorder;
import dev.parlor.runner.internal.Finding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page stays under 5 MB, whatever a team's games hold. */
class PageSizeTest {
    private static final int LIMIT = 5_000_000;
    private static final int GAMES = 2_000;

    @ParameterizedTest
    @ValueSource(strings = {"laskermorris", "tricks"})
    void twoThousandGamesFullOfStderrFitWithForfeitsAndLossesFirst(String gameId) {
        Game game = TeamSeason.GAMES.named(gameId);
        // Each of these grows when it is escaped or encoded.
        String flood = "<\"\u0001é😀\n".repeat(100);
        List<Feedback.Game> games = IntStream.rangeClosed(1, GAMES)
                .mapToObj(number -> new Feedback.Game(
                        number,
                        number % 150 + flood,
                        game.seatNames().stream()
                                .map(seat -> number + "\"".repeat(70))
                                .toList(),
                        0,
                        number > GAMES - 20 ? 0 : 2,
                        1 / 3.0,
                        number > GAMES - 10 ? "crash" : null,
                        null))
                .toList();
        List<Integer> read = new ArrayList<>();

        String page = TeamSeason.page(
                games,
                number -> {
                    read.add(number);
                    return record(game, games.get(number - 1), flood);
                },
                flood.repeat(500));

        assertThat(page.getBytes(UTF_8).length).isLessThan(LIMIT);
        assertThat(page).contains("it has no replay of", "Your stderr is shortened", "of your 2000 games are listed");
        IntStream.rangeClosed(GAMES - 19, GAMES)
                .forEach(number -> assertThat(page).contains("{\"number\":" + number + ","));
        assertThat(read).hasSizeLessThan(400);
    }

    @Test
    void theLongestListsLeaveRoomForTheReplaysAndTheCode() {
        String flood = "\"".repeat(5_000);
        List<String> lines = Collections.nCopies(10_000, flood);
        List<Feedback.Game> games = IntStream.range(0, GAMES)
                .mapToObj(at -> new Feedback.Game(
                        1_000_000 + at, at % 100 + flood, List.of("ant", at + flood), 0, 1, 1 / 3.0, "crash", flood))
                .toList();
        Feedback.Mark mark = new Feedback.Mark(flood, java.math.BigDecimal.ONE, java.math.BigDecimal.TEN, flood);
        Feedback feedback = new Feedback(
                flood,
                flood,
                lines,
                mark.marks(),
                mark.most(),
                Collections.nCopies(1_000, mark),
                flood.repeat(100),
                lines,
                flood.repeat(100),
                Collections.nCopies(1_000, new Finding(true, "topic", List.of(flood), "")),
                lines,
                games,
                number -> "");
        int replaysCodeAndForfeits = 3_000_000 + 400_000 + 250_000;

        assertThat(FeedbackPage.html(feedback, TeamSeason.GAMES).getBytes(UTF_8).length)
                .isLessThan(LIMIT - replaysCodeAndForfeits);
    }

    /** Only a record whose first line has notes may have them on its moves. */
    private static boolean hasNotes(Event event) {
        return event instanceof Event.Started || (event instanceof Event.Moved moved && moved.seat() == 0);
    }

    /** Random moves, the team's with stderr. Running 2,000 games of programs would take minutes. */
    private static String record(Game game, Feedback.Game listed, String stderr) {
        Chance chance = Chance.seeded(listed.number());
        Replay replay = new Replay(game, Setup.draw(game, Map.of(), game.mostPlayers(), chance), game.seatNames());
        while (replay.result().isEmpty()) {
            List<String> moves = replay.state().openView().legalMoves();
            boolean forfeits = listed.forfeit() != null && replay.frames().size() == 9;
            replay.apply(
                    forfeits
                            ? new Event.Left(0, new Forfeit(Forfeit.Reason.CRASH, stderr, stderr))
                            : new Event.Moved(
                                    replay.state().turn(), moves.get(chance.below(moves.size())), Duration.ZERO));
        }
        Recorder recorder = new Recorder();
        return replay.frames().stream()
                .map(frame -> new RecordLine(
                        frame.event(), hasNotes(frame.event()) ? Map.of(RecordLine.STDERR, stderr) : Map.of()))
                .map(recorder::write)
                .collect(Collectors.joining("\n"));
    }
}
