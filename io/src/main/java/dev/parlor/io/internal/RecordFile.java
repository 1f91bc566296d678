package dev.parlor.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The file of one game's record. It is opened when the game starts, so a game that cannot start destroys nothing. */
public final class RecordFile implements AutoCloseable {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Path path;
    private @Nullable Writer out;

    public RecordFile(@Nullable Path chosen, Path home, Game game) {
        path = chosen == null ? home.resolve("records").resolve(freshName(game)) : chosen;
    }

    /** Puts a finished record with the others, and returns where. */
    public static Path save(String record, Path home, Game game) {
        try (RecordFile file = new RecordFile(null, home, game)) {
            record.lines().forEach(file::append);
            return file.path;
        }
    }

    public Path path() {
        return path;
    }

    /** Each line is flushed, so a crash costs at most the line being written. */
    public void append(String line) {
        if (out == null) {
            out = open();
        }
        try {
            out.write(line + "\n");
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the record to " + path, e);
        }
    }

    @Override
    public void close() {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path, e);
        }
    }

    private Writer open() {
        if (Files.isRegularFile(path) && !isReplaceable(TextFile.read(path))) {
            throw new BadInputException(path + " exists and is not a record, so it was left alone");
        }
        try {
            Path folder = path.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            return new OutputStreamWriter(Files.newOutputStream(path), UTF_8);
        } catch (IOException e) {
            throw new BadInputException("cannot write the record to " + path + ": " + IoErrors.explain(e), e);
        }
    }

    private static boolean isReplaceable(String text) {
        return text.isBlank() || text.startsWith("{\"format\":\"parlor-record\"");
    }

    private static String freshName(Game game) {
        // The stamp sorts the games, and the rest keeps apart those that start in the same second.
        String unique = HexFormat.of()
                .toHexDigits((int) Chance.seeded(System.nanoTime()).nextLong())
                .substring(2);
        return STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "-" + game.id() + "-" + unique + ".jsonl";
    }
}
