package dev.parlor.cli.internal.tricks;

import dev.parlor.cli.internal.match.PlayerNames;
import dev.parlor.cli.internal.match.RefereeOptions;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.io.internal.Context;
import dev.parlor.lobby.Event;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.referee.internal.Match;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Wiretap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Plays deals through the referee. The players move round the table, so that each holds every hand once. */
final class Simulation {
    private static final int SEATS = 4;

    private final Game game;
    private final RefereeOptions referee;
    private final UnaryOperator<Program> confinement;
    private final Consumer<String> notes;
    private final List<PlayerTotals> tallies = new ArrayList<>();

    Simulation(Game game, List<String> given, RefereeOptions referee, Context context, Consumer<String> notes) {
        confinement = referee.confinement(given, List.of(context.home()));
        this.game = game;
        this.referee = referee;
        this.notes = notes;
        List<String> players = new ArrayList<>(given);
        while (players.size() < SEATS) {
            players.add(given.get(given.size() - 1));
        }
        Match.checkSeats(game, players.size());
        List<String> names = PlayerNames.of(players, List.of());
        for (int i = 0; i < SEATS; i++) {
            tallies.add(new PlayerTotals(names.get(i), players.get(i)));
        }
    }

    /** False if it was interrupted. */
    boolean playFromEverySeat(Setup deal, Chance chance) {
        List<PlayerTotals> seated = new ArrayList<>(tallies);
        for (int round = 0; round < SEATS; round++) {
            List<Entrant> entrants = seated.stream()
                    .map(tally -> entrant(tally, chance.nextLong()))
                    .toList();
            Result result = new Match(game, deal, entrants, referee.timeControl(), referee.lenient())
                    .play((event, state) -> noteForfeit(event, seated));
            if (result.isAborted()) {
                return false;
            }
            for (int seat = 0; seat < SEATS; seat++) {
                seated.get(seat)
                        .addGame(result.scores().get(seat), result.winners().contains(seat));
            }
            Collections.rotate(seated, 1);
        }
        tallies.forEach(PlayerTotals::closeDeal);
        return true;
    }

    /** In the order in which the players were given. */
    List<PlayerTotals> tallies() {
        return tallies;
    }

    private void noteForfeit(Event event, List<PlayerTotals> seated) {
        if (event instanceof Event.Left left) {
            PlayerTotals tally = seated.get(left.seat());
            tally.addForfeit();
            if (tally.forfeits() == 1) {
                ForfeitText.lines(tally.name(), left.forfeit()).forEach(notes);
            }
        }
    }

    private Entrant entrant(PlayerTotals tally, long seed) {
        return Entrant.isBuiltIn(tally.player())
                ? Entrant.builtIn(tally.name(), tally.player(), seed)
                : Entrant.program(tally.name(), confinement.apply(Program.of(tally.player())), Wiretap.NONE);
    }
}
