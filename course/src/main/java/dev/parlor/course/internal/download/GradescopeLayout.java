package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gradescope's "Export Submissions": a folder submission_ID for each, and one file that says whose they are. */
final class GradescopeLayout {
    private static final Comparator<GradescopeMetadata.Entry> NEWEST_FIRST = Comparator.comparing(
                    (GradescopeMetadata.Entry entry) -> entry.submittedAt().orElse(Instant.MIN))
            .thenComparing(entry -> entry.key().length())
            .thenComparing(GradescopeMetadata.Entry::key)
            .reversed();

    private GradescopeLayout() {}

    static boolean fits(List<Item> items) {
        return items.stream().anyMatch(GradescopeLayout::isMetadata);
    }

    static List<HandIn> read(List<Item> items, Consumer<String> notes) throws IOException {
        List<GradescopeMetadata.Entry> entries = new ArrayList<>();
        Map<String, Item> unclaimed = new TreeMap<>();
        for (Item item : items) {
            if (isMetadata(item)) {
                entries.addAll(GradescopeMetadata.read((Item.File) item, notes));
            } else {
                unclaimed.put(item.name(), item);
            }
        }
        entries.sort(NEWEST_FIRST);
        Set<String> placed = new HashSet<>();
        List<HandIn> teams = new ArrayList<>();
        for (GradescopeMetadata.Entry entry : entries) {
            List<Item> files = Stream.ofNullable(unclaimed.remove(entry.key())).toList();
            List<Student> students = new ArrayList<>();
            for (Student student : entry.students()) {
                if (accountOf(student).isEmpty() || placed.add(accountOf(student))) {
                    students.add(student);
                } else {
                    notes.accept("skipped " + Text.quote(entry.key()) + " for " + Text.quote(student.name())
                            + ", who has a newer submission");
                }
            }
            if (!students.isEmpty() || entry.students().isEmpty()) {
                teams.add(handInOf(entry, students, files));
            }
        }
        for (Item item : unclaimed.values()) {
            boolean isTeam = item instanceof Item.Folder && item.name().startsWith("submission_");
            notes.accept(Text.quote(item.name()) + " is not in " + GradescopeMetadata.FILE_NAME + ", so it is "
                    + (isTeam ? "a team with no students" : "skipped"));
            if (isTeam) {
                teams.add(HandIn.of(item.name(), List.of(item)));
            }
        }
        return teams;
    }

    /** A resubmission has a new id, and may list its students in another order. So the name is theirs, sorted. */
    private static HandIn handInOf(GradescopeMetadata.Entry entry, List<Student> students, List<Item> files) {
        students.sort(Comparator.comparing(Student::name).thenComparing(GradescopeLayout::accountOf));
        String label = students.stream()
                .map(student -> TeamNames.hyphenated(student.name()))
                .collect(Collectors.joining("_"));
        String identity = students.stream()
                .map(student -> student.id().isEmpty() ? student.email() : student.id())
                .collect(Collectors.joining(" "));
        return new HandIn(
                students.isEmpty() ? entry.key() : label,
                identity,
                List.copyOf(students),
                false,
                entry.submittedAt(),
                // A student may make an earlier submission the active one, so the latest need not be the one that
                // counts.
                BigInteger.ZERO,
                HandIn.contentsOf(files),
                List.of());
    }

    /** Everyone signs in by email, whereas a student id is optional. */
    private static String accountOf(Student student) {
        return student.email().isEmpty() ? student.id() : student.email().toLowerCase(Locale.ROOT);
    }

    private static boolean isMetadata(Item item) {
        return item instanceof Item.File && item.name().equals(GradescopeMetadata.FILE_NAME);
    }
}
