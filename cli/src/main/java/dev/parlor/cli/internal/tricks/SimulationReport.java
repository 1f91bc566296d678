package dev.parlor.cli.internal.tricks;

import dev.parlor.internal.Text;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.Scoring;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A finished simulation, for people and for programs. */
record SimulationReport(Scoring scoring, long deals, List<PlayerTotals> tallies) {
    List<String> lines() {
        int width = tallies.stream().mapToInt(tally -> tally.name().length()).reduce("Player".length(), Math::max);
        String row = "%-" + width + "s  %8s  %10s  %6s  %8s";
        List<String> lines = new ArrayList<>();
        lines.add(deals + " deals from all four seats: " + games() + " games. Scoring " + scoring + "; par is "
                + Text.plain(par()) + ".");
        lines.add("");
        lines.add(String.format(Locale.ROOT, row, "Player", "Points", "Std. error", "Wins", "Forfeits"));
        for (PlayerTotals tally : tallies) {
            String mean = String.format(Locale.ROOT, "%.2f", tally.mean());
            String error = String.format(Locale.ROOT, "%.2f", tally.standardError());
            lines.add(String.format(Locale.ROOT, row, tally.name(), mean, error, tally.wins(), tally.forfeits()));
        }
        return lines;
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("deals", deals);
        json.put("games", games());
        json.put("scoring", scoring.toString());
        json.put("par", par());
        json.put("players", tallies.stream().map(SimulationReport::json).toList());
        return json;
    }

    private static Map<String, Object> json(PlayerTotals tally) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", tally.name());
        json.put("points", tally.mean());
        json.put("standard_error", tally.standardError());
        json.put("wins", tally.wins());
        json.put("forfeits", tally.forfeits());
        return json;
    }

    private long games() {
        return 4 * deals;
    }

    private double par() {
        return scoring.points(Deck.sorted().cards()) / 4.0;
    }
}
