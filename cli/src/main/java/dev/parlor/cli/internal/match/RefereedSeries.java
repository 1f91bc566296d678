package dev.parlor.cli.internal.match;

import dev.parlor.game.Game;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.SeriesRunner;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.runner.internal.Batch;
import dev.parlor.runner.internal.Launcher;
import dev.parlor.runner.internal.MatchSpec;
import dev.parlor.runner.internal.PlayedGame;
import dev.parlor.runner.internal.PlayerNames;
import dev.parlor.runner.internal.PlayerSpec;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    public boolean play(Game game, List<String> texts, Stream<Request> requests, Consumer<Played> listener) {
        List<PlayerSpec> players = PlayerNames.players(texts, List.of());
        Launcher launcher = referee.launcher(players, List.of(context.home()));
        Stream<Batch.Job<Played>> jobs = requests.sequential().map(request -> {
            List<PlayerSpec> seated =
                    request.seating().stream().map(players::get).toList();
            MatchSpec match = MatchSpec.of(game, request.setup(), seated, referee.timeControl(), request.seeds());
            return new Batch.Job<>(
                    match, launcher, played -> new Played(request, played.result(), forfeits(match, played)));
        });
        try {
            new Batch(1, referee.cores(players, context.console())).run(jobs, played -> {
                listener.accept(played);
                return true;
            });
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }

    private static Map<Integer, List<String>> forfeits(MatchSpec match, PlayedGame played) {
        Map<Integer, List<String>> forfeits = new TreeMap<>();
        IntStream.range(0, match.players().size())
                .forEach(seat -> played.forfeit(seat)
                        .ifPresent(forfeit -> forfeits.put(
                                seat, ForfeitText.lines(match.names().get(seat), forfeit))));
        return forfeits;
    }
}
