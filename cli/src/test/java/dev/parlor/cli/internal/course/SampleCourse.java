package dev.parlor.cli.internal.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A course of tic-tac-toe whose teams' results can be worked out by hand. */
final class SampleCourse {
    /** Wins in three moves against any team that starts elsewhere and blocks nothing, if it moves first. */
    static final String COLUMN_A = "a1 a2 a3 b1 b2 b3 c1 c2 c3";

    static final String COLUMN_B = "b1 b2 b3 a1 a2 a3 c1 c2 c3";
    static final String COLUMN_C = "c1 c2 c3 b1 b2 b3 a1 a2 a3";
    /** Makes no line in its first three moves, so it loses to {@link #COLUMN_A} from either seat. */
    static final String SCATTERED = "b1 c2 b3 c1 c3 b2 a1 a2 a3";

    final Path folder;
    final Path download;
    final Cli cli;

    SampleCourse(Path root, String settings) {
        Needs.program("python3");
        folder = root.resolve("course");
        download = root.resolve("download");
        cli = Cli.in(root.resolve("home"));
        configure(settings);
    }

    /** A program that takes the first free cell of its order. */
    static String player(String order) {
        return """
                import sys

                free = "%s".split()
                for line in sys.stdin:
                    line = line.strip()
                    if line.startswith("END"):
                        break
                    if line in free:
                        free.remove(line)
                    if line != "orange" and free:
                        print(free.pop(0), flush=True)
                """.formatted(order);
    }

    static void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void configure(String settings) {
        String format = settings.contains("format") ? "" : "format = 'round-robin'\n";
        String confine = settings.contains("confine") ? "" : "confine = false\n";
        write(folder.resolve("course.toml"), "game = 'tictactoe'\ntimeout = 60\n" + format + confine + settings);
    }

    /** Puts a file into the download as Canvas names it. {@code prefix} is such as {@code ant_LATE_11}. */
    SampleCourse handIn(String prefix, String program) {
        write(download.resolve(prefix + "_900_player.py"), program);
        return this;
    }

    SampleCourse handInThree() {
        return handIn("ant_11", player(COLUMN_A))
                .handIn("bee_12", player(COLUMN_B))
                .handIn("cat_13", player(SCATTERED));
    }

    JsonObject importAll() {
        return json("import", download);
    }

    Cli.Outcome run(String command, Object... args) {
        return cli.run(Stream.concat(Stream.of("course", command, folder), Stream.of(args))
                .toArray());
    }

    JsonObject json(String command, Object... args) {
        return run(command, Stream.concat(Stream.of(args), Stream.of("--json")).toArray())
                .json();
    }

    String decide(String command, Object... args) {
        Cli.Outcome outcome = run(command, args);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    int play() {
        return json("play").number("played");
    }

    Map<String, Object> marks() {
        return column(json("grades"), "teams", "marks");
    }

    Map<String, Object> points() {
        return column(json("standings"), "standings", "points");
    }

    /** One field of each row, as text, by the row's name. */
    static Map<String, Object> column(JsonObject report, String rows, String field) {
        return report.objects(rows).stream()
                .collect(Collectors.toMap(
                        row -> row.text("name"),
                        row -> String.valueOf(row.toMap().get(field))));
    }

    /** The number of the game that these players played in these seats. */
    int numberOf(String blue, String orange) {
        return json("games").objects("games").stream()
                .filter(game -> game.toMap().get("players").equals(List.of(blue, orange)))
                .findFirst()
                .orElseThrow()
                .number("number");
    }
}
