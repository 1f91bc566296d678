package dev.parlor.tournament.internal.report;

import dev.parlor.lobby.Forfeit;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.schedule.Crosstable;
import dev.parlor.tournament.internal.schedule.Round;
import dev.parlor.tournament.internal.schedule.Stage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A tournament for other programs, as maps and lists. */
public final class JsonReport {
    private JsonReport() {}

    public static Map<String, Object> of(Report report, ForfeitNotes notes) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", report.tournament().id());
        json.put("title", report.definition().title());
        json.put("game", report.definition().conditions().gameId());
        json.put("format", report.definition().plan().format().code());
        json.put("games", report.ledger().played());
        json.put("scheduled", report.ledger().scheduled());
        json.put("finished", report.ledger().isFinished());
        json.put(
                "standings",
                report.standings().stream()
                        .map(row -> standing(report, row, notes))
                        .toList());
        json.put(
                "rounds",
                report.eliminationRounds().stream()
                        .map(stage -> round(report.definition().names(), stage))
                        .toList());
        return json;
    }

    /** One game of a list. A built-in that filled the table has a null name. */
    public static Map<String, Object> game(List<String> names, StoredGame game) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("number", game.number());
        json.put(
                "players",
                game.seats().stream()
                        .map(seat -> seat.agent() == Round.FILLER ? null : names.get(seat.agent()))
                        .toList());
        json.put(
                "scores",
                game.seats().stream().map(StoredGame.SeatResult::score).toList());
        json.put(
                "points",
                game.seats().stream().map(StoredGame.SeatResult::points).toList());
        json.put(
                "forfeits",
                game.seats().stream().map(StoredGame.SeatResult::forfeit).toList());
        return json;
    }

    private static Map<String, Object> standing(Report report, Report.Standing row, ForfeitNotes notes) {
        Map<String, Object> json = new LinkedHashMap<>();
        Column.ALL.forEach(column -> json.put(column.key(), column.value().apply(row)));
        json.put("forfeit_reasons", row.line().forfeits());
        json.put("first_forfeits", notes.of(row).stream().map(JsonReport::note).toList());
        Map<String, Object> against = new LinkedHashMap<>();
        Crosstable results = report.ledger().overall();
        for (Report.Standing other : report.standings()) {
            int games = results.gamesBetween(row.agent(), other.agent());
            if (games > 0) {
                against.put(
                        other.name(),
                        new TreeMap<>(
                                Map.of("games", games, "points", results.pointsAgainst(row.agent(), other.agent()))));
            }
        }
        json.put("against", against);
        return json;
    }

    private static Map<String, Object> note(ForfeitNotes.Note note) {
        Forfeit forfeit = note.forfeit();
        return new TreeMap<>(Map.of(
                "game",
                note.game(),
                "reason",
                forfeit.reason().code(),
                "detail",
                forfeit.detail(),
                "stderr",
                forfeit.stderr()));
    }

    private static Map<String, Object> round(List<String> names, Stage stage) {
        List<Object> groups = new ArrayList<>();
        for (Round.Group group : stage.round().groups()) {
            List<Integer> ranked = stage.results().ranked(group.members());
            groups.add(new TreeMap<>(Map.of(
                    "name", group.name(),
                    "players", ranked.stream().map(names::get).toList(),
                    "points",
                            ranked.stream()
                                    .map(agent -> stage.results().line(agent).points())
                                    .toList())));
        }
        return new TreeMap<>(Map.of("name", stage.round().name(), "groups", groups));
    }
}
