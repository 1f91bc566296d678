package dev.parlor.cli.internal.tournament;

import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.OutputFile;
import dev.parlor.tournament.internal.Standings;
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

    void give(Standings standings, Context context) {
        if (json) {
            context.console().printJson(standings.json(context.games(), FORFEITS_IN_FILES));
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
