package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds an assignment's column in a gradebook, or adds it. */
final class GradebookColumn {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*?) ?\\(\\d+\\)");

    /** Canvas passes over any column that has such words in its heading. */
    private static final Pattern TOTAL =
            Pattern.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)");

    private GradebookColumn() {}

    static OptionalInt find(GradebookSheet sheet, String wanted) {
        if (wanted.isEmpty()) {
            throw new BadInputException("the gradebook's column needs a name");
        }
        List<Integer> named = matching(
                sheet,
                heading -> titleOf(heading).equalsIgnoreCase(wanted)
                        && !titleOf(heading).equals(heading));
        if (named.isEmpty()) {
            named = matching(sheet, wanted::equalsIgnoreCase);
        }
        if (named.size() > 1) {
            throw new BadInputException(
                    Text.quote(wanted) + " could be " + quoted(sheet, named) + ". Give one with its number.");
        }
        if (named.isEmpty()) {
            checkNew(sheet, wanted);
            return OptionalInt.empty();
        }
        int index = named.get(0);
        if (index <= sheet.column("Section").orElseThrow()
                || TOTAL.matcher(sheet.headings().get(index)).find()
                || sheet.pointsRow()
                        .filter(row -> row.get(index).contains("read only"))
                        .isPresent()) {
            throw new BadInputException(
                    "Canvas takes no marks from the column " + quoted(sheet, named) + ". Name another.");
        }
        return OptionalInt.of(index);
    }

    /** Adds it after the last assignment, before the totals, and returns its place. */
    static int add(GradebookSheet sheet, String heading) {
        int index = sheet.headings().size();
        while (TOTAL.matcher(sheet.headings().get(index - 1)).find()) {
            index--;
        }
        sheet.headings().add(index, heading);
        for (List<String> row : sheet.rows()) {
            row.add(index, "");
        }
        return index;
    }

    private static void checkNew(GradebookSheet sheet, String wanted) {
        if (TOTAL.matcher(wanted).find()) {
            throw new BadInputException(
                    "Canvas would take a column " + Text.quote(wanted) + " for one of its totals. Name another.");
        }
        List<Integer> namesakes = matching(sheet, heading -> titleOf(heading).equalsIgnoreCase(titleOf(wanted)));
        if (!namesakes.isEmpty()) {
            throw new BadInputException(
                    "the gradebook has no " + Text.quote(wanted) + ". Did you mean " + quoted(sheet, namesakes) + "?");
        }
    }

    private static List<Integer> matching(GradebookSheet sheet, Predicate<String> test) {
        return IntStream.range(0, sheet.headings().size())
                .filter(index -> test.test(Text.tidy(sheet.headings().get(index))))
                .boxed()
                .toList();
    }

    private static String titleOf(String heading) {
        Matcher numbered = NUMBERED.matcher(heading);
        return numbered.matches() ? numbered.group(1) : heading;
    }

    private static String quoted(GradebookSheet sheet, List<Integer> columns) {
        return columns.stream().map(sheet.headings()::get).map(Text::quote).collect(Collectors.joining(" or "));
    }
}
