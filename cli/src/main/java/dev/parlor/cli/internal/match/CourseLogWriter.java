package dev.parlor.cli.internal.match;

import dev.parlor.cli.internal.replay.CourseLog;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.internal.TextFile;
import dev.parlor.referee.internal.Wiretap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;

/** Adds to a {@code log.txt} in the course referee's format. */
record CourseLogWriter(Path file) implements Wiretap {
    CourseLogWriter {
        try {
            append(file, "");
        } catch (IOException e) {
            throw new BadInputException("cannot write " + file + ": " + TextFile.explain(e), e);
        }
    }

    @Override
    public synchronized void on(Channel channel, String line) {
        if (channel != Channel.ERROR) {
            String time = CourseLog.TIME.format(LocalDateTime.now(ZoneId.systemDefault()));
            String direction = channel == Channel.INPUT ? "WRITE" : "READ";
            try {
                append(file, "[" + time + "] " + direction + ": " + Text.escape(Text.tidy(line)) + "\n");
            } catch (IOException e) {
                throw new UncheckedIOException("cannot write " + file, e);
            }
        }
    }

    private static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
