package dev.parlor.referee.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Drains a program's standard error, so that the program never waits on it, and keeps only the end. */
final class StderrTail {
    static final int KEPT_BYTES = 4096;

    private final byte[] tail = new byte[KEPT_BYTES];
    private int length;

    StderrTail(InputStream stderr, Wiretap wiretap) {
        Threads.run(() -> drain(stderr, wiretap));
    }

    synchronized String text() {
        return new String(tail, 0, length, UTF_8).replace("\r\n", "\n").stripTrailing();
    }

    private void drain(InputStream stderr, Wiretap wiretap) {
        byte[] chunk = new byte[KEPT_BYTES];
        try {
            for (int count = stderr.read(chunk); count >= 0; count = stderr.read(chunk)) {
                keep(chunk, count);
                if (!wiretap.equals(Wiretap.NONE)) {
                    new String(chunk, 0, count, UTF_8).lines().forEach(line -> wiretap.on(Wiretap.Channel.ERROR, line));
                }
            }
        } catch (IOException closedUnderUs) {
            // The program has been killed, and what was kept stands.
        }
    }

    private synchronized void keep(byte[] chunk, int count) {
        int kept = Math.min(length, KEPT_BYTES - count);
        System.arraycopy(tail, length - kept, tail, 0, kept);
        System.arraycopy(chunk, 0, tail, kept, count);
        length = kept + count;
    }
}
