package dev.parlor.record.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.Json;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Turns the lines of one record into text. Each line's check covers the one before, so any edit shows. */
public final class Recorder {
    private String check = "";

    /** The next line's text, without a line end. */
    public String write(RecordLine line) {
        String unchecked = Json.write(RecordFormat.fields(line));
        CRC32 crc = new CRC32();
        crc.update((check + unchecked).getBytes(UTF_8));
        check = HexFormat.of().toHexDigits((int) crc.getValue());
        return unchecked.substring(0, unchecked.length() - 1) + ",\"" + RecordFormat.CHECK + "\":\"" + check + "\"}";
    }

    /** The check of the line that was written last. */
    String check() {
        return check;
    }
}
