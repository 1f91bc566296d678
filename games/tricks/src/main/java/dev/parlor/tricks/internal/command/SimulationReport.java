package dev.parlor.tricks.internal.command;

import dev.parlor.internal.Text;
import dev.parlor.io.internal.SeriesRunner;
import dev.parlor.io.internal.TextTable;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Totals the games of {@link DuplicateDeals}, for people and for programs. */
final class SimulationReport {
    private final Scoring scoring;
    private final List<PlayerTotals> players;
    private long games;

    record SimulationJson(long deals, long games, String scoring, double par, List<PlayerJson> players) {}

    record PlayerJson(String name, double points, double standardError, int wins, int forfeits) {}

    SimulationReport(Scoring scoring, List<String> names) {
        this.scoring = scoring;
        players = names.stream().map(PlayerTotals::new).toList();
    }

    /** Counts the next game. {@code notes} gets the explanation of each player's first forfeit. */
    void add(SeriesRunner.Played played, Consumer<String> notes) {
        for (int seat = 0; seat < DuplicateDeals.SEATS; seat++) {
            PlayerTotals player = players.get(played.request().seating().get(seat));
            player.addGame(
                    played.result().scores().get(seat),
                    played.result().winners().contains(seat));
            List<String> forfeit = played.forfeits().get(seat);
            if (forfeit != null) {
                player.addForfeit();
                if (player.forfeits() == 1) {
                    forfeit.forEach(notes);
                }
            }
        }
        if (++games % DuplicateDeals.SEATS == 0) {
            players.forEach(PlayerTotals::closeDeal);
        }
    }

    /** How many deals have been played from every seat. */
    long deals() {
        return games / DuplicateDeals.SEATS;
    }

    List<String> lines() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Player", "Points", "Std. error", "Wins", "Forfeits"));
        for (PlayerTotals player : players) {
            rows.add(List.of(
                    player.name(),
                    String.format(Locale.ROOT, "%.2f", player.mean()),
                    String.format(Locale.ROOT, "%.2f", player.standardError()),
                    String.valueOf(player.wins()),
                    String.valueOf(player.forfeits())));
        }
        List<String> lines = new ArrayList<>();
        lines.add(deals() + " deals from all four seats: " + games + " games. Scoring " + scoring + "; par is "
                + Text.plain(par()) + ".");
        lines.add("");
        lines.addAll(new TextTable(rows, Set.of(0)).lines());
        return lines;
    }

    SimulationJson json() {
        return new SimulationJson(
                deals(),
                games,
                scoring.toString(),
                par(),
                players.stream()
                        .map(player -> new PlayerJson(
                                player.name(), player.mean(), player.standardError(), player.wins(), player.forfeits()))
                        .toList());
    }

    private double par() {
        return scoring.points(Deck.sorted().cards()) / 4.0;
    }
}
