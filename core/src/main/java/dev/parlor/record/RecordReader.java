package dev.parlor.record;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.internal.FreeForm;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a record, and checks it line by line against the rules. */
public final class RecordReader {
    private final Games games;
    private @Nullable Replay replay;
    private int events;
    private String check = "";

    private RecordReader(Games games) {
        this.games = games;
    }

    /**
     * Replays a record. One that was cut off gives a replay with no result.
     *
     * @throws BadInputException with the line's number, if the record is damaged or altered
     */
    public static Replay read(String text, Games games) {
        RecordReader reader = new RecordReader(games);
        List<String> lines = text.stripTrailing().lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            try {
                reader.take(lines.get(index), index == lines.size() - 1);
            } catch (BadInputException e) {
                throw e.at("line " + (index + 1));
            }
        }
        if (reader.replay == null) {
            throw new BadInputException("the record is empty");
        }
        return reader.replay;
    }

    private void take(String text, boolean isLast) {
        if (Text.tidy(text).isEmpty() || (isLast && isTorn(text))) {
            return;
        }
        JsonObject line = Json.readObject(text);
        Event event;
        if (replay == null) {
            Event.Started started = RecordFormat.header(line);
            Game game =
                    started.game().equals(FreeForm.AT_A_TABLE.id()) ? FreeForm.AT_A_TABLE : games.named(started.game());
            replay = new Replay(game, started.setup(), started.players());
            event = started;
        } else {
            event = RecordFormat.event(line);
            follow(replay, event);
        }
        events++;
        check = RecordFormat.check(check, RecordFormat.fields(event));
        if (!check.equalsIgnoreCase(line.text(RecordFormat.CHECK))) {
            throw new BadInputException(
                    "the checksum does not match: this line was changed, or one before it is missing");
        }
    }

    /** Whether a last line is only the start of one, as a crash in the middle of a write leaves it. */
    private boolean isTorn(String text) {
        boolean expectsMore = replay != null
                && (replay.result().isEmpty() || events < replay.frames().size());
        return expectsMore && Json.isCutOff(text);
    }

    /** Plays the event, unless the rules have already produced one by themselves, and holds it to theirs. */
    private void follow(Replay replay, Event event) {
        if (events == replay.frames().size()) {
            replay.apply(event);
        }
        Map<String, Object> expected =
                RecordFormat.fields(replay.frames().get(events).event());
        if (!expected.equals(RecordFormat.fields(event))) {
            throw new BadInputException("by the rules, this line should be " + Json.write(expected));
        }
    }
}
