package dev.parlor.course.internal.download;

import static dev.parlor.course.internal.download.Samples.contentsOf;
import static dev.parlor.course.internal.download.Samples.folder;
import static dev.parlor.course.internal.download.Samples.tar;
import static dev.parlor.course.internal.download.Samples.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
    @TempDir
    Path temp;

    private final List<String> notes = new ArrayList<>();
    private final Map<String, Submission> teams = new TreeMap<>();

    @Test
    void canvasNamesATeamAsItsFilesBegin() throws IOException {
        assertThat(read(
                        "Canvas",
                        "adamsamy_LATE_12345_678901_player-1.py",
                        "",
                        "adamsamy_LATE_12345_678902_run-2.txt",
                        "",
                        "team_1_222_333_2_x.py",
                        "",
                        "zipbo_7_8_code-1.tar.gz",
                        tar("gz", "code/p-1.py", ""),
                        "oldcy_444_555_code.tar-1.gz",
                        tar("gz", "p.py", ""),
                        "linkdi_555_link.html",
                        "",
                        "LATE_anon_aB3dE_999_p.py",
                        "",
                        "notes.txt",
                        ""))
                .isEqualTo(Map.of(
                        "adamsamy",
                        "player.py run.txt",
                        "team_1",
                        "2_x.py",
                        "zipbo",
                        "p-1.py",
                        "oldcy",
                        "p.py",
                        "team-aB3dE",
                        "p.py",
                        "linkdi",
                        "no file of a program was handed in: left out a link or a text that was typed into Canvas"));
        assertThat(teams.get("adamsamy").students()).containsExactly(new Student("adamsamy", "12345", ""));
        assertThat(teams.values())
                .filteredOn(Submission::isLate)
                .extracting(Submission::team)
                .containsExactly("adamsamy", "team-aB3dE");
        assertThat(notes).singleElement().asString().contains("notes.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "p-1.py p.py, p-1.py p.py",
        "p-1.py p-2.py, p-1.py p-2.py",
        "p-1-1.py p-1.py, p-1.py p.py",
        "Main-1-2.java Makefile-3, Main.java Makefile",
        "p-0b6f1c1e-1111-4222-8333-123456789012.py, p.py",
        "book-2024.txt lib-2.8.jar, book-2024.txt lib-2.8.jar"
    })
    void canvasSuffixesAreUndoneUnlessTheyAreTheStudentsOwn(String uploaded, String expected) throws IOException {
        Object[] files = Stream.of(uploaded.split(" "))
                .flatMap(name -> Stream.of("amy_100_200_" + name, ""))
                .toArray();
        assertThat(read("Canvas", files)).containsEntry("amy", expected);
    }

    @Test
    void aSuffixThatTheTeamsFilesUseStays() throws IOException {
        assertThat(read(
                        "Canvas",
                        "amy_100_200_p-2.py",
                        "open('net-1.bin')",
                        "amy_100_201_net-1.bin",
                        "",
                        "amy_100_202_run-1.txt",
                        "python p-2.py"))
                .containsEntry("amy", "net-1.bin p-2.py run.txt");
    }

    @Test
    void ofTwoCanvasDownloadsInOneFolderTheNewerCounts() throws IOException {
        assertThat(read(
                        "Canvas",
                        "amy_100_900_old.py",
                        "",
                        "amy_LATE_100_1000_p-1.py",
                        "",
                        "bo_101_901_p.zip",
                        zip("old.py", ""),
                        "bo_101_1001_p.zip",
                        zip("new.py", "")))
                .isEqualTo(Map.of("amy", "p.py", "bo", "new.py"));
    }

    @Test
    void namesakesAndNamesInAnyScriptGetNamesOfTheirOwn() throws IOException {
        assertThat(read(
                        "Canvas",
                        "lee_101_201_p.py",
                        "",
                        "lee_102_202_p.py",
                        "",
                        "_103_203_p.py",
                        "",
                        "_LATE_104_204_p.py",
                        "",
                        "样本_105_205_p.py",
                        "",
                        "con_106_206_p.py",
                        ""))
                .containsOnlyKeys("lee-101", "lee-102", "team-103", "team-104", "样本", "con_");
    }

    @Test
    void everyTeamsNameIsSafeAndUnique() throws IOException {
        List<String> folders = List.of(
                "Team",
                "team",
                "TEAM",
                "@random",
                "-x",
                "a:b",
                "a?b",
                "nul.x",
                "end.",
                "\033[0m",
                "语".repeat(90),
                "语".repeat(91),
                "x" + "😀".repeat(50),
                "?");
        Path zip = Files.write(
                temp.resolve("class.zip"),
                zip(folders.stream()
                        .flatMap(name -> Stream.of(name + "/p.py", ""))
                        .toArray()));
        try (Download download = Download.open(zip, temp, notes::add)) {
            assertThat(download.submissions())
                    .extracting(submission -> Names.checked(submission.team()).toLowerCase(Locale.ROOT))
                    .hasSameSizeAs(folders)
                    .doesNotHaveDuplicates()
                    .noneMatch(name ->
                            name.matches("[-@.].*|.*[:?].*|.*\\.|nul\\..*") || name.getBytes(UTF_8).length > 240);
        }
    }

    @Test
    void aGradescopeGroupIsOneTeamNamedAfterItsStudents() throws IOException {
        String metadata = """
                ---
                submission_20:
                  :submitters:
                  - :name: Bo Sample
                    :sid: 0042
                    :email: bo@example.edu
                  - :name: Amy O'Sample
                    :sid: '007'
                    :email: amy@example.edu
                  :created_at: 2026-01-31 23:59:00.500000000 -08:00
                  :results:
                    output: 'not: [yaml \033

                '
                  :history:
                  - :submitters: []
                    :created_at: 2026-01-01 00:00:00.000000000 Z
                ...
                submission_10:
                  :submitters:
                  - :name: Amy O'Sample
                    :sid: '007'
                    :email: amy@example.edu
                  :created_at: 2026-01-30 10:00:00.000000000 Z
                submission_30:
                  :submitters: [unclosed
                submission_40:
                  :submitters:
                  - :name: Cy Sample
                    :sid:
                    :email: cy@example.edu
                  :score: 0.0
                """;
        String top = "assignment_1_export/";
        assertThat(read(
                        "Gradescope",
                        top + "submission_metadata.yml",
                        metadata,
                        top + "submission_20/p-1.py",
                        "",
                        top + "submission_10/old.py",
                        "",
                        top + "submission_30/x.py",
                        ""))
                .isEqualTo(Map.of(
                        "Amy-OSample_Bo-Sample",
                        "p-1.py",
                        "submission_30",
                        "x.py",
                        "Cy-Sample",
                        "no file was handed in"));
        Submission group = teams.get("Amy-OSample_Bo-Sample");
        assertThat(group.students())
                .containsExactly(
                        new Student("Amy O'Sample", "007", "amy@example.edu"),
                        new Student("Bo Sample", "0042", "bo@example.edu"));
        assertThat(group.submittedAt()).hasValue(Instant.parse("2026-02-01T07:59:00.5Z"));
        assertThat(teams.get("Cy-Sample").students()).containsExactly(new Student("Cy Sample", "", "cy@example.edu"));
        assertThat(notes).hasSize(3).anyMatch(note -> note.contains("newer submission"));
    }

    @Test
    void moodleIsReadWithAndWithoutFolders() throws IOException {
        assertThat(read(
                        "Moodle",
                        "Amy Sample_11_assignsubmission_file/p.py",
                        "",
                        "Amy Sample_11_assignsubmission_onlinetext/onlinetext.html",
                        "",
                        "Bo Sample_12_assignsubmission_file_/c.zip",
                        zip("c/q.py", ""),
                        "Cy Sample_13_assignsubmission_file_my_bot.py",
                        "",
                        "Default group_assignsubmission_file/r.py",
                        ""))
                .isEqualTo(Map.of(
                        "Amy-Sample", "p.py", "Bo-Sample", "q.py", "Cy-Sample", "my_bot.py", "Default-group", "r.py"));
        assertThat(teams.get("Bo-Sample").students()).containsExactly(new Student("Bo Sample", "12", ""));
    }

    @Test
    void aTeamMayBeAFolderACheckoutAnArchiveOrAFile() throws IOException {
        assertThat(read(
                        "folders",
                        "red/p.py",
                        "",
                        "green/.git/HEAD",
                        "",
                        "green/src/M.java",
                        "",
                        "blue.tar.gz",
                        tar("gz", "b/p.c", ""),
                        "grey.py",
                        "",
                        "grey.txt",
                        "",
                        "roster.csv",
                        "",
                        "__MACOSX/._red",
                        ""))
                .isEqualTo(Map.of("red", "p.py", "green", "M.java", "blue", "p.c", "grey", "grey.py grey.txt"));
        assertThat(notes).singleElement().asString().contains("roster.csv");
    }

    @Test
    void aFolderAroundTheClassIsToldFromTheOnlyTeam() throws IOException {
        assertThat(read("folders", "term/week/red/p.py", "", "term/week/blue/p.py", "", "README.md", ""))
                .containsOnlyKeys("red", "blue");
        assertThat(read("folders", "red/p.py", "", "red/board.py", "")).containsOnlyKeys("red");
        assertThat(read("folders", "red/src/M.java", "", "red/lib/x.jar", "")).containsOnlyKeys("red");
        assertThat(read("Canvas", "week/amy_1_2_p.py", "", "__MACOSX/week/._x", ""))
                .containsOnlyKeys("amy");
    }

    @Test
    void oneTeamsEntriesCannotReachAnother() throws IOException {
        byte[] zip = zip("bad/p.py", "harmed", "good/p.py", "own", "sly/../good/p.py", "planted", "../top.py", "");
        zip[30 + "bad/p.py".length()] ^= 0x7f;
        try (Download download = Download.open(Files.write(temp.resolve("class.zip"), zip), temp, notes::add)) {
            assertThat(download.submissions())
                    .extracting(this::outcomeOf)
                    .satisfiesExactly(
                            bad -> assertThat(bad).contains("damaged"),
                            good -> assertThat(good).isEqualTo("p.py"),
                            sly -> assertThat(sly).contains("outside"));
        }
        assertThat(notes).singleElement().asString().contains("../top.py");
    }

    @Test
    void manyTeamsAreUnpackedAtOnce() throws Exception {
        List<Object> files = new ArrayList<>();
        for (int id = 1000; id < 1400; id++) {
            files.addAll(List.of("s" + id + "_" + id + "_9" + id + "_c.zip", zip("c/" + id + ".py", "")));
        }
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try (Download download =
                Download.open(Files.write(temp.resolve("class.zip"), zip(files.toArray())), temp, notes::add)) {
            List<Future<String>> outcomes = download.submissions().stream()
                    .map(team -> threads.submit(() -> outcomeOf(team)))
                    .toList();
            for (int at = 0; at < 400; at++) {
                assertThat(outcomes.get(at).get()).isEqualTo((1000 + at) + ".py");
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void whatIsNoDownloadIsRefused() throws IOException {
        folder(
                temp,
                "marks.csv",
                "a,b",
                "cut.zip",
                Arrays.copyOf(zip("a/p.py", ""), 40),
                "empty.zip",
                zip(),
                "papers/a.pdf",
                "");
        Map.of(
                        "marks.csv",
                        "is not a download",
                        "cut.zip",
                        "damaged",
                        "empty.zip",
                        "no submissions",
                        "papers",
                        "no submissions",
                        "absent",
                        "no such file")
                .forEach((name, reason) -> assertThatThrownBy(() -> Download.open(temp.resolve(name), temp, notes::add))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContainingAll(name, reason));
    }

    /** Each team's files, or why it is refused. The zip and its unpacked folder must agree. */
    private Map<String, String> read(String kind, Object... files) throws IOException {
        Path place = Files.createTempDirectory(temp, "download");
        List<Map<String, String>> readings = new ArrayList<>();
        for (Path path :
                List.of(folder(place.resolve("class"), files), Files.write(place.resolve("class.zip"), zip(files)))) {
            notes.clear();
            try (Download download = Download.open(path, temp.resolve("scratch"), notes::add)) {
                assertThat(download.kind()).isEqualTo(kind);
                download.submissions().forEach(submission -> teams.put(submission.team(), submission));
                readings.add(
                        download.submissions().stream().collect(Collectors.toMap(Submission::team, this::outcomeOf)));
            }
        }
        assertThat(readings.get(0)).isEqualTo(readings.get(1));
        return readings.get(0);
    }

    private String outcomeOf(Submission submission) {
        try {
            Path out = Files.createTempDirectory(temp, "out");
            submission.unpackInto(out);
            return String.join(" ", contentsOf(out).keySet());
        } catch (BadInputException refusal) {
            return refusal.getMessage();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
