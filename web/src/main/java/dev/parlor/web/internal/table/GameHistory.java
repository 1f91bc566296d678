package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import dev.parlor.record.RecordWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's events so far, with the state and the record that follow from them. */
final class GameHistory {
    private final List<Event> log = new ArrayList<>();
    private final List<Event.Moved> moves = new ArrayList<>();
    private final StringWriter record = new StringWriter();
    private final RecordWriter writer = new RecordWriter(record);
    private int lines;
    private @Nullable State state;

    /** Takes an event, and returns its line of the record. */
    String add(Event event, State next) {
        int end = record.getBuffer().length();
        writer.on(event, next);
        lines++;
        state = next;
        if (event instanceof Event.Moved moved) {
            moves.add(moved);
        }
        if (event instanceof Event.Moved || event instanceof Event.Left) {
            log.add(event);
        }
        return record.getBuffer().substring(end).strip();
    }

    /** The moves and the departures, in order. */
    List<Event> log() {
        return log;
    }

    /** The state's number: how many moves have been made. */
    int number() {
        return moves.size();
    }

    /** Whether this is a second copy of the move that was made from the state with that number. */
    boolean repeats(int number, int seat, String move) {
        return number >= 0
                && number < moves.size()
                && moves.get(number).seat() == seat
                && moves.get(number).move().equalsIgnoreCase(move);
    }

    boolean hasLeft(int seat) {
        return log.size() > moves.size()
                && log.stream().anyMatch(event -> event instanceof Event.Left left && left.seat() == seat);
    }

    int lines() {
        return lines;
    }

    String record() {
        return record.toString();
    }

    TableStatus status() {
        if (state == null) {
            return TableStatus.WAITING;
        }
        return state.result().isPresent() ? TableStatus.OVER : TableStatus.PLAYING;
    }

    /** The current state. Do not ask while the table is waiting. */
    State state() {
        return requireNonNull(state);
    }
}
