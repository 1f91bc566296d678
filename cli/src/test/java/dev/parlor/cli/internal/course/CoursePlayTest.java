package dev.parlor.cli.internal.course;

import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_A;
import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_B;
import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_C;
import static dev.parlor.cli.internal.course.SampleCourse.SCATTERED;
import static dev.parlor.cli.internal.course.SampleCourse.column;
import static dev.parlor.cli.internal.course.SampleCourse.player;
import static dev.parlor.cli.internal.course.SampleCourse.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.Json;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoursePlayTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aResubmissionOrALateTeamCostsOnlyItsOwnGames(int gamesPerPair) {
        SampleCourse sample = new SampleCourse(root, "games_per_pair = " + gamesPerPair).handInThree();
        sample.importAll();
        assertThat(sample.play()).isEqualTo(3 * gamesPerPair);
        assertThat(sample.play()).isZero();

        sample.handIn("bee_12", player(COLUMN_C)).importAll();
        assertThat(sample.play()).isEqualTo(2 * gamesPerPair);

        sample.handIn("aardvark_10", player(COLUMN_B)).importAll();
        assertThat(sample.run("play", "--dry-run").err()).contains(3 * gamesPerPair + " games to go: about ");
        assertThat(sample.play()).isEqualTo(3 * gamesPerPair);
        assertThat(sample.json("standings").number("games")).isEqualTo(6 * gamesPerPair);
    }

    @Test
    void withOneGameAPairEveryoneMovesFirstEquallyOften() {
        SampleCourse sample =
                new SampleCourse(root, "games_per_pair = 1\n[agents]\nx = '@random'\ny = '@random'").handInThree();
        sample.importAll();
        sample.play();

        Map<Object, Long> firsts = sample.json("games").objects("games").stream()
                .collect(Collectors.groupingBy(
                        game -> ((List<?>) game.toMap().get("players")).get(0), Collectors.counting()));

        assertThat(firsts)
                .hasSize(5)
                .allSatisfy((name, count) -> assertThat(count).isEqualTo(2));
    }

    @Test
    void moreGamesAPairKeepTheOldOnesAndAnotherClockKeepsThemAside() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        sample.importAll();
        sample.play();

        sample.configure("games_per_pair = 4");
        assertThat(sample.play()).isEqualTo(6);
        sample.configure("grace = 2");
        assertThat(sample.json("standings").number("games")).isZero();
        sample.configure("");
        assertThat(sample.play()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"swiss", "knockout", "groups"})
    void aFormatThatPairsByResultsSaysWhatMustBePlayedAgain(String format) {
        SampleCourse sample = new SampleCourse(root, "format = '" + format + "'")
                .handInThree()
                .handIn("dog_14", player(COLUMN_C));
        sample.importAll();
        sample.play();
        assertThat(sample.play()).isZero();

        sample.handIn("ant_11", player(SCATTERED)).importAll();
        Cli.Outcome again = sample.run("play", "--json");

        assertThat(again.err()).contains("the pairings follow from", "of round 1 must be played");
        assertThat(again.json().toMap()).containsEntry("finished", true);
        assertThat(again.json().number("played")).isLessThan(again.json().number("games"));
    }

    @Test
    void fourSeatTablesAreFilledAndEveryTeamIsDealtTheSameCardsForItsMarks() {
        SampleCourse sample = new SampleCourse(root, "");
        write(sample.folder.resolve("course.toml"), """
                game = "tricks"
                format = "round-robin"
                timeout = 60
                confine = false
                [[grading]]
                opponent = "@random"
                games = 4
                needs = 0
                marks = 1
                """);
        String firstCard = """
                import sys

                for line in sys.stdin:
                    if line.startswith("turn"):
                        print(line.split()[1], flush=True)
                """;
        sample.handIn("ant_11", firstCard).handIn("bee_12", firstCard).importAll();

        assertThat(sample.play()).isEqualTo(4 + 2 * 4);
        assertThat(sample.play()).isZero();
        assertThat(gradingMoves(sample, "ant"))
                .hasSize(4)
                .doesNotHaveDuplicates()
                .isEqualTo(gradingMoves(sample, "bee"));
    }

    @Test
    void aCourseCanBeMovedWhole() throws IOException {
        SampleCourse sample =
                new SampleCourse(root.resolve("old"), "[agents]\nown = 'python3 own/player.py'").handInThree();
        write(sample.folder.resolve("own/player.py"), player(COLUMN_C));
        sample.importAll();
        sample.play();
        Map<String, Object> marks = sample.marks();
        sample.decide("redo", 1, "--reason", "to have something to play");

        Files.move(root.resolve("old"), root.resolve("new"));
        SampleCourse moved = new SampleCourse(root.resolve("new"), "[agents]\nown = 'python3 own/player.py'");

        assertThat(moved.play()).isEqualTo(1);
        assertThat(moved.marks()).isEqualTo(marks);
        write(moved.folder.resolve("own/player.py"), player(COLUMN_A));
        assertThat(moved.play()).isEqualTo(6);
    }

    @Test
    void aConfinedTeamSeesNeitherAnotherTeamNorTheCourse() {
        Needs.program("bwrap");
        SampleCourse sample = new SampleCourse(root, "confine = true").handIn("ant_11", player(COLUMN_A));
        String spy = "import os\nassert not any(os.path.exists('%s/' + name) for name in %s)\n"
                .formatted(sample.folder, "['course.toml', 'course.db', 'teams/ant', 'teams/spy/1/source']");
        sample.handIn("spy_12", spy + player(COLUMN_B));

        assertThat(column(sample.importAll(), "teams", "status")).containsEntry("spy", "ready");
        assertThat(column(sample.json("play"), "standings", "forfeits")).isEqualTo(Map.of("ant", "0", "spy", "0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"round-robin", "swiss", "knockout", "groups"})
    void aCourseInWhichOneTeamOrNoneCanPlayStillGivesMarks(String format) {
        SampleCourse sample =
                new SampleCourse(root, "format = '" + format + "'").handIn("ant_11", "raise SystemExit(1)");
        sample.importAll();
        assertThat(sample.play()).isZero();
        assertThat(sample.marks()).isEqualTo(Map.of("ant", "0"));
        assertThat(sample.decide("standings", "--html", root.resolve("empty.html")))
                .contains("ant is broken");

        sample.handIn("bee_12", player(COLUMN_B)).importAll();
        assertThat(sample.play()).isZero();
        assertThat(sample.marks()).isEqualTo(Map.of("ant", "0", "bee", "100"));
    }

    @Test
    void inAGauntletEveryTeamMeetsTheTeachersPlayerAndNoOther() {
        SampleCourse sample = new SampleCourse(root, "format = 'gauntlet'").handInThree();
        assertThat(sample.run("import", sample.download).refusal()).contains("line 4: in a gauntlet");

        sample.configure("format = 'gauntlet'\n[agents]\ndice = '@random'");
        sample.importAll();

        assertThat(column(sample.json("play"), "standings", "games"))
                .isEqualTo(Map.of("dice", "6", "ant", "2", "bee", "2", "cat", "2"));
        assertThat(sample.json("games", "DICE", "ant").objects("games")).hasSize(2);
    }

    private static List<List<String>> gradingMoves(SampleCourse sample, String team) {
        return sample.json("games", team).objects("games").stream()
                .filter(game -> game.text("purpose").equals("grading"))
                .map(game -> sample.run("games", "--record", game.number("number"))
                        .out()
                        .lines()
                        .map(line ->
                                String.valueOf(Json.readObject(line).toMap().get("move")))
                        .toList())
                .sorted(Comparator.comparing(Object::toString))
                .toList();
    }
}
