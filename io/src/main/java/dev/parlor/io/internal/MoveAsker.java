package dev.parlor.io.internal;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.game.Setup;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.internal.RecordLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Asks a player for single moves of a board game. A command declares a picocli mixin of this type, and the command line
 * fills it in, which adds the referee's flags, such as {@code --timeout}, and {@code --concurrency}.
 */
public interface MoveAsker {
    /**
     * The player is started afresh, and is asked when it is due after the moves.
     *
     * @param moves legal moves of both seats from the setup, in canonical form. The player must repeat its own.
     */
    record Request(Setup setup, List<String> moves) {
        /** A position that is sent in the {@code position} line, under the game's other options. */
        public static Request at(Game game, Map<String, String> options, String position) {
            Map<String, String> all = new HashMap<>(options);
            all.put(GameOption.POSITION.name(), position);
            return new Request(Setup.draw(game, all, game.fewestPlayers(), Chance.seeded(0)), List.of());
        }
    }

    /**
     * What came of a request.
     *
     * @param repeated how many of the request's moves were made again
     * @param last the player's move after those, with what it wrote to stderr for it; empty if it forfeited
     * @param forfeitLines tell a person why it forfeited
     */
    record Answer(
            Request request,
            int repeated,
            Optional<RecordLine> last,
            Optional<Forfeit> forfeit,
            List<String> forfeitLines) {

        /** The legal move that answers the request. Empty after a forfeit, or a move that was not repeated. */
        public Optional<String> move() {
            return last.filter(line -> repeated == request.moves().size())
                    .map(line -> ((Event.Moved) line.event()).move());
        }
    }

    /**
     * Asks, and returns false if that was interrupted.
     *
     * @param player a built-in, such as {@code @random}, or a command
     * @param requests read as they are needed
     * @param listener gets the answers one at a time, in the order of the requests, and says whether more are wanted
     */
    boolean ask(Game game, String player, Stream<Request> requests, Predicate<Answer> listener);

    /**
     * Empty if the player knows the {@code position} line, and otherwise how it failed. One that skips the line could
     * seem to answer a single request, by luck.
     */
    Optional<Answer> failureAtPositions(Game game, String player);

    /** Whether lines that do not look like a move are skipped. */
    boolean isLenient();
}
