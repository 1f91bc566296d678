package dev.parlor.cli.internal.morris;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamTest {

    private static final String PLAIN = "@random:seed=1";

    @TempDir
    Path home;

    @Test
    void errorsAreTheAnswersThatAreNotAmongTheBestMoves() throws IOException {
        Path wrong = home.resolve("wrong.tsv");
        JsonObject report =
                exam(PLAIN, "--positions", 30, "--mistakes", wrong, "--json").json();

        List<JsonObject> errors = report.objects("answers").stream()
                .filter(answer -> !((List<?>) answer.toMap().get("best_moves")).contains(answer.text("move")))
                .toList();
        assertThat(report.number("positions")).isEqualTo(30);
        assertThat(errors).hasSizeBetween(15, 29).hasSize(report.number("errors"));
        assertThat(Files.readAllLines(wrong)).hasSize(1 + errors.size());
        assertThat(exam(PLAIN, wrong).out())
                .contains(
                        errors.get(0).text("position"),
                        errors.size() + " errors in " + errors.size() + " positions: 100.00%");
    }

    @Test
    void aProgramSitsItIfItKnowsThePositionLine() throws IOException {
        Needs.program("python3");
        Cli.in(home).run("new-bot", "laskermorris", "--lang", "python", home.resolve("bot"));
        String starter = "python3 " + home.resolve("bot/player.py");
        Path ignorant = Files.writeString(home.resolve("a1.py"), "input()\nprint('h1 a1 r0', flush=True)\n");

        assertThat(exam(starter, "--positions", 3, "--timeout", 60, "--json")
                        .json()
                        .objects("answers"))
                .hasSize(3)
                .allSatisfy(answer -> assertThat(answer.text("move")).matches("\\w\\d \\w\\d \\w\\d"));
        assertThat(exam("python3 " + ignorant).err()).contains("position line", "\"h1 a1 r0\" is not legal");
    }

    @Test
    void aCrashInOneTrialPositionDoesNotCostTheWholeExam() throws IOException {
        Needs.program("python3");
        Cli.in(home).run("new-bot", "laskermorris", "--lang", "python", home.resolve("bot"));
        Path program = home.resolve("bot/player.py");
        String crashesOnce = """
                import pathlib
                mark = pathlib.Path(__file__).with_name("crashed")
                if not mark.exists():
                    mark.touch()
                    raise KeyError
                import random
                """;
        Files.writeString(program, Files.readString(program).replace("import random\n", crashesOnce));

        assertThat(exam("python3 " + program, "--positions", 1, "--timeout", 60).out())
                .contains("in 1 position");
        assertThat(home.resolve("bot/crashed")).exists();
    }

    @Test
    void aCourseGivesMarksForIt() throws IOException {
        Needs.program("python3");
        Path course = Files.createDirectory(home.resolve("course"));
        Files.writeString(course.resolve("course.toml"), """
                game = "laskermorris"
                format = "round-robin"
                timeout = 60
                confine = false
                [[grading]]
                exam = 8
                needs = 0.1
                marks = 3
                [[grading]]
                exam = 8
                needs = 1
                marks = 7
                """);
        Cli.in(home).run("new-bot", "laskermorris", "--lang", "python", home.resolve("ant"));

        Path program = home.resolve("ant/player.py");
        Files.writeString(program, Files.readString(program).replace("import random", "import random; random.seed(1)"));

        JsonObject results = Json.readObject(autograde(course, program));

        assertThat(results.objects("tests"))
                .filteredOn(test -> test.text("name").contains("Exam of 8 positions"))
                .extracting(test -> test.number("score"))
                .containsExactly(3, 0);
    }

    private String autograde(Path course, Path submission) throws IOException {
        Path out = home.resolve("results.json");
        assertThat(Cli.in(home)
                        .run("autograde", course, submission, "--out", out)
                        .status())
                .isZero();
        return Files.readString(out);
    }

    private Cli.Outcome exam(Object... args) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of("morris", "exam"), Stream.of(args)).toArray());
    }
}
