package dev.parlor.record.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.internal.JsonObject;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields of each line of a record, as docs/file-formats.md describes them. */
final class RecordFormat {
    static final String NAME = "parlor-record";
    /** Version 2 is version 1 with a referee's notes. A game that had no referee is still written as version 1. */
    static final int VERSION = 2;

    static final String CHECK = "check";

    private RecordFormat() {}

    static Map<String, Object> fields(RecordLine line) {
        Map<String, Object> fields = fields(line.event());
        if (line.event() instanceof Event.Started && !line.notes().isEmpty()) {
            fields.put("version", VERSION);
        }
        fields.putAll(line.notes());
        return fields;
    }

    /** The fields of a line that are not its event's. */
    static Map<String, Object> notes(JsonObject line, Event event) {
        Map<String, Object> notes = line.toMap();
        notes.keySet().removeAll(fields(event).keySet());
        notes.remove(CHECK);
        return notes;
    }

    static Map<String, Object> fields(Event event) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (event instanceof Event.Started started) {
            fields.put("format", NAME);
            fields.put("version", 1);
            fields.put("game", started.game());
            fields.put("options", started.setup().options());
            fields.put("players", started.players());
            fields.put("chance", started.setup().chance());
        } else if (event instanceof Event.Moved moved) {
            fields.put("event", "move");
            fields.put("seat", moved.seat());
            fields.put("move", moved.move());
            fields.put("ms", moved.took().toMillis());
        } else if (event instanceof Event.Left left) {
            fields.put("event", "left");
            fields.put("seat", left.seat());
            fields.put("reason", left.forfeit().reason().code());
            fields.put("detail", left.forfeit().detail());
            fields.put("stderr", left.forfeit().stderr());
        } else if (event instanceof Event.Ended ended) {
            fields.put("event", "end");
            fields.put("reason", ended.result().reason());
            fields.put("winners", ended.result().winners());
            fields.put("scores", ended.result().scores());
        }
        return fields;
    }

    static Event.Started header(JsonObject line) {
        if (!line.has("format") || !line.text("format").equals(NAME)) {
            throw new BadInputException("this is not a Parlor record");
        }
        int version = line.number("version");
        if (version < 1 || version > VERSION) {
            throw new BadInputException(
                    "this record has format version " + version + ", and this Parlor reads up to " + VERSION);
        }
        Setup setup = new Setup(line.textsByName("options"), line.texts("chance"));
        return new Event.Started(line.text("game"), setup, line.texts("players"));
    }

    /** An end line gives no words: those come from the rules, so that they can be improved. */
    static Event event(JsonObject line) {
        String kind = line.text("event");
        return switch (kind) {
            case "move" ->
                new Event.Moved(line.number("seat"), line.text("move"), Duration.ofMillis(line.number("ms")));
            case "left" -> new Event.Left(line.number("seat"), forfeit(line));
            case "end" ->
                new Event.Ended(new Result(line.text("reason"), line.decimals("scores"), line.numbers("winners"), ""));
            default -> throw BadInputException.unknown("event", kind, List.of("move", "left", "end"));
        };
    }

    private static Forfeit forfeit(JsonObject line) {
        String code = line.text("reason");
        Forfeit.Reason reason = Forfeit.Reason.ofCode(code)
                .orElseThrow(() -> new BadInputException("unknown reason: " + Text.quote(code)));
        return new Forfeit(reason, line.text("detail"), line.text("stderr"));
    }
}
