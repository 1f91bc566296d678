package dev.parlor.web.internal.table;

import dev.parlor.game.Game;
import dev.parlor.game.Palette;
import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.game.View;
import dev.parlor.lobby.Event;
import dev.parlor.record.Replay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a game as the API writes them, for live tables and replays alike. */
public final class Shapes {
    private Shapes() {}

    /** Every frame of a finished game, secrets included. */
    public static Fields replay(Replay replay) {
        List<Fields> frames = replay.frames().stream()
                .filter(frame -> !(frame.event() instanceof Event.Ended))
                .map(frame -> new Fields()
                        .with("entry", frame.event() instanceof Event.Started ? null : entry(frame.event(), true, true))
                        .with("turn", turn(frame.state()))
                        .with("view", view(replay.game(), frame.state().openView(), false)))
                .toList();
        return new Fields()
                .with("game", replay.game().id())
                .with("options", replay.setup().options())
                .with("players", replay.players())
                .with("result", replay.result().map(Shapes::result).orElse(null))
                .with("frames", frames);
    }

    static @Nullable Integer turn(State state) {
        return state.result().isPresent() ? null : state.turn();
    }

    static Fields view(Game game, View view, boolean mayMove) {
        return new Fields()
                .with("legalMoves", mayMove ? view.legalMoves() : List.of())
                .with("picture", view.picture(Palette.PLAIN))
                .with("data", game.presentation().data(view));
    }

    /** A forfeit's detail can list the moves that were legal, and so give away a hand. */
    static Fields entry(Event event, boolean withMove, boolean withDetail) {
        if (event instanceof Event.Moved moved) {
            return new Fields().with("seat", moved.seat()).with("move", withMove ? moved.move() : null);
        }
        Event.Left left = (Event.Left) event;
        return new Fields()
                .with("seat", left.seat())
                .with("left", left.forfeit().reason().code())
                .with("detail", withDetail ? left.forfeit().detail() : null);
    }

    static Fields result(Result result) {
        return new Fields()
                .with("reason", result.reason())
                .with("winners", result.winners())
                .with("scores", result.scores())
                .with("words", result.words());
    }
}
