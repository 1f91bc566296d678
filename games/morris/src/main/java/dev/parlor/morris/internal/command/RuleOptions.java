package dev.parlor.morris.internal.command;

import dev.parlor.internal.Text;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.game.LaskerMorris;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rules under which a command reads its position. */
final class RuleOptions {
    static final String START = "start";

    @Option(
            names = "--draw-after",
            paramLabel = "N",
            description = "The moves in a row without a capture that draw the game. Default: 20.")
    @Nullable
    String drawAfter;

    /** Reads a position from one quoted argument, or from its five words. */
    Position position(List<String> words) {
        int limit = drawAfter == null
                ? Position.STANDARD_DRAW_AFTER
                : (int) Text.wholeNumber("--draw-after", drawAfter, 1, LaskerMorris.MAX_DRAW_AFTER);
        String text = String.join(" ", words);
        return text.equalsIgnoreCase(START) ? Position.start(limit) : Position.parse(text, limit);
    }

    Map<String, String> asGameOptions() {
        return drawAfter == null ? Map.of() : Map.of(LaskerMorris.DRAW_AFTER.name(), drawAfter);
    }
}
