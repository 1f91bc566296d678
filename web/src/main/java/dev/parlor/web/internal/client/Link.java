package dev.parlor.web.internal.client;

import dev.parlor.internal.Json;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The client's end of one WebSocket. Any thread may send, and none waits for the network. */
public final class Link implements WebSocket.Listener, AutoCloseable {
    /** The server pings a quiet socket well within this. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(90);

    private final Consumer<String> listener;
    private final StringBuilder message = new StringBuilder();
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private CompletableFuture<WebSocket> lastSent = opened;
    private volatile long heardAt = System.nanoTime();
    private volatile boolean isClosed;

    Link(Consumer<String> listener) {
        this.listener = listener;
    }

    public synchronized void send(Map<String, ?> fields) {
        String text = Json.write(fields);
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
