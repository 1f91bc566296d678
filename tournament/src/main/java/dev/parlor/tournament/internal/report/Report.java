package dev.parlor.tournament.internal.report;

import dev.parlor.internal.Text;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.definition.Definition;
import dev.parlor.tournament.internal.definition.Plan;
import dev.parlor.tournament.internal.schedule.Crosstable;
import dev.parlor.tournament.internal.schedule.Ledger;
import dev.parlor.tournament.internal.schedule.Line;
import dev.parlor.tournament.internal.schedule.Ranking;
import dev.parlor.tournament.internal.schedule.Stage;
import dev.parlor.tournament.internal.stats.Ratings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A tournament's standings at one moment, derived from its stored games alone.
 *
 * @param standings best first
 */
public record Report(Tournament tournament, Ledger ledger, List<Standing> standings) {
    /** One agent's row. {@code agent} is its index in the definition. */
    public record Standing(int rank, int agent, String name, Line line, Ratings.Rating rating) {}

    public static Report of(Tournament tournament) {
        return of(tournament, tournament.ledger());
    }

    public static Report of(Tournament tournament, Ledger ledger) {
        Plan plan = tournament.definition().plan();
        Crosstable results = ledger.overall();
        double[][] ahead = new double[plan.agents()][];
        Arrays.setAll(
                ahead,
                agent -> IntStream.range(0, plan.agents())
                        .mapToDouble(other -> results.pointsAgainst(agent, other) / 2.0)
                        .toArray());
        List<Ratings.Rating> ratings = Ratings.fit(ahead, plan.seats());
        List<String> names = tournament.definition().names();
        List<Standing> standings = Ranking.of(plan, ledger).stream()
                .map(place -> new Standing(
                        place.rank(),
                        place.agent(),
                        names.get(place.agent()),
                        results.line(place.agent()),
                        ratings.get(place.agent())))
                .toList();
        return new Report(tournament, ledger, standings);
    }

    public Definition definition() {
        return tournament.definition();
    }

    /** The game, the format and how far it has got, in one line. */
    public String summary() {
        String games = ledger.isFinished()
                ? Text.count(ledger.played(), "game")
                : ledger.played() + " of " + ledger.scheduled() + " games played";
        return definition().conditions().gameId() + ", "
                + definition().plan().format().code() + ", " + games;
    }

    /** Whether the game's own scores say more than wins and draws do. */
    public boolean hasScores() {
        return standings.stream()
                .anyMatch(row ->
                        row.line().score() != row.line().wins() + row.line().draws() / 2.0);
    }

    /** The rounds of a tournament from which agents drop out, and otherwise none. */
    public List<Stage> eliminationRounds() {
        return Ranking.eliminates(definition().plan()) ? ledger.stages() : List.of();
    }
}
