package dev.parlor.runner.internal.check;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import dev.parlor.referee.internal.Seat;
import dev.parlor.referee.internal.Seats;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.referee.internal.TrafficListener;
import dev.parlor.runner.internal.MatchHooks;
import dev.parlor.runner.internal.MatchSpec;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.Runner;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One game in which a program is tried.
 *
 * @param lateBy how long after its start the program gets its first line
 */
public record Trial(
        Game game,
        PlayerSpec program,
        TimeControl clock,
        int seat,
        Map<String, String> options,
        Function<Chance, Bot> partner,
        Duration lateBy) {

    /** Long enough for any runtime to shut down on a busy machine. */
    public static final Duration TIME_TO_EXIT = Duration.ofSeconds(3);

    /** Plays the game. It is aborted at the program's first move after {@code isTimeUp}. */
    public Observation play(Runner runner, Chance chance, BooleanSupplier isTimeUp) {
        Observation seen = new Observation(this, isTimeUp);
        List<PlayerSpec> players = IntStream.range(0, game.fewestPlayers())
                .mapToObj(place -> place == seat
                        ? program
                        : PlayerSpec.of(
                                game.fewestPlayers() == 2
                                        ? "checker"
                                        : game.seatNames().get(place),
                                "@checker"))
                .toList();
        List<Long> seeds = players.stream().map(unused -> chance.nextLong()).toList();
        Setup setup = Setup.draw(game, options, players.size(), chance);
        MatchHooks hooks = new MatchHooks() {

            @Override
            public Optional<Seat> seat(int place) {
                return place == seat
                        ? Optional.empty()
                        : Optional.of(Seats.ofBot(
                                stoppingWhenCutShort(partner.apply(Chance.seeded(seeds.get(place))), seen)));
            }

            @Override
            public TrafficListener traffic(int place) {
                return seen;
            }
        };
        MatchSpec match = new MatchSpec(game, setup, players, clock, seeds);
        if (runner.play(match, hooks, seen.after(this::delayFirstLine)).hasStarvedSeat()) {
            seen.noteStarved();
        }
        return seen;
    }

    private void delayFirstLine(Event event, State unusedState, String unusedLine) {
        try {
            Thread.sleep(event instanceof Event.Started ? lateBy.toMillis() : 0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** It waits for the abort, so that the END line finds the program listening rather than thinking. */
    private static Bot stoppingWhenCutShort(Bot bot, Observation seen) {
        return (view, limit) -> {
            while (seen.isCutShort() && !Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return bot.choose(view, limit);
        };
    }
}
