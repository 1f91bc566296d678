package dev.parlor.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a text file as people really save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
public final class TextFile {
    public static final int MAX_MEBIBYTES = 64;
    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private TextFile() {}

    /** The text, with no byte order mark and with \n line ends, or else a {@link BadInputException}. */
    public static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(file + " is over the limit of " + MAX_MEBIBYTES + " MiB");
            }
            return decode(bytes).replace("\ufeff", "").replace("\r\n", "\n").replace('\r', '\n');
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + IoErrors.explain(e), e);
        }
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            // Without a mark, UTF-16 still shows itself: these files start with ASCII, half of whose bytes are zero.
            if ((bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe) || (bytes[0] != 0 && bytes[1] == 0)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
            if ((bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff) || (bytes[0] == 0 && bytes[1] != 0)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
        }
        // A write that was cut off can end inside a character, so the decoder is not told that the input has ended.
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean isUtf8 =
                !UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, false).isError();
        return isUtf8 ? text.flip().toString() : new String(bytes, Charset.forName("windows-1252"));
    }
}
