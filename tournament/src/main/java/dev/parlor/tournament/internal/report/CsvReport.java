package dev.parlor.tournament.internal.report;

import java.util.stream.Collectors;

/** The standings for a spreadsheet. */
public final class CsvReport {
    private CsvReport() {}

    /** It starts with a byte order mark, without which Excel misreads accents. */
    public static String of(Report report) {
        StringBuilder csv = new StringBuilder("\ufeff");
        csv.append(Column.ALL.stream().map(Column::key).collect(Collectors.joining(",", "", "\r\n")));
        for (Report.Standing row : report.standings()) {
            csv.append(Column.ALL.stream()
                    .map(column -> column.equals(Column.NAME) ? asText(row.name()) : column.text(row))
                    .collect(Collectors.joining(",", "", "\r\n")));
        }
        return csv.toString();
    }

    /**
     * A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where the locale's
     * separator is a semicolon, a cell also starts after each of those.
     */
    private static String asText(String text) {
        return '"' + text.replaceAll("(^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])", "$1'").replace("\"", "\"\"") + '"';
    }
}
