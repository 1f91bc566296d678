package dev.parlor.web.internal.http;

import dev.parlor.referee.internal.Threads;
import dev.parlor.web.internal.table.MessageSink;
import dev.parlor.web.internal.table.Token;
import io.github.bucket4j.Bucket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** The server's end of one WebSocket. A visitor who does not keep up with it is cut off, and catches up by connecting again. */
final class VisitorSocket implements MessageSink {
    private static final int MOST_UNSENT = 128;
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(90);

    final Bucket messages = AccessControl.bucket(100, 1_200);

    private final Session session;
    private final String visitor;
    private final AtomicInteger unsent = new AtomicInteger();
    private final Callback sent = Callback.from(unsent::decrementAndGet, failure -> drop());
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private volatile long heardAt = System.nanoTime();
    private volatile @Nullable Token token;

    VisitorSocket(Session session, String visitor) {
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
        // On another thread, since Jetty may run the close handlers at once, and the caller holds a table's lock.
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

    /** Pings a quiet socket, so that proxies keep it open, and drops one that has stopped answering. */
    void pingOrDrop(long now) {
        if (now - heardAt > LONGEST_SILENCE.toNanos()) {
            drop();
        } else if (now - heardAt > LONGEST_SILENCE.toNanos() / 4) {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }
}
