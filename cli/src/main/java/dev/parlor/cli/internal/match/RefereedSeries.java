package dev.parlor.cli.internal.match;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.SeriesRunner;
import dev.parlor.lobby.Event;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.referee.internal.Match;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Wiretap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Mixin;

/** A mixin: plays the games that a game's command asks for, under the referee's flags. */
public final class RefereedSeries implements SeriesRunner {
    private final Context context;

    @Mixin
    RefereeOptions referee = new RefereeOptions();

    public RefereedSeries(Context context) {
        this.context = context;
    }

    @Override
    public List<String> names(List<String> players) {
        return PlayerNames.of(players, List.of());
    }

    @Override
    public boolean play(Game game, List<String> players, Iterator<Request> requests, Consumer<Played> listener) {
        List<String> names = names(players);
        UnaryOperator<Program> confinement =
                referee.confinement(players.stream().distinct().toList(), List.of(context.home()));
        while (requests.hasNext()) {
            Request request = requests.next();
            Chance seeds = Chance.seeded(request.seed());
            List<Entrant> entrants = request.seating().stream()
                    .map(player -> entrant(names.get(player), players.get(player), seeds.nextLong(), confinement))
                    .toList();
            Map<Integer, List<String>> forfeits = new TreeMap<>();
            Result result = new Match(game, request.setup(), entrants, referee.timeControl(), referee.lenient())
                    .play((event, state) -> {
                        if (event instanceof Event.Left left) {
                            forfeits.put(
                                    left.seat(),
                                    ForfeitText.lines(entrants.get(left.seat()).name(), left.forfeit()));
                        }
                    });
            if (result.isAborted()) {
                return false;
            }
            listener.accept(new Played(request, result, forfeits));
        }
        return true;
    }

    private static Entrant entrant(String name, String player, long seed, UnaryOperator<Program> confinement) {
        return Entrant.isBuiltIn(player)
                ? Entrant.builtIn(name, player, seed)
                : Entrant.program(name, confinement.apply(Program.of(player)), Wiretap.NONE);
    }
}
