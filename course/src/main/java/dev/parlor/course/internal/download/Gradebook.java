package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Fills one column of Canvas's exported gradebook, so that Canvas imports it again. */
public final class Gradebook {
    private static final Pattern TEST_STUDENT = Pattern.compile("(?i)Student, Test|Test Student");

    private Gradebook() {}

    /**
     * A gradebook with its marks.
     *
     * @param csv to be written as UTF-8
     * @param studentsWithoutMarks their names, safe to print; their cells are as they were
     * @param notes what else the teacher should hear before importing it, safe to print
     */
    public record Filled(String csv, List<String> studentsWithoutMarks, List<String> idsNotFound, List<String> notes) {}

    /**
     * Fills the column, and adds it first if the gradebook has none of that name.
     *
     * @param column an assignment's heading in any case, with or without its number
     * @param marksByStudentId by ID, SIS User ID or SIS Login ID
     * @throws BadInputException if the file is no gradebook, or the column or an id is ambiguous
     */
    public static Filled fill(
            Path canvasExport, String column, Map<String, BigDecimal> marksByStudentId, BigDecimal pointsPossible) {
        GradebookSheet sheet = GradebookSheet.read(canvasExport);
        List<String> notes = new ArrayList<>();
        String heading = Text.tidy(column);
        int index = GradebookColumn.find(sheet, heading).orElseGet(() -> {
            notes.add("added the column " + Text.quote(heading) + "; Canvas asks whether it is a new assignment");
            return GradebookColumn.add(sheet, heading);
        });
        char decimalMark = decimalMarkOf(sheet);
        statePoints(sheet, index, written(pointsPossible, decimalMark), notes);

        List<List<String>> students = sheet.studentRows();
        Map<Integer, String> idByRow = GradebookIds.match(sheet, students, marksByStudentId.keySet());
        List<String> withoutMarks = new ArrayList<>();
        int replaced = 0;
        for (int at = 0; at < students.size(); at++) {
            List<String> row = students.get(at);
            String name = Text.escape(sheet.nameIn(row));
            BigDecimal mark = idByRow.containsKey(at) ? marksByStudentId.get(idByRow.get(at)) : null;
            if (row.get(index).strip().equalsIgnoreCase("EX")) {
                notes.add(name + " is excused in Canvas, and stays so");
            } else if (mark != null) {
                replaced += row.set(index, written(mark, decimalMark)).isBlank() ? 0 : 1;
            } else if (!TEST_STUDENT.matcher(name).matches()) {
                withoutMarks.add(name);
            }
        }
        if (replaced > 0) {
            notes.add("replaced " + Text.count(replaced, "mark") + " that "
                    + Text.quote(sheet.headings().get(index)) + " already had");
        }
        Set<String> notFound = new TreeSet<>(marksByStudentId.keySet());
        idByRow.values().forEach(notFound::remove);
        return new Filled(sheet.toCsv(), List.copyOf(withoutMarks), List.copyOf(notFound), List.copyOf(notes));
    }

    /** What an assignment is already worth stays, since a part of it may be marked elsewhere. */
    private static void statePoints(GradebookSheet sheet, int column, String points, List<String> notes) {
        List<String> row = sheet.pointsRow().orElseGet(() -> {
            List<String> added =
                    new ArrayList<>(Collections.nCopies(sheet.headings().size(), ""));
            added.set(0, "Points Possible");
            sheet.rows().add(0, added);
            return added;
        });
        String stated = row.get(column).strip();
        if (stated.isEmpty()) {
            row.set(column, points);
        } else if (!stated.replace(',', '.')
                .replaceFirst("\\.0*$|(\\.\\d*?)0+$", "$1")
                .equals(points.replace(',', '.'))) {
            notes.add(Text.quote(sheet.headings().get(column)) + " is out of " + Text.escape(stated)
                    + " in Canvas, but these marks are out of " + points);
        }
    }

    /** Canvas reads either, but the teacher's spreadsheet reads only the one that the file already has. */
    private static char decimalMarkOf(GradebookSheet sheet) {
        return sheet.pointsRow().stream()
                .flatMap(List::stream)
                .filter(cell -> cell.matches("\\d+[.,]\\d{1,2}"))
                .map(cell -> cell.contains(",") ? ',' : '.')
                .findFirst()
                .orElse(sheet.separator() == ';' ? ',' : '.');
    }

    private static String written(BigDecimal number, char decimalMark) {
        return number.stripTrailingZeros().toPlainString().replace('.', decimalMark);
    }
}
