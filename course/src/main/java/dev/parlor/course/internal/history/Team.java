package dev.parlor.course.internal.history;

import dev.parlor.course.internal.download.Student;
import dev.parlor.runner.internal.Finding;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A team, as the history so far leaves it. */
public final class Team {
    private final String name;
    private final int ordinal;
    private final List<Version> versions = new ArrayList<>();
    private final Map<Long, List<Finding>> checks = new HashMap<>();
    private List<Student> students = List.of();
    private Entry.@Nullable Submitted downloaded;
    private Entry.@Nullable Adjusted adjustment;
    private int current;
    private boolean isWithdrawn;

    Team(int ordinal, String name) {
        this.ordinal = ordinal;
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** How many teams came before it. That never changes. */
    public int ordinal() {
        return ordinal;
    }

    public List<Student> students() {
        return students;
    }

    public List<Version> versions() {
        return List.copyOf(versions);
    }

    /** The version that plays. */
    public Version current() {
        return versions.get(current - 1);
    }

    /** Whether this submission says anything that the history does not have. */
    public boolean isNews(Entry.Submitted submitted) {
        if (submitted.isSingle()) {
            return submitted.version() != current;
        }
        return downloaded == null
                || submitted.version() != downloaded.version()
                || !submitted.serial().equals(downloaded.serial())
                || submitted.isLate() != downloaded.isLate()
                || !Objects.equals(submitted.submittedAt(), downloaded.submittedAt())
                || !submitted.students().equals(students);
    }

    /** Whether a submission of this serial is known to have come before one that was imported. */
    public boolean hasLaterThan(BigInteger serial) {
        return downloaded != null && serial.signum() > 0 && downloaded.serial().compareTo(serial) > 0;
    }

    /** The last version before the current one that was ready to play. */
    public Optional<Version> lastReady() {
        return versions.stream()
                .limit(current - 1)
                .filter(version ->
                        version.built() != null && version.built().build().isReady())
                .reduce((earlier, later) -> later);
    }

    public Optional<Entry.Adjusted> adjustment() {
        return Optional.ofNullable(adjustment)
                .filter(adjusted -> adjusted.marks().signum() != 0);
    }

    public boolean isWithdrawn() {
        return isWithdrawn;
    }

    public Optional<List<Finding>> check(long key) {
        return Optional.ofNullable(checks.get(key));
    }

    /** The students' ids, or their addresses where a download has no ids. */
    public static Set<String> identities(List<Student> students) {
        return students.stream()
                .flatMap(student -> Stream.of(student.id(), student.email().toLowerCase(Locale.ROOT)))
                .filter(identity -> !identity.isEmpty())
                .collect(Collectors.toSet());
    }

    void submit(Entry.Submitted submitted) {
        int index = submitted.version() - 1;
        // A download with the same files as the last must not undo the teacher's choice of another version.
        if (submitted.isSingle() || downloaded == null || submitted.version() != downloaded.version()) {
            current = submitted.version();
        }
        if (index == versions.size()) {
            versions.add(new Version(submitted, null));
        } else if (!submitted.isSingle()) {
            versions.set(index, versions.get(index).handedInAgain(submitted));
        }
        downloaded = submitted.isSingle() ? downloaded : submitted;
        students = submitted.students().isEmpty() ? students : submitted.students();
    }

    void lose(Set<String> identities) {
        students = students.stream()
                .filter(student -> Collections.disjoint(identities(List.of(student)), identities))
                .toList();
    }

    void build(Entry.Built built) {
        int index = built.version() - 1;
        versions.set(index, new Version(versions.get(index).submission(), built));
    }

    void addCheck(Entry.Checked checked) {
        checks.put(checked.key(), checked.findings());
    }

    void forgetChecks() {
        checks.clear();
    }

    void revertTo(int version) {
        current = version;
    }

    void adjust(Entry.Adjusted adjusted) {
        adjustment = adjusted;
    }

    void setWithdrawn(boolean withdrawn) {
        isWithdrawn = withdrawn;
    }
}
