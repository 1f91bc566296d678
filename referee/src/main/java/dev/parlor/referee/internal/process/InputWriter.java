package dev.parlor.referee.internal.process;

import dev.parlor.referee.internal.Threads;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;

/** Writes to a program's standard input without ever waiting for the program to read. It is for one thread at a time. */
public final class InputWriter {
    /** Every platform's pipe holds this much, so a write within it cannot block. Most games send less in all. */
    private static final int PIPE_BYTES = 4096;

    private final OutputStream out;
    private CompletableFuture<?> backlog = CompletableFuture.completedFuture(null);
    private long sent;

    private interface Operation {
        void run() throws IOException;
    }

    public InputWriter(OutputStream out) {
        this.out = out;
    }

    public void send(byte[] bytes) {
        sent += bytes.length;
        inOrder(() -> {
            out.write(bytes);
            out.flush();
        });
    }

    public void close() {
        inOrder(out::close);
    }

    private void inOrder(Operation operation) {
        if (sent <= PIPE_BYTES) {
            attempt(operation);
        } else {
            backlog = backlog.thenRunAsync(() -> attempt(operation), Threads::run);
        }
    }

    private static void attempt(Operation operation) {
        try {
            operation.run();
        } catch (IOException notListening) {
            // A program is judged by what it writes. It is free to close its input.
        }
    }
}
