package dev.parlor.web.internal.http;

import dev.parlor.referee.internal.Threads;
import dev.parlor.web.internal.table.Channel;
import dev.parlor.web.internal.table.Token;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** One WebSocket. A visitor who does not keep up with it is cut off, and catches up by connecting again. */
final class Connection implements Channel {
    private static final int MOST_UNSENT = 128;
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(90);

    final Allowance messages = new Allowance(20, 100);

    private final Session session;
    private final String visitor;
    private final AtomicInteger unsent = new AtomicInteger();
    private final Callback sent = Callback.from(unsent::decrementAndGet, failure -> drop());
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private volatile long heardAt = System.nanoTime();
    private volatile @Nullable Token token;

    Connection(Session session, String visitor) {
        this.session = session;
        this.visitor = visitor;
    }

    @Override
    public void send(String message) {
        if (unsent.incrementAndGet() > MOST_UNSENT) {
            drop();
        } else {
            session.sendText(message, sent);
        }
    }

    @Override
    public void drop() {
        // Jetty may call back at once, and the caller holds a table's lock.
        Threads.run(session::disconnect);
    }

    String visitor() {
        return visitor;
    }

    /** The token that the socket said hello with, once it has. */
    Optional<Token> token() {
        return Optional.ofNullable(token);
    }

    void greeted(Token given) {
        token = given;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The future is only ever completed normally.
    void whenClosed(Runnable tidyUp) {
        closed.thenRun(tidyUp);
    }

    void closed() {
        closed.complete(null);
    }

    void heard() {
        heardAt = System.nanoTime();
    }

    /** Keeps proxies from closing a quiet socket, and finds out about a visitor who has vanished. */
    void checkPulse(long now) {
        if (now - heardAt > LONGEST_SILENCE.toNanos()) {
            drop();
        } else if (now - heardAt > LONGEST_SILENCE.toNanos() / 4) {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }
}
