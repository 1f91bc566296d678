package dev.parlor.io.internal;

import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes a table for a spreadsheet. */
public final class Csv {
    /** Excel misreads accents without it. */
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private static final String LINE_END = "\r\n";
    private static final CSVFormat ROW =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    private Csv() {}

    /** A cell is a {@link Number}, or else text that a spreadsheet will not run. */
    public static String of(List<String> headings, List<List<Object>> rows) {
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
        csv.append(CSVFormat.RFC4180.format(headings.stream().map(Csv::guard).toArray()))
                .append(LINE_END);
        for (List<Object> row : rows) {
            csv.append(ROW.format(row.stream().map(Csv::guard).toArray())).append(LINE_END);
        }
        return csv.toString();
    }

    /**
     * A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where the locale's
     * separator is a semicolon, a cell also starts after each of those.
     */
    private static Object guard(Object cell) {
        return cell instanceof Number ? cell : cell.toString().replaceAll("(^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])", "$1'");
    }
}
