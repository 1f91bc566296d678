package dev.parlor.course.internal.feedback;

import static dev.parlor.course.internal.feedback.TeamSeason.script;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.State;
import dev.parlor.record.RecordReader;
import dev.parlor.record.internal.CheckedRecord;
import dev.parlor.record.internal.RecordLine;
import dev.parlor.record.internal.Recorder;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a page says, and what it keeps to itself. */
class FeedbackPageTest {
    private static final PlayerSpec RANDOM = PlayerSpec.of("bee", "@random");

    private final TeamSeason season = new TeamSeason();

    @TempDir
    Path folder;

    @Test
    void aBrokenTeamGetsItsMarksAndTheCompilersWords() {
        String page = FeedbackPage.html(
                new Feedback(
                        "Games 101",
                        "ant",
                        List.of("Version 2"),
                        new BigDecimal("0.00"),
                        new BigDecimal("100.0"),
                        List.of(new Feedback.Mark("Late", new BigDecimal("-2.50"), BigDecimal.ZERO, "One day")),
                        "It does not build.",
                        List.of("Built with cc"),
                        "the first error\n" + "more\n".repeat(100_000) + "the verdict",
                        List.of(),
                        List.of("Went back to version 2"),
                        List.of(),
                        number -> ""),
                TeamSeason.GAMES);

        assertThat(page)
                .contains("<b>0</b> of 100", "<b>−2.5</b></p>", "One day", "It does not build.", "Built with cc")
                .contains("the first error", "The middle is left out", "the verdict", "Went back to version 2")
                .contains("default-src 'none'")
                .doesNotContain("<script", "Results", "Forfeits");
    }

    @Test
    void nothingPrivateOfAnotherTeamIsOnThePage() throws IOException {
        Needs.program("sh");
        PlayerSpec ant = script("ant", folder.resolve("own"), "read a; echo own-thought >&2; echo a1; read a; echo a2");
        PlayerSpec bee = script(
                        "SECRET-command",
                        folder.resolve("SECRET-folder"),
                        "read a; read a; echo SECRET-thought >&2; echo b1; read a; echo SECRET-last >&2; echo SECRET-output")
                .named("bee");
        season.play("tictactoe", ant, bee);
        // Here the game goes on after the forfeit.
        season.play("tricks", bee, PlayerSpec.of("ant", "@random"), RANDOM.named("cat"), RANDOM.named("doe"));
        season.records.set(1, withMachine(season.records.get(1), "SECRET-machine"));
        String[] secrets = {
            "SECRET-command",
            "SECRET-thought",
            "SECRET-last",
            "SECRET-output",
            "SECRET-machine",
            bee.files().digest()
        };
        assertThat(String.join("", season.records)).contains(secrets);

        assertThat(TeamSeason.unpacked(season.page()))
                .contains("own-thought", "\"left\":\"invalid\"")
                .doesNotContain(secrets)
                .doesNotContain("SECRET", folder.toString(), "could not be read");
    }

    @Test
    void aDamagedRecordIsCountedAndNotQuoted() {
        season.play("tictactoe", PlayerSpec.of("ant", "@random"), RANDOM);
        season.records.set(0, season.records.get(0).replace("\"event\":\"move\"", "\"event\":\"SECRET\""));

        assertThat(season.page())
                .contains("The record of 1 game could not be read.")
                .doesNotContain("SECRET");
    }

    @Test
    void repeatsOfAForfeitAreExplainedOnce() throws IOException {
        Needs.program("sh");
        for (String script : List.of(
                "read a; echo a1; read a; echo a1",
                "read a; echo b2; read a; echo b2",
                "read a; echo thinking",
                "read a; echo 'KeyError: 7' >&2; exit 1",
                "read a; echo 'KeyError: 8, a1 b2' >&2; exit 1",
                "read a; echo 'MemoryError' >&2; exit 1")) {
            season.play("tictactoe", script("ant", folder, script), RANDOM);
        }

        String page = season.page();
        String forfeits = page.substring(page.indexOf("id=\"forfeits\""), page.indexOf("id=\"findings\""));
        assertThat(forfeits)
                .containsSubsequence(
                        "Crashed <small>3 games", "KeyError: 7", "Seen in 2 games", "MemoryError", "Seen in 1 game")
                .containsSubsequence(
                        "Invalid move <small>3 games",
                        "must be a legal move",
                        "&quot;a1&quot; is not legal",
                        "Seen in 2 games",
                        "which is not a move")
                .doesNotContain("KeyError: 8", "&quot;b2&quot;");
    }

    @Test
    void theWorstMovesAreTheTeamsOwnAndComeFromItsLosses() {
        PlayerSpec strong = PlayerSpec.of("bee", "@champion:level=5");
        season.play("laskermorris", strong.named("ant"), RANDOM);
        for (int game = 0; game < 5; game++) {
            season.play("laskermorris", strong, PlayerSpec.of("ant", "@random"));
        }

        String page = season.page();
        List<java.util.regex.MatchResult> figures = Pattern.compile(
                        "<figure data-game=\"(\\d+)\" data-frame=\"(\\d+)\" data-better=\"(.*?)\"")
                .matcher(page)
                .results()
                .toList();
        assertThat(page).contains("quick review of 5 games");
        assertThat(figures).isNotEmpty().allSatisfy(figure -> {
            int game = Integer.parseInt(figure.group(1));
            State before = RecordReader.read(season.records.get(game - 1), TeamSeason.GAMES)
                    .frames()
                    .get(Integer.parseInt(figure.group(2)))
                    .state();
            assertThat(game).isGreaterThan(1);
            assertThat(before.turn()).isEqualTo(1);
            assertThat(before.openView().legalMoves()).contains(figure.group(3));
        });
    }

    @Test
    void usersTextStaysText() throws IOException {
        Needs.program("sh");
        String hostile = "</script><!--<img src=x>\u001b[2J\u0000\u202e\ud800";
        season.play(
                "tictactoe",
                script(
                        "ant",
                        folder,
                        "read a; printf '</script><img\\033[2J\\342\\200\\256' >&2; echo a1; read a; echo '<img>'"),
                RANDOM.named("<img>"));
        Feedback.Game game = new Feedback.Game(1, hostile, List.of("ant", hostile), 0, 0, 0, "invalid", hostile);

        String page = TeamSeason.page(List.of(game), number -> season.records.get(0), hostile);

        assertThat(page)
                .contains("&lt;/script&gt;", "\\x1b[2J\\x00\\u202e?")
                .doesNotContain("<img", "<!--", "\u001b", "\u0000", "\u202e");
        assertThat(page.split("</script>", -1)).hasSameSizeAs(page.split("<script", -1));
        assertThat(UTF_8.newEncoder().canEncode(page)).isTrue();
    }

    private static String withMachine(String record, String name) {
        List<RecordLine> lines = new ArrayList<>(new CheckedRecord(record, TeamSeason.GAMES).lines());
        Map<String, Object> notes = new HashMap<>(lines.get(0).notes());
        assertThat(notes.put(RecordLine.MACHINE, Map.of("name", name))).isNotNull();
        lines.set(0, new RecordLine(lines.get(0).event(), notes));
        return lines.stream().map(new Recorder()::write).collect(Collectors.joining("\n"));
    }
}
