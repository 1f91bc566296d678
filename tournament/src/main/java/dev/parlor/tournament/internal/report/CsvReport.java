package dev.parlor.tournament.internal.report;

import dev.parlor.io.internal.Csv;
import java.math.BigDecimal;
import java.util.List;

/** The standings for a spreadsheet. */
public final class CsvReport {
    private CsvReport() {}

    public static String of(Report report) {
        return Csv.of(
                Column.ALL.stream().map(Column::key).toList(),
                report.standings().stream().map(CsvReport::cells).toList());
    }

    private static List<Object> cells(Report.Standing row) {
        return Column.ALL.stream()
                .<Object>map(column -> column.equals(Column.NAME) ? row.name() : new BigDecimal(column.text(row)))
                .toList();
    }
}
