package dev.parlor.referee.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.Bot;
import dev.parlor.game.View;
import dev.parlor.lobby.Forfeit;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The seat of a built-in player. It thinks off the referee's lock, on nothing but its own view. */
final class BotSeat implements Seat {
    private final Bot bot;
    private final ExecutorService thinker;
    private final AtomicBoolean closed = new AtomicBoolean();
    private @Nullable Voice voice;
    private @Nullable Future<?> thought;
    private volatile boolean hasAnswered;

    BotSeat(Bot bot, ExecutorService thinker) {
        this.bot = bot;
        this.thinker = thinker;
    }

    @Override
    public void begin(Voice voice) {
        this.voice = voice;
    }

    @Override
    public void ask(View view, Duration limit) {
        hasAnswered = false;
        thought = thinker.submit(() -> think(view, limit, requireNonNull(voice)));
    }

    @Override
    public void dismiss(String endLine) {
        // A move that ends the game gets here on the thinking thread, which still has the news to carry.
        if (thought != null && !hasAnswered) {
            thought.cancel(true);
        }
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            // Behind any thought that is still winding down.
            thinker.execute(bot::close);
        }
    }

    private void think(View view, Duration limit, Voice voice) {
        try {
            String move = bot.choose(view, limit);
            hasAnswered = true;
            voice.say(move, System.nanoTime());
        } catch (RuntimeException | Error e) {
            voice.fail(Forfeit.Reason.CRASH, "the built-in player failed: " + e);
        }
    }
}
