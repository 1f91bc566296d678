package dev.parlor.referee.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a program's output into lines, in bounded memory, and notes when each arrived. */
public final class LineReader {
    private final InputStream in;
    private final int maxLineBytes;
    private final byte[] chunk = new byte[8192];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int position;
    private int filled;
    private volatile long arrivedAt;
    private volatile boolean isWaiting = true;

    /**
     * One line, without its newline.
     *
     * @param isWhole false if it is only as much of a longer line as the limit allows
     * @param arrivedAt by {@link System#nanoTime}; lines that were written together arrive together
     */
    public record Line(String text, boolean isWhole, boolean isUtf8, long arrivedAt) {}

    public LineReader(InputStream in, int maxLineBytes) {
        this.in = in;
        this.maxLineBytes = maxLineBytes;
    }

    /** Whether bytes that arrived before this instant are still being dealt with. Any thread may ask. */
    public boolean isBusyWithInputFromBefore(long instant) {
        return !isWaiting && arrivedAt - instant < 0;
    }

    /** What has been written of a line that has not ended. Any thread may ask. */
    public String unfinishedLine() {
        return line.toString(UTF_8);
    }

    /** Waits for the next line. Null at the end of the output. */
    public @Nullable Line next() {
        while (position < filled || fill()) {
            int start = position;
            int stop = Math.min(filled, start + maxLineBytes - line.size());
            while (position < stop && chunk[position] != '\n') {
                position++;
            }
            line.write(chunk, start, position - start);
            if (position < filled) {
                boolean isWhole = chunk[position] == '\n';
                position += isWhole ? 1 : 0;
                return take(isWhole);
            }
        }
        return line.size() == 0 ? null : take(true);
    }

    private boolean fill() {
        position = 0;
        isWaiting = true;
        try {
            filled = Math.max(0, in.read(chunk));
        } catch (IOException closedUnderUs) {
            filled = 0;
        }
        arrivedAt = System.nanoTime();
        isWaiting = filled == 0;
        return filled > 0;
    }

    private Line take(boolean isWhole) {
        byte[] bytes = line.toByteArray();
        line.reset();
        String text = new String(bytes, UTF_8);
        // Bad bytes are decoded as replacement characters, and so do not survive the way back.
        return new Line(text, isWhole, Arrays.equals(bytes, text.getBytes(UTF_8)), arrivedAt);
    }
}
