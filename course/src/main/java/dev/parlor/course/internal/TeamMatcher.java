package dev.parlor.course.internal;

import dev.parlor.course.internal.download.Submission;
import dev.parlor.course.internal.history.History;
import dev.parlor.course.internal.history.Team;
import dev.parlor.internal.Names;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells which team of the course each submission of one download is from. */
final class TeamMatcher {
    private static final int ROOM_FOR_A_NUMBER = 6;

    private final Course course;
    private final History history;
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private TeamMatcher(Course course) {
        this.course = course;
        history = course.history();
        taken.addAll(course.settings().tournament().own().names());
    }

    /** The teams' names, in the order of the submissions. Students' ids decide first, since names can change or be shared. */
    static List<String> namesOf(List<Submission> submissions, Course course) {
        TeamMatcher matcher = new TeamMatcher(course);
        List<Optional<String>> known =
                submissions.stream().map(matcher::byStudents).toList();
        return IntStream.range(0, submissions.size())
                .mapToObj(index -> known.get(index).orElseGet(() -> matcher.byName(submissions.get(index))))
                .toList();
    }

    /** Whether the teacher lists the student who handed in as a member of this team. */
    static boolean isStated(Submission submission, Team team, Course course) {
        return !Collections.disjoint(course.settings().of(team.name()).ids(), Team.identities(submission.students()));
    }

    private Optional<String> byStudents(Submission submission) {
        Stream<Team> stated =
                history.find(submission.team()).filter(team -> isStated(submission, team, course)).stream();
        return Stream.concat(stated, history.teamsOf(submission.students()).stream())
                .map(Team::name)
                .sorted(Comparator.comparing(name -> !name.equalsIgnoreCase(submission.team())))
                .filter(name -> !taken.contains(name))
                .findFirst()
                .filter(taken::add);
    }

    private String byName(Submission submission) {
        String wanted = submission.team();
        String stem = wanted.substring(0, Math.min(wanted.length(), Names.MAX_LENGTH - ROOM_FOR_A_NUMBER));
        for (int number = 1; ; number++) {
            String name = number == 1 ? wanted : stem + "-" + number;
            Optional<Team> holder = history.find(name);
            boolean isOthers = !Team.identities(submission.students()).isEmpty()
                    && holder.filter(team -> !Team.identities(team.students()).isEmpty())
                            .isPresent();
            if (!isOthers && taken.add(name)) {
                return holder.map(Team::name).orElse(name);
            }
        }
    }
}
