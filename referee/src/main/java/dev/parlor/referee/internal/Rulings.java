package dev.parlor.referee.internal;

import dev.parlor.game.Game;
import dev.parlor.game.State;
import dev.parlor.internal.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Explains a ruling to the player whom it goes against. */
final class Rulings {
    private static final int MOST_MOVES_LISTED = 30;
    private static final String USE_STDERR =
            "Debugging output belongs on stderr (or use --lenient; in a settings file, lenient = true).";

    private Rulings() {}

    static String invalid(Game game, State state, String line, String reason) {
        return game.looksLikeMove(line) ? illegal(state, line, reason) : strayText(line) + " " + legalMoves(state);
    }

    static String strayText(String line) {
        return "it wrote " + Text.quote(line) + ", which is not a move. " + USE_STDERR;
    }

    static String outOfOrder(String line) {
        return "it wrote " + Text.quote(line) + " when it was not its turn.";
    }

    static String illegal(State state, String line, String reason) {
        return Text.quote(line) + " is not legal: " + Text.escape(reason) + ". " + legalMoves(state);
    }

    private static String legalMoves(State state) {
        List<String> moves = state.view(state.turn()).legalMoves();
        int unlisted = moves.size() - MOST_MOVES_LISTED;
        return "Legal moves: " + moves.stream().limit(MOST_MOVES_LISTED).collect(Collectors.joining(", "))
                + (unlisted > 0 ? ", and " + unlisted + " more." : ".");
    }
}
