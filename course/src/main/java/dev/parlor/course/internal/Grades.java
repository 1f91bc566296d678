package dev.parlor.course.internal;

import dev.parlor.course.internal.download.Gradebook;
import dev.parlor.course.internal.download.Student;
import dev.parlor.course.internal.marks.Mark;
import dev.parlor.course.internal.marks.Marker;
import dev.parlor.course.internal.marks.TeamGrade;
import dev.parlor.course.internal.play.CourseTournament;
import dev.parlor.course.internal.play.DecisionText;
import dev.parlor.course.internal.play.Lineup;
import dev.parlor.course.internal.settings.Grading;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Csv;
import dev.parlor.io.internal.TextTable;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Every team's marks. As JSON, it is what {@code course grades --json} prints.
 *
 * @param complete false while games that some marks depend on are yet to be played
 * @param gradings the titles of the {@code [[grading]]} tables
 * @param decisions what the teacher has put right, with the times and the reasons
 * @param warnings what may make some of the marks wrong
 */
public record Grades(
        String title,
        BigDecimal outOf,
        boolean complete,
        List<String> gradings,
        List<TeamGrade> teams,
        List<String> decisions,
        List<String> warnings) {
    /** What filling in a gradebook gave: the file's text, and what the teacher should know of it. */
    public record FilledGradebook(String csv, List<String> notes) {}

    public static Grades of(Course course) {
        Lineup lineup = new Lineup(course);
        return of(course, new Marker(course, lineup, new CourseTournament(course, lineup).standings()));
    }

    static Grades of(Course course, Marker marker) {
        List<Grading> gradings = course.settings().gradings();
        List<TeamGrade> teams = course.history().teams().stream()
                .map(team -> TeamGrade.of(course, team, gradings, marker))
                .toList();
        return new Grades(
                course.settings().title(),
                TeamGrade.sum(gradings.stream().map(Grading::marks)),
                teams.stream().allMatch(TeamGrade::complete),
                gradings.stream().map(Grading::title).toList(),
                teams,
                new DecisionText(course).all(),
                Warnings.of(course));
    }

    /** A table of the teams, a key to its columns, and the decisions. */
    public List<String> lines() {
        List<String> headings = new ArrayList<>(List.of("Team", "Version", "Status", "Place"));
        IntStream.range(0, gradings.size()).forEach(index -> headings.add("(" + (index + 1) + ")"));
        headings.addAll(List.of("Late", "Adjusted", "Marks"));
        List<List<String>> table = new ArrayList<>(List.of(headings));
        for (TeamGrade team : teams) {
            List<String> row = new ArrayList<>(List.of(
                    team.name(),
                    Integer.toString(team.version()),
                    team.status() + (team.complete() ? "" : ", incomplete"),
                    Objects.toString(team.place(), "")));
            gradingMarks(team).forEach(marks -> row.add(marks.toPlainString()));
            row.add(team.daysLate() == 0 ? "" : team.lateness().toPlainString());
            row.add(team.adjustment().signum() == 0 ? "" : team.adjustment().toPlainString());
            row.add(team.marks().toPlainString());
            table.add(row);
        }
        List<String> lines = new ArrayList<>(List.of(title + ": marks out of " + outOf.toPlainString(), ""));
        lines.addAll(new TextTable(table, Set.of(0, 2)).lines());
        lines.add("");
        IntStream.range(0, gradings.size()).forEach(index -> lines.add("(" + (index + 1) + ") " + gradings.get(index)));
        if (!decisions.isEmpty()) {
            lines.add("");
            lines.addAll(decisions);
        }
        return lines;
    }

    /** A row for each student, or for each team whose students are not known. */
    public String csv() {
        List<String> headings = new ArrayList<>(List.of("student", "id", "email", "team", "marks", "out_of", "status"));
        headings.addAll(List.of("complete", "version", "days_late", "place"));
        headings.addAll(gradings);
        headings.addAll(List.of("lateness", "adjustment"));
        List<List<Object>> rows = new ArrayList<>();
        for (TeamGrade team : teams) {
            for (Student student : team.students().isEmpty() ? List.of(new Student("", "", "")) : team.students()) {
                List<Object> row = new ArrayList<>(List.of(
                        student.name(),
                        student.id(),
                        student.email(),
                        team.name(),
                        team.marks(),
                        outOf,
                        team.status()));
                row.addAll(List.of(team.complete() ? "yes" : "no", team.version(), team.daysLate()));
                row.add(team.place() == null ? "" : team.place());
                row.addAll(gradingMarks(team));
                row.addAll(List.of(team.lateness(), team.adjustment()));
                rows.add(row);
            }
        }
        return Csv.of(headings, rows);
    }

    /** Canvas's exported gradebook with one column filled in. Withdrawn teams' cells stay as they are. */
    public FilledGradebook fill(Path export, String column) {
        if (!complete) {
            throw new BadInputException(
                    "games are yet to be played, so these marks are not fit for a gradebook. Run \"course play\" first");
        }
        Map<String, BigDecimal> marks = new HashMap<>();
        List<String> notes = new ArrayList<>();
        for (TeamGrade team : teams) {
            if (!team.status().equals(TeamGrade.WITHDRAWN)) {
                addMarks(team, marks, notes);
            }
        }
        Gradebook.Filled filled = Gradebook.fill(export, column, marks, outOf);
        notes.addAll(filled.notes());
        if (!filled.studentsWithoutMarks().isEmpty()) {
            notes.add("No marks for: " + Text.escape(String.join("; ", filled.studentsWithoutMarks())));
        }
        if (!filled.idsNotFound().isEmpty()) {
            notes.add("These ids are not in the gradebook: " + Text.escape(String.join(", ", filled.idsNotFound())));
        }
        return new FilledGradebook(filled.csv(), notes);
    }

    private static void addMarks(TeamGrade team, Map<String, BigDecimal> marks, List<String> notes) {
        List<String> ids = team.students().stream()
                .map(student -> student.id().isEmpty() ? student.email() : student.id())
                .filter(id -> !id.isEmpty())
                .toList();
        if (ids.isEmpty()) {
            notes.add(team.name() + " has no student's id. Give its ids under [teams] in course.toml.");
        }
        for (String id : ids) {
            if (marks.put(id, team.marks()) != null) {
                throw new BadInputException("the student " + Text.quote(id) + " is in " + team.name()
                        + " and in another team. Withdraw one of them, or mend the ids in course.toml");
            }
        }
    }

    private List<BigDecimal> gradingMarks(TeamGrade team) {
        return team.parts().stream().limit(gradings.size()).map(Mark::marks).toList();
    }
}
