package dev.parlor.io.internal.gamefile;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.record.Replay;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a plain list of moves, one a line. A line may be numbered, and what follows a {@code #} is a comment. */
public final class MoveList {
    private static final Pattern DECORATION = Pattern.compile("^\\s*\\d+[.):]|#.*");

    private MoveList() {}

    /** {@code starter} begins the game that the given lines look like. */
    public static Replay read(String text, Function<List<String>, Replay> starter) {
        List<String> lines = text.lines()
                .map(line -> Text.tidy(DECORATION.matcher(line).replaceAll("")))
                .toList();
        Replay replay = starter.apply(lines);
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            try {
                if (!line.isEmpty() && !line.toUpperCase(Locale.ROOT).startsWith("END")) {
                    replay.apply(new Event.Moved(replay.state().turn(), line, Duration.ZERO));
                }
            } catch (BadInputException e) {
                throw e.at("line " + (index + 1));
            }
        }
        return replay;
    }
}
