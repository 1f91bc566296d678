package dev.parlor.cli.internal.tournament;

import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.OutputFile;
import dev.parlor.tournament.internal.report.CsvReport;
import dev.parlor.tournament.internal.report.ForfeitNotes;
import dev.parlor.tournament.internal.report.HtmlReport;
import dev.parlor.tournament.internal.report.JsonReport;
import dev.parlor.tournament.internal.report.Report;
import dev.parlor.tournament.internal.report.TextReport;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin: the forms in which standings are given. */
final class ReportOptions {
    private static final int FORFEITS_IN_FILES = 10;

    @Option(names = "--json", description = "Print JSON, and nothing else.")
    boolean json;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the standings for a spreadsheet.")
    @Nullable
    Path csv;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write a page with the cross-table, ratings and forfeits.")
    @Nullable
    Path html;

    /** Finds a mistyped folder before the games are played, rather than after. */
    void check() {
        Stream.of(csv, html).filter(Objects::nonNull).forEach(OutputFile::check);
    }

    void give(Report report, Context context) {
        ForfeitNotes notes = new ForfeitNotes(report, context.games(), json || html != null ? FORFEITS_IN_FILES : 1);
        if (json) {
            context.console().printJson(JsonReport.of(report, notes));
        } else {
            context.console().print(TextReport.full(report, notes));
        }
        if (csv != null) {
            OutputFile.write(csv, CsvReport.of(report));
        }
        if (html != null) {
            OutputFile.write(html, HtmlReport.of(report, notes));
        }
    }
}
