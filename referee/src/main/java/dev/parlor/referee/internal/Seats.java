package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Bot;
import dev.parlor.game.Game;
import dev.parlor.referee.internal.seat.BotSeat;
import dev.parlor.referee.internal.seat.BotThreads;
import dev.parlor.referee.internal.seat.PooledSeat;
import dev.parlor.referee.internal.seat.ProgramSeat;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Makes the seats of programs and of built-in players. */
public final class Seats {
    private Seats() {}

    /**
     * Starts a program, or throws {@link BadInputException}.
     *
     * @param time the limits that the program is told in its environment, or null if they are not known here
     */
    public static Seat ofProgram(
            Program program, Game game, @Nullable TimeControl time, Cores cores, TrafficListener traffic) {
        return new ProgramSeat(program, game, time, cores, traffic);
    }

    /** A person whose moves come through {@link Referee#submit}. */
    public static Seat ofPerson() {
        return new Seat() {
            @Override
            public boolean isPerson() {
                return true;
            }
        };
    }

    /** A bot that thinks in the background. */
    public static Seat ofBot(Bot bot) {
        return new BotSeat(bot, BotThreads::execute, Duration.ZERO);
    }

    /**
     * A built-in player for a server, where many games share few threads.
     *
     * @param pace the least time that a move takes, so that people can follow it
     * @param limit the most that it thinks about a move
     */
    public static Seat pooled(Game game, String builtIn, Executor pool, Duration pace, Duration limit) {
        return new PooledSeat(game, builtIn, pool, pace, limit);
    }
}
