package dev.parlor.course.internal;

import dev.parlor.course.internal.history.Team;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.tournament.internal.OpenTournament;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds slips in a course.toml that only its teams can show, and that would otherwise cost marks without a word. */
final class Warnings {
    private Warnings() {}

    /** They are safe to print. */
    static List<String> of(Course course) {
        List<String> warnings = new ArrayList<>();
        List<String> teams = course.history().teams().stream().map(Team::name).toList();
        for (String name : course.settings().teams().keySet()) {
            if (course.history().find(name).isEmpty()) {
                warnings.add(unknown("[teams]", name, teams));
            }
        }
        addGroups(course, teams, warnings);
        addStudents(course, warnings);
        return warnings;
    }

    private static void addGroups(Course course, List<String> teams, List<String> warnings) {
        OpenTournament tournament = course.settings().tournament();
        Set<String> grouped = new LinkedHashSet<>();
        tournament.groups().values().forEach(grouped::addAll);
        for (Team team : course.history().teams()) {
            if (!grouped.isEmpty() && !grouped.contains(team.name()) && !team.isWithdrawn()) {
                warnings.add(team.name() + " is in none of the [groups], so it gets no marks for a place.");
            }
        }
        teams.forEach(grouped::remove);
        tournament.own().names().forEach(grouped::remove);
        grouped.forEach(name -> warnings.add(unknown("[groups]", name, teams)));
    }

    private static void addStudents(Course course, List<String> warnings) {
        Map<String, String> teamOfStudent = new HashMap<>();
        for (Team team : course.history().teams()) {
            for (String id : team.isWithdrawn() ? Set.<String>of() : Team.identities(course.studentsOf(team))) {
                String other = teamOfStudent.put(id, team.name());
                if (other != null) {
                    warnings.add("The student " + Text.quote(id) + " is in both " + other + " and " + team.name()
                            + ". Withdraw one of them, or mend the ids in course.toml.");
                }
            }
        }
    }

    private static String unknown(String table, String name, List<String> teams) {
        return table + " in course.toml has an "
                + BadInputException.unknown("team", name, teams).getMessage();
    }
}
