package dev.parlor.referee.internal.seat;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.View;
import dev.parlor.referee.internal.Seat;
import java.time.Duration;
import java.util.concurrent.Executor;

/**
 * The seat of a built-in player that queues for a shared thread, and so should have no clock. Its bot lives for one
 * move, so that a game which is waiting for a person holds none of an engine's memory.
 */
public final class PooledSeat implements Seat {
    private final BotSeat seat;

    private final Duration limit;

    public PooledSeat(Game game, String builtIn, Executor pool, Duration pace, Duration limit) {

        this.limit = limit;
        Chance chance = Chance.seeded(Chance.secure().nextLong());
        seat = new BotSeat(
                (view, time) -> {
                    try (Bot bot = BuiltIn.create(game, builtIn, chance)) {
                        return bot.choose(view, time);
                    }
                },
                pool,
                pace);
    }

    @Override
    public void begin(Listener referee) {
        seat.begin(referee);
    }

    @Override
    public void ask(View view, Duration allowance) {

        seat.ask(view, limit);
    }

    @Override
    public void dismiss(String endLine) {
        seat.dismiss(endLine);
    }
}
