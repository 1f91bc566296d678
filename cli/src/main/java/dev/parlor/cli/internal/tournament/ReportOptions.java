package dev.parlor.cli.internal.tournament;

import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.OutputFile;
import dev.parlor.tournament.internal.JsonReport;
import dev.parlor.tournament.internal.Standings;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin: the forms in which standings are given. */
public final class ReportOptions {
    private static final int FORFEITS_IN_FILES = 10;

    @Option(names = "--json", description = "Print JSON, and nothing else.")
    public boolean json;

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
    public void check() {
        Stream.of(csv, html).filter(Objects::nonNull).forEach(OutputFile::check);
    }

    public void give(Standings standings, Context context) {
        give(standings, context, report -> report);
    }

    /** {@code asJson} may add fields of its own to the report. */
    public void give(Standings standings, Context context, Function<JsonReport, Record> asJson) {
        if (json) {
            context.console().printJson(asJson.apply(standings.json(context.games(), FORFEITS_IN_FILES)));
        } else {
            context.console().print(standings.text(context.games()));
        }
        if (csv != null) {
            OutputFile.write(csv, standings.csv());
        }
        if (html != null) {
            OutputFile.write(html, standings.html(context.games(), FORFEITS_IN_FILES));
        }
    }
}
