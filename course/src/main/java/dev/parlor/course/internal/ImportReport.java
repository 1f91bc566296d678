package dev.parlor.course.internal;

import dev.parlor.course.internal.build.Build;
import dev.parlor.course.internal.download.Student;
import dev.parlor.course.internal.history.Entry;
import dev.parlor.course.internal.history.Team;
import dev.parlor.course.internal.history.Version;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The teams of a course after an import. As JSON, it is what {@code course import --json} prints. */
public record ImportReport(List<Row> teams) {
    private static final int PROBLEM_LINES = 8;

    /**
     * One team's current version.
     *
     * @param status {@code ready} or {@code broken}
     * @param changed whether this import gave it another version
     * @param lastReady the last earlier version that was ready, or null
     * @param notes what was mended, detected, tried and taken
     */
    public record Row(
            String name,
            int version,
            String status,
            String problem,
            boolean late,
            List<String> ids,
            boolean changed,
            @Nullable Integer lastReady,
            boolean withdrawn,
            String language,
            String command,
            List<String> notes) {}

    /** {@code before} has the version that each team had before the import. */
    static ImportReport of(Course course, Map<String, Integer> before) {
        return new ImportReport(course.history().teams().stream()
                .map(team -> row(course, team, before.getOrDefault(team.name(), 0)))
                .toList());
    }

    /** A table of the teams, what is wrong with each broken one, and a count. */
    public List<String> lines(boolean withNotes) {
        List<List<String>> table =
                new ArrayList<>(List.of(List.of("Team", "Version", "Status", "Language", "Command")));
        for (Row team : teams) {
            table.add(List.of(
                    team.name,
                    team.version + (team.changed ? " (changed)" : ""),
                    (team.withdrawn ? "withdrawn" : team.status) + (team.late ? ", late" : ""),
                    team.language,
                    Text.escape(team.command)));
        }
        List<String> lines = new ArrayList<>(new TextTable(table, Set.of(0, 1, 2, 3, 4)).lines());
        for (Row team : teams) {
            boolean isBroken = isBroken(team);
            if (isBroken || (withNotes && !team.notes.isEmpty())) {
                lines.addAll(List.of("", team.name + (isBroken ? " is broken:" : ":")));
                Stream.concat(
                                team.problem.lines().limit(PROBLEM_LINES),
                                withNotes ? team.notes.stream() : Stream.empty())
                        .forEach(line -> lines.add("  " + Text.escape(line.replace('\t', ' '))));
                if (isBroken && team.lastReady != null) {
                    lines.add("  Version " + team.lastReady + " was ready, and \"course revert\" lets it play again.");
                }
            }
        }
        long broken = teams.stream().filter(ImportReport::isBroken).count();
        long withdrawn = teams.stream().filter(Row::withdrawn).count();
        lines.add("");
        lines.add(Text.count(teams.size(), "team") + ": " + (teams.size() - broken - withdrawn) + " ready, " + broken
                + " broken" + (withdrawn == 0 ? "" : ", " + withdrawn + " withdrawn") + ". "
                + teams.stream().filter(Row::changed).count() + " changed in this import.");
        return lines;
    }

    private static boolean isBroken(Row team) {
        return !team.withdrawn && !team.problem.isEmpty();
    }

    private static Row row(Course course, Team team, int versionBefore) {
        Version version = team.current();
        Build build = course.buildOf(team)
                .map(Entry.Built::build)
                .orElse(Build.broken("it was not built, since it is withdrawn"));
        return new Row(
                team.name(),
                version.number(),
                build.isReady() ? "ready" : "broken",
                build.problem(),
                course.daysLate(team) > 0,
                course.studentsOf(team).stream()
                        .map(Student::id)
                        .filter(id -> !id.isEmpty())
                        .toList(),
                version.number() != versionBefore,
                team.lastReady().map(Version::number).orElse(null),
                team.isWithdrawn(),
                build.language(),
                build.command(),
                Stream.concat(version.submission().notes().stream(), build.notes().stream())
                        .toList());
    }
}
