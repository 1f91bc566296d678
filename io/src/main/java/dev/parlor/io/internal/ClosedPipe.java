package dev.parlor.io.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import org.jspecify.annotations.Nullable;

/** Recognises a write that failed only because its reader has had enough, as {@code head} does. That is no error. */
final class ClosedPipe {
    private static final String ON_WINDOWS = "The pipe ";

    private ClosedPipe() {}

    /** Java gives no error code, and the message is in the user's language, so it is compared with a sample. */
    static boolean caused(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        return message.startsWith(ON_WINDOWS) || message.equals(sampleMessage());
    }

    private static @Nullable String sampleMessage() {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return null;
        } catch (IOException sample) {
            return sample.getMessage();
        }
    }
}
