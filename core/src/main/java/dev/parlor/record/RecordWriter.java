package dev.parlor.record;

import dev.parlor.game.State;
import dev.parlor.internal.Json;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;

/** Writes a game's record as it goes. Each line is flushed, so a crash costs at most the line being written. */
public final class RecordWriter implements GameListener {
    private final Writer out;
    private String check = "";

    /** The caller closes the writer. */
    public RecordWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void on(Event event, State state) {
        Map<String, Object> fields = RecordFormat.fields(event);
        check = RecordFormat.check(check, fields);
        fields.put(RecordFormat.CHECK, check);
        try {
            out.write(Json.write(fields) + "\n");
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the record", e);
        }
    }
}
