package dev.parlor.cli.internal.show;

import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameListener;
import dev.parlor.record.Replay;
import dev.parlor.referee.internal.ForfeitText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a game's events into its result, for people and as JSON. */
public final class Summary implements GameListener {
    private final List<Event.Left> forfeits = new ArrayList<>();
    private String game = "";
    private List<String> players = List.of();
    private int moves;
    private @Nullable Result result;

    public static Summary of(Replay replay) {
        Summary summary = new Summary();
        replay.frames().forEach(frame -> summary.on(frame.event(), frame.state()));
        return summary;
    }

    @Override
    public void on(Event event, State state) {
        if (event instanceof Event.Started started) {
            game = started.game();
            players = started.players();
        } else if (event instanceof Event.Moved) {
            moves++;
        } else if (event instanceof Event.Left left) {
            forfeits.add(left);
        } else if (event instanceof Event.Ended ended) {
            result = ended.result();
        }
    }

    public int moves() {
        return moves;
    }

    public boolean isComplete() {
        return result != null;
    }

    /** The END line, or else that there is none. */
    public String lastLine() {
        return result == null
                ? "The game is cut off after " + Text.count(moves, "move") + ", with no result."
                : result.endLine();
    }

    /** What each program that forfeited did wrong, with the end of its standard error. */
    public List<String> forfeitReports() {
        return forfeits.stream()
                .flatMap(left -> ForfeitText.lines(players.get(left.seat()), left.forfeit()).stream())
                .toList();
    }

    /** A game that was cut off counts as aborted, and is told apart by {@code complete}. */
    public Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", game);
        json.put("players", players);
        json.put(
                "winners",
                result == null
                        ? List.of()
                        : result.winners().stream().map(players::get).toList());
        json.put("reason", result == null ? Result.ABORTED : result.reason());
        json.put("scores", result == null ? Collections.nCopies(players.size(), 0) : result.scores());
        json.put("moves", moves);
        json.put("complete", isComplete());
        json.put("forfeits", forfeits.stream().map(this::json).toList());
        return json;
    }

    private Map<String, Object> json(Event.Left left) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("player", players.get(left.seat()));
        json.put("reason", left.forfeit().reason().code());
        json.put("detail", left.forfeit().detail());
        json.put("stderr", left.forfeit().stderr());
        return json;
    }
}
