package dev.parlor.referee.internal;

import dev.parlor.lobby.Forfeit;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import dev.parlor.referee.internal.clock.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A seat as the session knows it, and where it stands with the referee, whose lock guards it. */
final class SeatedPlayer extends Player {
    final Seat seat;
    Clock clock;

    /** What it will forfeit for when it is next due. */
    @Nullable
    Forfeit failure;

    boolean isOut;

    private final List<String> news = new ArrayList<>();
    private boolean isDismissed;

    SeatedPlayer(String name, GameSession session, Seat seat, Clock clock) {
        super(name, session);
        this.seat = seat;
        this.clock = clock;
    }

    /** News is kept back until the next turn's clock has been started. */
    @Override
    public void inform(String line) {
        news.add(line);
    }

    void sendNews() {
        if (!news.isEmpty()) {
            seat.tell(List.copyOf(news));
            news.clear();
        }
    }

    void sendEndLine(String endLine) {
        if (!isDismissed) {
            isDismissed = true;
            sendNews();
            seat.dismiss(endLine);
        }
    }
}
