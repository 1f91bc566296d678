package dev.parlor.record;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Games;
import dev.parlor.record.internal.CheckedRecord;

/** Reads a record, and checks it line by line against the rules. */
public final class RecordReader {
    private RecordReader() {}

    /**
     * Replays a record. One that was cut off gives a replay with no result.
     *
     * @throws BadInputException with the line's number, if the record is damaged or altered
     */
    public static Replay read(String text, Games games) {
        return new CheckedRecord(text, games).replay();
    }
}
