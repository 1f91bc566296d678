package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/**
 * The cells of Canvas's exported gradebook. The lists can be changed.
 *
 * @param rows those below the headings, each as long as the headings
 */
record GradebookSheet(char separator, List<String> headings, List<List<String>> rows) {
    /** A spreadsheet may have put a title above the headings, or saved with tabs. */
    private static final Pattern HEADINGS = Pattern.compile(
            "(?im)^[\" ]*(?:Student(?: Name)?|LastName[\" ]*[,;\\t][\" ]*FirstName)[\" ]*([,;\\t])[\" ]*ID\\b");

    /** Canvas knows these only as it spells them. */
    private static final List<String> KEYWORDS = List.of(
            "Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Section", "Points Possible");

    static GradebookSheet read(Path file) {
        String text = TextFile.read(file);
        Matcher start = HEADINGS.matcher(text);
        if (!start.find()) {
            throw new BadInputException(file + " is not a gradebook from Canvas: no row begins with the headings"
                    + " Student and ID. In Canvas, choose Grades, then Export.");
        }
        char separator = start.group(1).charAt(0);
        List<List<String>> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text.substring(start.start()), format(separator))) {
            for (CSVRecord row : parser) {
                if (!row.stream().allMatch(String::isBlank)) {
                    rows.add(new ArrayList<>(row.toList()));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    file + " is not valid CSV: a quotation mark is out of place in row " + (rows.size() + 1), e);
        }
        List<String> headings = rows.remove(0);
        headings.replaceAll(GradebookSheet::respelled);
        rows.forEach(row -> row.set(0, respelled(row.get(0))));
        while (headings.get(headings.size() - 1).isBlank()) {
            headings.remove(headings.size() - 1);
        }
        // Canvas tells the separator by whether the first rows are equally long.
        for (List<String> row : rows) {
            while (row.size() > headings.size() && row.get(row.size() - 1).isBlank()) {
                row.remove(row.size() - 1);
            }
            if (row.size() > headings.size()) {
                throw new BadInputException(
                        file + ": the row of " + Text.quote(row.get(0)) + " has more cells than there are headings");
            }
            row.addAll(Collections.nCopies(headings.size() - row.size(), ""));
        }
        GradebookSheet sheet = new GradebookSheet(separator == '\t' ? ',' : separator, headings, rows);
        if (sheet.column("Section").isEmpty()) {
            throw new BadInputException(file + " has no column Section, without which Canvas does not import it");
        }
        return sheet;
    }

    OptionalInt column(String heading) {
        return IntStream.range(0, headings.size())
                .filter(index -> Text.tidy(headings.get(index)).equalsIgnoreCase(heading))
                .findFirst();
    }

    Optional<List<String>> pointsRow() {
        return rows.stream().filter(GradebookSheet::isPointsRow).findFirst();
    }

    /** Leaves out the rows that describe the assignments, which have neither a name nor an id. */
    List<List<String>> studentRows() {
        int section = column("Section").orElseThrow();
        return rows.stream()
                .filter(row ->
                        !isPointsRow(row) && !row.subList(0, section).stream().allMatch(String::isBlank))
                .toList();
    }

    String nameIn(List<String> row) {
        return Text.tidy(column("FirstName").isPresent() ? row.get(0) + ", " + row.get(1) : row.get(0));
    }

    /** With no byte order mark, which Canvas would take for a part of the heading LastName. */
    String toCsv() {
        StringBuilder csv = new StringBuilder();
        try (CSVPrinter printer = new CSVPrinter(csv, format(separator))) {
            printer.printRecord(headings);
            printer.printRecords(rows);
        } catch (IOException neverInMemory) {
            throw new UncheckedIOException(neverInMemory);
        }
        return csv.toString();
    }

    private static String respelled(String cell) {
        return KEYWORDS.stream()
                .filter(keyword -> keyword.equalsIgnoreCase(Text.tidy(cell)) && !cell.contains(keyword))
                .findFirst()
                .orElse(cell);
    }

    private static boolean isPointsRow(List<String> row) {
        return Text.tidy(row.get(0)).equalsIgnoreCase("Points Possible");
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setRecordSeparator('\n')
                .get();
    }
}
