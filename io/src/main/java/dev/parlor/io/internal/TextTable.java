package dev.parlor.io.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** Lines up columns for a terminal, on which a character takes none, one or two cells. */
public final class TextTable {
    private static final String GAP = "  ";
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private final List<List<String>> rows;
    private final Set<Integer> leftAligned;
    private final int[] widths;

    /**
     * @param rows at least one, and all of the same length. Each column is as wide as its widest cell.
     * @param leftAligned the indexes of the columns of text. The others are aligned to the right.
     */
    public TextTable(List<List<String>> rows, Set<Integer> leftAligned) {
        this.rows = rows;
        this.leftAligned = leftAligned;
        widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
        }
    }

    public List<String> lines() {
        return rows.stream().map(this::line).toList();
    }

    /** Any row in this table's columns, for a table that is printed while its rows are still being worked out. */
    public String line(List<String> row) {
        return IntStream.range(0, widths.length)
                .mapToObj(column -> pad(row.get(column), column))
                .collect(Collectors.joining(GAP))
                .stripTrailing();
    }

    private String pad(String cell, int column) {
        String padding = " ".repeat(Math.max(0, widths[column] - width(cell)));
        return leftAligned.contains(column) ? cell + padding : padding + cell;
    }

    private static int width(String text) {
        return GRAPHEME.matcher(text)
                .results()
                .mapToInt(grapheme -> WCWidth.wcwidthForGraphemeCluster(grapheme.group(), 0))
                .sum();
    }
}
