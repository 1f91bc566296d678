package dev.parlor.cli.internal.course;

import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_A;
import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_B;
import static dev.parlor.cli.internal.course.SampleCourse.COLUMN_C;
import static dev.parlor.cli.internal.course.SampleCourse.column;
import static dev.parlor.cli.internal.course.SampleCourse.player;
import static dev.parlor.cli.internal.course.SampleCourse.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourseImportTest {
    @TempDir
    Path root;

    @Test
    void aNewCourseWorksAsItStandsAndIsNotWrittenOver() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        Path fresh = root.resolve("new course");

        assertThat(sample.cli.run("course", "new", fresh, "--game", "tictactoe").status())
                .isZero();
        sample.cli.run("course", "import", fresh, sample.download, "--json").json();

        assertThat(sample.cli.run("course", "play", fresh, "--json").json().number("played"))
                .isEqualTo(6);
        assertThat(column(sample.cli.run("course", "grades", fresh, "--json").json(), "teams", "marks"))
                .isEqualTo(Map.of("ant", "100", "cat", "75", "bee", "50"));
        assertThat(sample.cli.run("course", "new", fresh, "--game", "tricks").refusal())
                .contains("is there already");
    }

    @ParameterizedTest
    @ValueSource(strings = {"laskermorris", "tictactoe", "tricks"})
    void everyExampleInANewFileIsSound(String game) throws IOException {
        Cli cli = Cli.in(root.resolve("home"));
        cli.run("course", "new", root, "--game", game);
        write(root.resolve("reference/player.py"), "");
        Path file = root.resolve("course.toml");
        String examples = Files.readString(file).replaceAll("(?m)^# (?=\\[|[a-z_]+ = )", "");
        write(file, game.equals("laskermorris") ? examples : examples.replaceAll("(?m)^opening_moves.*", ""));

        assertThat(cli.run("course", "grades", root, "--json").json().number("out_of"))
                .isEqualTo(100);
    }

    @Test
    void onlyChangedFilesMakeANewVersionAndEveryVersionIsKept() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        sample.importAll();

        sample.handIn("ant_11", player(COLUMN_C));
        assertThat(column(sample.importAll(), "teams", "version"))
                .isEqualTo(Map.of("ant", "2", "bee", "1", "cat", "1"));
        assertThat(column(sample.importAll(), "teams", "changed")).doesNotContainValue("true");

        sample.handIn("ant_11", player(COLUMN_A));
        assertThat(column(sample.importAll(), "teams", "version")).containsEntry("ant", "1");
        assertThat(sample.folder.resolve("teams/ant/2/source/player.py")).hasContent(player(COLUMN_C));
    }

    @Test
    void aBrokenTeamStopsNobodyAndKeepsItsRow() {
        SampleCourse sample = new SampleCourse(root, "").handInThree().handIn("dog_LATE_14", "def broken(:\n");

        JsonObject dog = sample.importAll().objects("teams").get(3);

        assertThat(dog.toMap())
                .containsEntry("status", "broken")
                .containsEntry("late", true)
                .containsEntry("ids", List.of("14"));
        assertThat(dog.text("problem")).contains("SyntaxError");
        assertThat(sample.play()).isEqualTo(6);
        assertThat(sample.marks()).containsEntry("dog", "0").containsEntry("ant", "100");
        assertThat(sample.run("standings").out()).contains("dog is broken, and does not play.");
    }

    @Test
    void theTeacherCanStateATeamsCommandWithoutANewVersion() {
        SampleCourse sample = new SampleCourse(root, "")
                .handInThree()
                .handIn("dog_14", "import sys\nassert sys.argv[1:] == ['--go']\n" + player(COLUMN_C));
        assertThat(column(sample.importAll(), "teams", "status")).containsEntry("dog", "broken");
        sample.play();

        sample.configure("[teams.Dog]\nrun = 'python3 player.py --go'");

        assertThat(sample.json("grades").toMap()).containsEntry("complete", false);
        assertThat(sample.play()).isEqualTo(6);
        assertThat(column(sample.json("grades"), "teams", "version")).containsEntry("dog", "1");
    }

    @Test
    void aBrokenTeamIsTriedAgainWhenTheConditionsChange() {
        SampleCourse sample = new SampleCourse(root, "")
                .handInThree()
                .handIn("dog_14", "print('hello', flush=True)\n" + player(COLUMN_C));
        assertThat(column(sample.importAll(), "teams", "problem").get("dog"))
                .asString()
                .contains("lenient = true");
        sample.play();

        sample.configure("lenient = true");

        assertThat(column(sample.json("grades"), "teams", "status")).containsEntry("dog", "unbuilt");
        assertThat(sample.play()).isEqualTo(12);
    }

    @Test
    void anOlderDownloadDoesNotUndoAResubmission() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        sample.importAll();
        write(root.resolve("later/ant_11_950_player.py"), player(COLUMN_C));
        sample.json("import", root.resolve("later"));

        assertThat(sample.run("import", sample.download).err()).contains("ant stays as it is");
        assertThat(column(sample.json("grades"), "teams", "version")).containsEntry("ant", "2");

        write(root.resolve("last/ant_11_990_player.py"), player(COLUMN_A));
        assertThat(sample.run("import", root.resolve("last")).err()).contains("ant goes back from version 2 to 1");
    }

    @Test
    void aBrokenResubmissionNamesTheVersionThatWorked() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        sample.importAll();

        assertThat(sample.handIn("ant_11", "def broken(:")
                        .run("import", sample.download)
                        .out())
                .contains("Version 1 was ready");
    }

    @Test
    void aGroupStaysOneTeamWhicheverMemberHandsIn() {
        SampleCourse sample = new SampleCourse(root, "").handIn("group7_301", player(COLUMN_A));
        sample.importAll();
        Path later = root.resolve("later");
        write(later.resolve("group7_399_950_player.py"), player(COLUMN_B));
        assertThat(sample.run("import", later).err()).contains("group7-2 is a new team");

        sample.configure("[teams.group7]\nids = [399]");
        assertThat(sample.run("grades").err()).contains("\"399\" is in both group7 and group7-2");
        sample.json("import", later);
        JsonObject report = sample.json("import", later);

        assertThat(column(report, "teams", "ids")).isEqualTo(Map.of("group7", "[301, 399]", "group7-2", "[]"));
        assertThat(column(report, "teams", "version")).containsEntry("group7", "2");
        assertThat(column(report, "teams", "withdrawn")).containsEntry("group7-2", "true");
    }

    @Test
    void aMistypedTeamIsNoticed() {
        SampleCourse sample = new SampleCourse(
                        root, "format = 'groups'\n[groups]\nA = ['ant', 'bee', 'catt']\n[teams.antt]\nlate_days = 0")
                .handInThree();
        sample.importAll();
        write(root.resolve("mailed.py"), player(COLUMN_C));

        assertThat(sample.run("grades").err())
                .contains("Did you mean ant?", "Did you mean cat?", "cat is in none of the [groups]");
        assertThat(sample.run("import", root.resolve("mailed.py"), "--team", "beee")
                        .refusal())
                .contains("Did you mean bee?", "--new");
        assertThat(column(
                        sample.json("import", root.resolve("mailed.py"), "--team", "dog", "--new"), "teams", "status"))
                .containsEntry("dog", "ready");
    }

    @Test
    void aStudentIsKnownByIdWhateverTheName() throws IOException {
        SampleCourse sample = new SampleCourse(root, "").handIn("ant_11", player(COLUMN_A));
        sample.importAll();
        Files.delete(sample.download.resolve("ant_11_900_player.py"));

        sample.handIn("ant_99", player(COLUMN_B)).handIn("renamed_11", player(COLUMN_C));

        JsonObject report = sample.importAll();
        assertThat(column(report, "teams", "ids")).isEqualTo(Map.of("ant", "[11]", "ant-2", "[99]"));
        assertThat(column(report, "teams", "version")).isEqualTo(Map.of("ant", "2", "ant-2", "1"));
    }

    @Test
    void oneTeamsFilesCanBeImportedByThemselvesAndItKeepsItsStudents() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        sample.importAll();
        write(root.resolve("mailed/main.py"), player(COLUMN_C));

        JsonObject report = sample.json("import", root.resolve("mailed"), "--team", "BEE");

        assertThat(column(report, "teams", "version")).isEqualTo(Map.of("ant", "1", "bee", "2", "cat", "1"));
        assertThat(column(report, "teams", "ids")).containsEntry("bee", "[12]");
        // The class's download still has the old files, which the team has not handed in again.
        assertThat(column(sample.importAll(), "teams", "version")).containsEntry("bee", "2");
    }

    @Test
    void theSameFilesHandedInAgainLateAreStillOnTime() throws IOException {
        SampleCourse sample = new SampleCourse(root, "").handIn("ant_11", player(COLUMN_A));
        sample.importAll();
        Files.delete(sample.download.resolve("ant_11_900_player.py"));

        assertThat(column(sample.handIn("ant_LATE_11", player(COLUMN_A)).importAll(), "teams", "late"))
                .containsEntry("ant", "false");
        assertThat(column(sample.handIn("ant_LATE_11", player(COLUMN_B)).importAll(), "teams", "late"))
                .containsEntry("ant", "true");
    }

    @Test
    void anEditedBuildIsMadeAgainAndAnEditedSourceIsRefused() {
        SampleCourse sample = new SampleCourse(root, "").handInThree();
        sample.importAll();
        write(sample.folder.resolve("teams/ant/1/build/player.py"), "");

        assertThat(sample.run("play").err()).contains("is not as it was built");
        assertThat(sample.points()).containsEntry("ant", "6");

        write(sample.folder.resolve("teams/ant/1/build/player.py"), "");
        write(sample.folder.resolve("teams/ant/1/source/player.py"), "");
        assertThat(sample.run("play").refusal()).contains("is no longer what ant handed in");
        assertThat(column(sample.importAll(), "teams", "status")).containsEntry("ant", "ready");
    }

    @Test
    void allFaultsOfTheFileAreNamedWithTheirLines() {
        SampleCourse sample = new SampleCourse(root, """
                [[grading]]
                opponent = "@nobody"
                games = 4
                needs = 60
                marks = 10
                [[grading]]
                oponent = "@random"
                [[grading]]
                check = true
                [late]
                deadline = 2027-03-01T23:59:00
                """);

        assertThat(sample.run("grades").refusal())
                .contains(
                        "line 6: unknown",
                        "line 8: needs must be from 0 to 1",
                        "line 10: a [[grading]] table needs exactly one of",
                        "line 11: unknown key: \"oponent\". Did you mean opponent?",
                        "line 12: this [[grading]] table lacks marks",
                        "line 15: deadline must be a time with its zone");
    }
}
