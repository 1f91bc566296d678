package dev.parlor.course.internal.feedback;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Setup;
import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.runner.internal.Finding;
import dev.parlor.runner.internal.MatchSpec;
import dev.parlor.runner.internal.PlayedGame;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.Runner;
import dev.parlor.store.internal.StoredGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The refereed games of the team "ant", and the page that they give. */
final class TeamSeason {
    static final Games GAMES = Games.load(TeamSeason.class.getClassLoader());

    private static final TimeControl PATIENT = TimeControl.DEFAULT.withTimeout(Duration.ofMinutes(1));

    final List<Feedback.Game> games = new ArrayList<>();
    final List<String> records = new ArrayList<>();

    /** A shell script as a player. */
    static PlayerSpec script(String name, Path folder, String script) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve(name + ".sh"), script + "\ncat >/dev/null\n");
        return PlayerSpec.of(name, "sh " + name + ".sh").in(folder).withFilesFound(List.of());
    }

    static String page(List<Feedback.Game> games, IntFunction<String> records, String text) {
        return FeedbackPage.html(
                new Feedback(
                        text,
                        text,
                        List.of(text),
                        BigDecimal.ONE,
                        BigDecimal.TEN,
                        List.of(new Feedback.Mark(text, BigDecimal.ONE, BigDecimal.TEN, text)),
                        text,
                        List.of(text),
                        text,
                        List.of(new Finding(true, "topic", List.of(text), "")),
                        List.of(text),
                        games,
                        records),
                GAMES);
    }

    /** The page, and all that is compressed in it. */
    static String unpacked(String page) throws IOException {
        StringBuilder all = new StringBuilder(page);
        for (Matcher frames = Pattern.compile("\"frames\":\"(.*?)\"").matcher(page); frames.find(); ) {
            byte[] zipped = java.util.Base64.getDecoder().decode(frames.group(1));
            all.append(new String(
                    new java.util.zip.GZIPInputStream(new ByteArrayInputStream(zipped)).readAllBytes(), UTF_8));
        }
        return all.toString();
    }

    void play(String gameId, PlayerSpec... players) {
        Game game = GAMES.named(gameId);
        Chance chance = Chance.seeded(games.size());
        Setup setup = Setup.draw(game, Map.of(), players.length, chance);
        MatchSpec match = MatchSpec.of(game, setup, List.of(players), PATIENT, chance);
        PlayedGame played =
                new Runner(player -> Program.in(player.workingFolder(), player.command()), Cores.SHARED).play(match);
        int seat = match.names().indexOf("ant");
        StoredGame.SeatResult result = played.seatResult(seat, 0);
        records.add(played.record());
        games.add(new Feedback.Game(
                records.size(),
                "Tournament",
                match.names(),
                seat,
                result.points(),
                result.score(),
                result.forfeit(),
                null));
    }

    String page() {
        return page(games, number -> records.get(number - 1), "plain");
    }
}
