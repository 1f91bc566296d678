package dev.parlor.tournament.internal.report;

import dev.parlor.internal.Text;
import dev.parlor.io.internal.TextTable;
import dev.parlor.lobby.Forfeit;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.Fixture;
import dev.parlor.tournament.internal.schedule.Round;
import dev.parlor.tournament.internal.schedule.Stage;
import dev.parlor.tournament.internal.schedule.Totals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A tournament for the terminal. */
public final class TextReport {
    private TextReport() {}

    public static List<String> full(Report report, ForfeitNotes notes) {
        List<String> lines = new ArrayList<>(List.of(report.definition().title() + ": " + report.summary(), ""));
        if (!report.eliminationRounds().isEmpty()) {
            report.eliminationRounds().forEach(stage -> lines.addAll(round(report, stage)));
            lines.add("");
        }
        lines.addAll(table(report));
        if (!report.remarks().isEmpty()) {
            lines.add("");
            lines.addAll(report.remarks());
        }
        for (Report.Standing row : report.standings()) {
            if (row.line().forfeitCount() > 0) {
                lines.add("");
                lines.add(row.name() + " has " + Text.count(row.line().forfeitCount(), "forfeit") + " ("
                        + ForfeitNotes.tally(row) + ").");
                Set<Forfeit.Reason> explained = new HashSet<>();
                notes.of(row).stream()
                        .filter(note -> explained.add(note.forfeit().reason()))
                        .forEach(note -> lines.addAll(
                                ForfeitText.lines("Game " + note.game() + ": " + row.name(), note.forfeit())));
            }
        }
        return lines;
    }

    /** The heading, and a line for each agent. */
    public static List<String> table(Report report) {
        List<Column> columns = Column.telling(report);
        List<List<String>> rows = new ArrayList<>();
        rows.add(columns.stream().map(Column::heading).toList());
        for (Report.Standing row : report.standings()) {
            rows.add(columns.stream().map(column -> column.text(row)).toList());
        }
        return new TextTable(rows, Set.of(columns.indexOf(Column.NAME))).lines();
    }

    /** One game of a list: its number, and each seat's agent and score. */
    public static String game(List<String> names, StoredGame game) {
        return "Game " + game.number() + ": "
                + game.seats().stream()
                        .map(seat -> (seat.agent() == Fixture.FILLER ? "(random)" : names.get(seat.agent())) + " "
                                + Text.plain(seat.score())
                                + (seat.forfeit() == null ? "" : " (" + seat.forfeit() + ")"))
                        .collect(Collectors.joining(", "));
    }

    private static List<String> round(Report report, Stage stage) {
        List<String> lines = new ArrayList<>();
        for (Round.Group group : stage.round().groups()) {
            String place = group.name().equals(stage.round().name())
                    ? group.name()
                    : stage.round().name() + ", " + group.name();
            lines.add(place + ": " + String.join(", ", groupLines(report, stage, group)));
        }
        return lines;
    }

    /** A group's members with their points, best first. It shows where a tie-break decided. */
    static List<String> groupLines(Report report, Stage stage, Round.Group group) {
        List<String> names = report.definition().names();
        if (group.members().size() == 1) {
            return List.of(names.get(group.members().get(0)) + " (bye)");
        }
        List<Integer> ranked = stage.results().ranked(group.members());
        Comparator<Integer> merit = stage.results().byMerit(group.members());
        List<String> lines = new ArrayList<>();
        for (int place = 0; place < ranked.size(); place++) {
            int agent = ranked.get(place);
            Totals line = stage.results().line(agent);
            boolean byLot =
                    line.games() > 0 && place + 1 < ranked.size() && merit.compare(agent, ranked.get(place + 1)) == 0;
            lines.add(names.get(agent) + " " + line.points() + (byLot ? " (ahead by lot)" : ""));
        }
        return lines;
    }
}
