package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Matches students' ids to a gradebook's rows. */
final class GradebookIds {
    private GradebookIds() {}

    /** One column of ids, with the rows that each id is in. */
    private record IdColumn(String heading, Map<String, List<Integer>> rowsById) {
        /** A spreadsheet drops the zeros in front of a number. */
        List<Integer> rowsOf(String id) {
            String key = keyOf(id);
            return rowsById.getOrDefault(key, rowsById.getOrDefault(key.replaceFirst("^0+(?=\\d+$)", ""), List.of()));
        }

        long found(Collection<String> ids) {
            return ids.stream().filter(id -> !rowsOf(id).isEmpty()).count();
        }
    }

    /**
     * The id of each row that has one, by the row's place among {@code students}. One student's ID may be another's SIS
     * User ID, so the column that knows the most of the ids goes first.
     */
    static Map<Integer, String> match(GradebookSheet sheet, List<List<String>> students, Collection<String> ids) {
        List<IdColumn> columns = new ArrayList<>();
        for (String heading : List.of("ID", "SIS User ID", "SIS Login ID")) {
            sheet.column(heading).ifPresent(index -> columns.add(index(heading, index, students)));
        }
        columns.sort(Comparator.comparingLong(column -> -column.found(ids)));
        checkUnambiguous(columns, ids);
        Map<Integer, String> idByRow = new HashMap<>();
        Set<String> left = new TreeSet<>(ids);
        for (IdColumn column : columns) {
            for (String id : List.copyOf(left)) {
                for (int row : column.rowsOf(id)) {
                    idByRow.putIfAbsent(row, id);
                    left.remove(id);
                }
            }
        }
        return idByRow;
    }

    private static void checkUnambiguous(List<IdColumn> columns, Collection<String> ids) {
        for (int next = 1; next < columns.size(); next++) {
            IdColumn best = columns.get(0);
            IdColumn rival = columns.get(next);
            if (best.found(ids) != rival.found(ids)) {
                continue;
            }
            for (String id : ids) {
                if (!best.rowsOf(id).isEmpty()
                        && !rival.rowsOf(id).isEmpty()
                        && !best.rowsOf(id).equals(rival.rowsOf(id))) {
                    throw new BadInputException(Text.quote(id) + " is one student's " + best.heading()
                            + " and another's " + rival.heading() + ". Empty the column that is not meant.");
                }
            }
        }
    }

    private static IdColumn index(String heading, int column, List<List<String>> students) {
        Map<String, List<Integer>> rowsById = new HashMap<>();
        for (int row = 0; row < students.size(); row++) {
            String key = keyOf(students.get(row).get(column));
            if (!key.isEmpty()) {
                rowsById.computeIfAbsent(key, absent -> new ArrayList<>()).add(row);
            }
        }
        return new IdColumn(heading, rowsById);
    }

    private static String keyOf(String id) {
        return Text.tidy(id).toLowerCase(Locale.ROOT);
    }
}
