package dev.parlor.referee.internal;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.lobby.Forfeit;
import java.time.Duration;

/**
 * The seat of a built-in player that waits its turn for a shared thinker, and so has no clock. Its bot lives for one
 * move, so that a game which is waiting for a person holds none of an engine's memory.
 */
final class PooledSeat implements Seat {
    private final BotSeat seat;
    private final Duration pace;
    private final Duration limit;
    private volatile long askedAt;

    PooledSeat(Entrant.Table table, String builtIn, Duration pace, Duration limit) {
        this.pace = pace;
        this.limit = limit;
        Chance chance = Chance.seeded(Chance.secure().nextLong());
        seat = new BotSeat(
                (view, time) -> {
                    try (Bot bot = BuiltIn.create(table.game(), builtIn, chance)) {
                        return bot.choose(view, time);
                    }
                },
                table.thinker());
    }

    @Override
    public void begin(Voice voice) {
        seat.begin(new Voice() {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored") // The referee ignores a move that comes after the end.
            public boolean say(String line, long at) {
                Threads.after(pace.minusNanos(at - askedAt), () -> voice.say(line, System.nanoTime()));
                return true;
            }

            @Override
            public void fail(Forfeit.Reason reason, String detail) {
                voice.fail(reason, detail);
            }
        });
    }

    @Override
    public void ask(View view, Duration allowance) {
        askedAt = System.nanoTime();
        seat.ask(view, limit);
    }

    @Override
    public boolean hasClock() {
        return false;
    }

    @Override
    public void dismiss(String endLine) {
        seat.dismiss(endLine);
    }
}
