package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.lobby.Forfeit;
import dev.parlor.referee.internal.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The seat of somebody at the far end of a connection: a person, or a remote program. Its table's lock guards it. */
final class VisitorSeat implements Seat {
    private final boolean isPerson;
    private final boolean hasClock;
    private final List<String> lines = new ArrayList<>();
    private @Nullable Voice voice;
    private String refusal = "";

    VisitorSeat(boolean isPerson, boolean tableHasClock) {
        this.isPerson = isPerson;
        hasClock = tableHasClock || !isPerson;
    }

    /** Hands a move to the referee, and returns why it was refused, or else the empty string. */
    String say(String move) {
        refusal = "";
        requireNonNull(voice).say(move, System.nanoTime());
        return refusal;
    }

    void fail(Forfeit.Reason reason, String detail) {
        requireNonNull(voice).fail(reason, detail);
    }

    /** All the protocol lines that a program has been sent, so that it can catch up after a dropped connection. */
    List<String> lines() {
        return lines;
    }

    @Override
    public void begin(Voice voice) {
        this.voice = voice;
    }

    @Override
    public void tell(List<String> news) {
        if (!isPerson) {
            lines.addAll(news);
        }
    }

    @Override
    public boolean isPerson() {
        return isPerson;
    }

    @Override
    public boolean hasClock() {
        return hasClock;
    }

    @Override
    public void refuse(String why) {
        refusal = why;
    }

    @Override
    public void dismiss(String endLine) {
        tell(List.of(endLine));
    }
}
