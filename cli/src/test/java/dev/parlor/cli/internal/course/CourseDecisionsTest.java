package dev.parlor.cli.internal.course;

import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_C;
import static dev.parlor.cli.internal.course.SampleCourse.column;
import static dev.parlor.cli.internal.course.SampleCourse.player;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseDecisionsTest {
    private SampleCourse sample;
    private Map<String, Object> asPlayed;

    @TempDir
    Path root;

    @BeforeEach
    void playAllGames() {
        sample = new SampleCourse(root, "").handInThree();
        sample.importAll();
        sample.play();
        asPlayed = sample.points();
    }

    @Test
    void aWithdrawnTeamsGamesCountForNobodyUntilItIsLetBackIn() {
        sample.decide("withdraw", "bee", "--reason", "dropped the class");

        assertThat(sample.points()).isEqualTo(Map.of("ant", "4", "cat", "0"));
        assertThat(column(sample.json("grades"), "teams", "status")).containsEntry("bee", "withdrawn");
        assertThat(sample.run("grades").out()).containsPattern("UTC: bee was withdrawn. Reason: dropped the class");

        sample.decide("withdraw", "bee", "--undo", "--reason", "came back");
        assertThat(sample.play()).isZero();
        assertThat(sample.points()).isEqualTo(asPlayed);
    }

    @Test
    void anEarlierVersionComesBackWithItsGamesAndAnImportLeavesItSo() {
        sample.handIn("cat_13", player(COLUMN_C)).importAll();
        sample.play();
        assertThat(sample.points()).isNotEqualTo(asPlayed);

        sample.decide("revert", "cat", 1, "--reason", "the second was late");
        sample.importAll();

        assertThat(sample.play()).isZero();
        assertThat(sample.points()).isEqualTo(asPlayed);
        assertThat(sample.run("revert", "cat", 3, "--reason", "x").refusal()).contains("has no version 3");
    }

    @Test
    void aGameThatIsPlayedAgainIsKeptButNoLongerCounts() {
        int game = sample.numberOf("ant", "cat");

        sample.decide("redo", game, "--reason", "the machine was asleep");

        assertThat(sample.json("grades").toMap()).containsEntry("complete", false);
        assertThat(sample.play()).isEqualTo(1);
        assertThat(sample.numberOf("ant", "cat")).isEqualTo(7);
        assertThat(sample.json("games", "--all").objects("games")).hasSize(7);
        assertThat(sample.run("games", "--record", game).out()).contains("\"move\"");
        assertThat(sample.run("overrule", game, "--draw", "--reason", "x").refusal())
                .contains("it was set aside");

        sample.decide("redo", "--team", "bee", "--reason", "its package was missing");
        assertThat(sample.play()).isEqualTo(4);
    }

    @Test
    void anOverruledGameCountsAsRuledAndIsShownInEveryReport() throws IOException {
        int game = sample.numberOf("ant", "cat");
        Path html = root.resolve("standings.html");

        sample.decide("overrule", game, "--winner", "CAT", "--reason", "<appeal> upheld");

        assertThat(sample.points()).containsEntry("ant", "4");
        assertThat(sample.run("standings", "--html", html).out())
                .contains("was ruled a win for cat. Reason: <appeal> upheld")
                .doesNotContain("Mean score");
        assertThat(Files.readString(html)).contains("&lt;appeal&gt; upheld");
        assertThat(sample.run("play", "--json").out()).contains("upheld");

        sample.decide("overrule", game, "--draw", "--reason", "on second thought");
        assertThat(sample.points()).containsEntry("ant", "5");
        sample.decide("overrule", game, "--undo", "--reason", "no");
        assertThat(sample.points()).isEqualTo(asPlayed);
        assertThat(sample.run("overrule", game, "--winner", "bee", "--reason", "x")
                        .refusal())
                .contains("unknown player of game");
    }

    @Test
    void anAdjustmentReplacesTheLastAndLeavesNoMarkBelowZero() {
        sample.decide("adjust", "bee", "7.5", "--reason", "a good report");
        assertThat(sample.marks()).containsEntry("bee", "57.5");

        sample.decide("adjust", "bee", "-80", "--reason", "copied");
        assertThat(sample.marks()).isEqualTo(Map.of("ant", "100", "bee", "0", "cat", "75"));

        sample.decide("adjust", "bee", "0", "--reason", "cleared");
        assertThat(sample.marks()).containsEntry("bee", "50");
        assertThat(sample.run("adjust", "bee", "750", "--reason", "x").refusal())
                .contains("from -100 to 100");
    }

    @Test
    void thePublicStandingsHoldNoReasonAndNoStderr() {
        sample.handIn("dog_14", player(COLUMN_C).replace("free.remove(line)", "sys.exit('dogs-secret')"))
                .importAll();
        sample.play();
        sample.decide("withdraw", "bee", "--reason", "bees-secret");
        assertThat(sample.decide("overrule", sample.numberOf("ant", "cat"), "--draw", "--reason", "cats-secret"))
                .contains("in the feedback of ant, cat.");
        Path html = root.resolve("public.html");

        assertThat(sample.decide("standings")).contains("dogs-secret", "bees-secret", "cats-secret");
        assertThat(sample.decide("standings", "--public", "--html", html))
                .contains("was ruled a draw")
                .doesNotContain("secret", "bee");
        assertThat(sample.decide("standings", "--public", "--json")).doesNotContain("secret");
        assertThat(html).content().contains("dog").doesNotContain("secret");
    }

    @Test
    void aTeamIsToldOnlyOfDecisionsThatConcernIt() {
        sample.decide("redo", "--team", "bee", "--reason", "bee-has-a-doctors-note");
        sample.decide("withdraw", "cat", "--reason", "cat-copied");
        sample.play();
        Path pages = root.resolve("pages");

        sample.decide("feedback", pages);

        assertThat(pages.resolve("ant.html"))
                .content()
                .contains("set aside")
                .doesNotContain("doctors-note", "cat-copied");
        assertThat(pages.resolve("bee.html")).content().contains("doctors-note").doesNotContain("cat-copied");
        assertThat(pages.resolve("cat.html")).content().contains("cat-copied").doesNotContain("doctors-note");
    }
}
