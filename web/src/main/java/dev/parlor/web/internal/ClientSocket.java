package dev.parlor.web.internal;

import dev.parlor.web.internal.api.ApiJson;
import dev.parlor.web.internal.api.Message;
import dev.parlor.web.internal.api.Requests;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The client's end of one WebSocket. Any thread may send, and none waits for the network. */
public final class ClientSocket implements WebSocket.Listener, AutoCloseable {
    /** The server pings a quiet socket well within this. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(90);

    private final Consumer<String> listener;
    private final StringBuilder message = new StringBuilder();
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private CompletableFuture<WebSocket> lastSent = opened;
    private volatile long heardAt = System.nanoTime();
    private volatile boolean isClosed;

    ClientSocket(Consumer<String> listener) {
        this.listener = listener;
    }

    /** Moves from the state with that number. */
    public void move(int number, String move) {
        send(new Message("move", new Requests.Move(number, move)));
    }

    /** Sends a record or a map as JSON. */
    synchronized void send(Object json) {
        String text = ApiJson.write(json);
        lastSent = lastSent.thenCompose(socket -> socket.sendText(text, true));
    }

    public boolean isAlive() {
        return !isClosed && System.nanoTime() - heardAt < LONGEST_SILENCE.toNanos();
    }

    @Override
    public void close() {
        isClosed = true;
        opened.join().abort();
    }

    @Override
    public void onOpen(WebSocket socket) {
        opened.complete(socket);
        socket.request(Long.MAX_VALUE);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean isLast) {
        heardAt = System.nanoTime();
        message.append(part);
        if (isLast) {
            listener.accept(message.toString());
            message.setLength(0);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer data) {
        heardAt = System.nanoTime();
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        isClosed = true;
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable problem) {
        isClosed = true;
    }
}
