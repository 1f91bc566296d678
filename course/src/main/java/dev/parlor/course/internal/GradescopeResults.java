package dev.parlor.course.internal;

import dev.parlor.course.internal.build.Build;
import dev.parlor.course.internal.history.Team;
import dev.parlor.course.internal.marks.Mark;
import dev.parlor.course.internal.marks.Marker;
import dev.parlor.course.internal.marks.TeamGrade;
import dev.parlor.course.internal.play.CourseTournament;
import dev.parlor.course.internal.play.Lineup;
import dev.parlor.course.internal.settings.Grading;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.runner.internal.PlayedGame;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Gradescope's results.json, under its names. All output is plain text, so nothing that a program prints is markup. */
public record GradescopeResults(
        BigDecimal score, String output, String outputFormat, List<Test> tests, List<Column> leaderboard) {
    private static final String PLAIN = "text";
    private static final int FORFEITS_EXPLAINED = 3;

    /** One {@code [[grading]]} table, or the build. */
    public record Test(
            String name, BigDecimal score, BigDecimal maxScore, String status, String output, String outputFormat) {
        static Test of(String name, BigDecimal score, BigDecimal most, boolean isPassed, List<String> lines) {
            return new Test(name, score, most, isPassed ? "passed" : "failed", String.join("\n", lines), PLAIN);
        }
    }

    /** A value that the leaderboard ranks by, highest first. */
    public record Column(String name, BigDecimal value) {}

    static GradescopeResults of(Course course, Team team) {
        Lineup lineup = new Lineup(course);
        Marker marker = new Marker(course, lineup, new CourseTournament(course, lineup).standings());
        Build build = course.buildOf(team).orElseThrow().build();
        List<Test> tests = new ArrayList<>(List.of(buildTest(team, build)));
        Map<String, Column> shares = new LinkedHashMap<>();
        List<Grading> gradings = course.settings().gradings().stream()
                .filter(Grading::needsNoOtherTeam)
                .toList();
        for (Grading grading : gradings) {
            Mark mark = marker.mark(team, grading);
            List<String> lines = new ArrayList<>(List.of(mark.why()));
            if (grading instanceof Grading.Opponent opponent) {
                lines.addAll(forfeits(course, lineup, team, opponent));
                BigDecimal share = Objects.requireNonNullElse(mark.share(), BigDecimal.ZERO);
                shares.put(
                        opponent.opponent(),
                        new Column("% against " + opponent.opponent(), Marker.rounded(share.movePointRight(2))));
            } else {
                lineup.findingsOf(team).forEach(finding -> lines.add("\n" + String.join("\n", finding.lines())));
            }
            boolean isPassed = build.isReady() && mark.marks().compareTo(mark.outOf()) == 0;
            tests.add(Test.of(mark.title(), mark.marks(), mark.outOf(), isPassed, lines));
        }
        BigDecimal score = TeamGrade.sum(tests.stream().map(Test::score));
        String output = build.isReady()
                ? score.toPlainString() + " of "
                        + TeamGrade.sum(tests.stream().map(Test::maxScore)).toPlainString() + " marks."
                : "The submission does not build or start: " + build.problem();
        return new GradescopeResults(
                score,
                output
                        + (gradings.size() < course.settings().gradings().size()
                                ? "\nMarks for the place in the tournament are given after it has been played."
                                : ""),
                PLAIN,
                tests,
                Stream.concat(Stream.of(new Column("Marks", score)), shares.values().stream())
                        .toList());
    }

    private static Test buildTest(Team team, Build build) {
        List<String> lines = Stream.of(
                        List.of(build.isReady() ? "It runs as: " + build.command() : build.problem()),
                        team.current().submission().notes(),
                        build.notes(),
                        List.of(build.log()))
                .flatMap(List::stream)
                .toList();
        return Test.of("Builds and starts", BigDecimal.ZERO, BigDecimal.ZERO, build.isReady(), lines);
    }

    private static List<String> forfeits(Course course, Lineup lineup, Team team, Grading.Opponent grading) {
        List<String> lines = new ArrayList<>();
        lineup.team(team.name()).stream()
                .flatMap(entrant -> lineup.gradingGames(entrant, grading).stream())
                .flatMap(pairing -> course.results().find(pairing.key()).stream())
                .filter(game ->
                        game.results().get(game.summary().seatOf(team.name())).forfeit() != null)
                .limit(FORFEITS_EXPLAINED)
                .forEach(game -> PlayedGame.forfeitIn(
                                course.record(game.number()),
                                course.machine().games(),
                                game.summary().seatOf(team.name()))
                        .ifPresent(forfeit -> {
                            lines.add("");
                            lines.addAll(ForfeitText.lines("Game " + game.number() + ": your program", forfeit));
                        }));
        return lines;
    }
}
