package dev.parlor.tournament.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.tournament.internal.schedule.Crosstable;
import dev.parlor.tournament.internal.schedule.Stage;
import dev.parlor.tournament.internal.stats.Ratings;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** A tournament as one page that needs no other file, and runs no script. The template escapes every value. */
public final class HtmlReport {
    private static final Template TEMPLATE = load();

    private HtmlReport() {}

    public static String of(Report report, ForfeitNotes notes) {
        List<Column> columns = Column.telling(report);
        RatingAxis axis = RatingAxis.spanning(report.standings());
        return TEMPLATE.execute(Map.of(
                "title", report.definition().title(),
                "summary", report.summary(),
                "remarks", report.remarks(),
                "headings",
                        columns.stream()
                                .map(column -> cell(column, column.heading()))
                                .toList(),
                "rows",
                        report.standings().stream()
                                .map(row -> row(report, row, columns, axis))
                                .toList(),
                "ticks",
                        axis.ticks().stream()
                                .map(elo -> Map.of("elo", elo, "at", axis.percent(elo)))
                                .toList(),
                "rounds",
                        report.eliminationRounds().stream()
                                .map(stage -> round(report, stage))
                                .toList(),
                "hasRounds", !report.eliminationRounds().isEmpty(),
                "forfeiters",
                        report.standings().stream()
                                .filter(row -> row.line().forfeitCount() > 0)
                                .map(row -> forfeiter(row, notes))
                                .toList()));
    }

    private static Map<String, Object> row(Report report, Report.Standing row, List<Column> columns, RatingAxis axis) {
        Ratings.Rating rating = row.rating();
        return Map.of(
                "name", row.name(),
                "place", report.standings().indexOf(row) + 1,
                "cells",
                        columns.stream()
                                .map(column -> cell(column, column.text(row)))
                                .toList(),
                "rating", Math.round(rating.elo()) + " ± " + Math.round(rating.error()),
                "low", axis.percent(rating.elo() - rating.error()),
                "middle", axis.percent(rating.elo()),
                "high", axis.percent(rating.elo() + rating.error()),
                "against",
                        report.standings().stream()
                                .map(other -> against(report.schedule().overall(), row, other))
                                .toList());
    }

    private static Map<String, Object> cell(Column column, String text) {
        return Map.of("text", text, "isName", column.equals(Column.NAME));
    }

    private static Map<String, Object> against(Crosstable results, Report.Standing row, Report.Standing other) {
        int most = 2 * results.gamesBetween(row.agent(), other.agent());
        int points = results.pointsAgainst(row.agent(), other.agent());
        if (most == 0) {
            return Map.of("text", "", "shade", row.agent() == other.agent() ? "self" : "unmet", "other", other.name());
        }
        String shade = List.of("behind", "level", "ahead").get(1 + Integer.signum(2 * points - most));
        return Map.of("text", points + "–" + (most - points), "shade", shade, "other", other.name());
    }

    private static Map<String, Object> round(Report report, Stage stage) {
        return Map.of(
                "name", stage.round().name(),
                "groups",
                        stage.round().groups().stream()
                                .map(group -> Map.of(
                                        "name", group.name(), "members", TextReport.groupLines(report, stage, group)))
                                .toList());
    }

    private static Map<String, Object> forfeiter(Report.Standing row, ForfeitNotes notes) {
        return Map.of(
                "name", row.name(),
                "tally", ForfeitNotes.tally(row),
                "notes",
                        notes.of(row).stream()
                                .map(note -> Map.of(
                                        "game", note.game(),
                                        "reason", note.forfeit().reason().code(),
                                        "detail", Text.escape(note.forfeit().detail()),
                                        "stderr", String.join("\n", ForfeitText.stderrLines(note.forfeit()))))
                                .toList());
    }

    private static Template load() {
        try (Reader text =
                new InputStreamReader(requireNonNull(HtmlReport.class.getResourceAsStream("report.mustache")), UTF_8)) {
            return Mustache.compiler().emptyStringIsFalse(true).compile(text);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the report's template", e);
        }
    }
}
