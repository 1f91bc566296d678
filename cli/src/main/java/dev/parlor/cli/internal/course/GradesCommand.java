package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.Grades;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor course grades}. */
@Command(
        name = "grades",
        description = "Give every team its marks.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  parlor course grades ai --csv grades.csv",
            "  parlor course grades ai --canvas export.csv --column \"Project 1\" --out upload.csv"
        })
final class GradesCommand implements Runnable {
    private final Console console;

    @Mixin
    CourseArgument course;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a row for each student, for a spreadsheet.")
    @Nullable
    Path csv;

    @Option(names = "--json", description = "Print JSON, and nothing else.")
    boolean json;

    @CommandLine.ArgGroup(exclusive = false)
    @Nullable
    Canvas canvas;

    /** The options that fill in a gradebook, which go together. */
    static final class Canvas {
        @Option(names = "--canvas", required = true, paramLabel = "FILE", description = "Canvas's exported gradebook.")
        Path export = Path.of("");

        @Option(names = "--column", required = true, paramLabel = "NAME", description = "Its assignment to fill in.")
        String column = "";

        @Option(names = "--out", required = true, paramLabel = "FILE", description = "The gradebook to import again.")
        Path out = Path.of("");
    }

    GradesCommand(Context context) {
        console = context.console();
        course = new CourseArgument(context);
    }

    @Override
    public void run() {
        Optional.ofNullable(csv).ifPresent(OutputFile::check);
        Grades grades;
        try (Course opened = course.open(Course.Use.READ)) {
            grades = Grades.of(opened);
        }
        List<String> notes = new ArrayList<>(grades.warnings());
        if (canvas != null) {
            OutputFile.check(canvas.out);
            Grades.FilledGradebook filled = grades.fill(canvas.export, canvas.column);
            OutputFile.write(canvas.out, filled.csv());
            notes.addAll(filled.notes());
        }
        if (csv != null) {
            OutputFile.write(csv, grades.csv());
        }
        if (json) {
            console.printJson(grades);
        } else {
            console.print(grades.lines());
        }
        notes.forEach(console::note);
        if (!grades.complete()) {
            console.note("These marks are not final, since games are yet to be played. Run: " + course.command("play"));
        }
    }
}
