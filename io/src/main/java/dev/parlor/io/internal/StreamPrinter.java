package dev.parlor.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints UTF-8 to a stream, and keeps the cause of a failed write, which a plain {@link PrintWriter} throws away. */
final class StreamPrinter extends PrintWriter {
    private final WatchedStream stream;

    StreamPrinter(OutputStream stream) {
        this(new WatchedStream(stream));
    }

    private StreamPrinter(WatchedStream stream) {
        super(stream, false, UTF_8);
        this.stream = stream;
    }

    Optional<IOException> failure() {
        return Optional.ofNullable(stream.failure);
    }

    private static final class WatchedStream extends FilterOutputStream {
        private volatile @Nullable IOException failure;

        WatchedStream(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }
}
