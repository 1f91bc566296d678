package dev.parlor.io.internal;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Has a series of games refereed for a game's command. The command declares a picocli mixin of this type, and the
 * command line fills it in, which adds the referee's flags, such as {@code --timeout}.
 */
public interface SeriesRunner {
    /**
     * One game to play.
     *
     * @param seating for each seat, the index of its player
     * @param seeds gives a seed to each seat, for its built-in's choices. It is read when the request is.
     */
    record Request(Setup setup, List<Integer> seating, Chance seeds) {}

    /**
     * A finished game.
     *
     * @param forfeits for each seat that forfeited, the lines that tell a person why
     */
    record Played(Request request, Result result, Map<Integer, List<String>> forfeits) {}

    /** A different name for each player. A player is a built-in, such as {@code @random}, or a command. */
    List<String> names(List<String> players);

    /**
     * Plays the games, and returns false if that was interrupted.
     *
     * @param requests read as they are needed, since there may be millions
     * @param listener gets the games one at a time, in the order of the requests
     */
    boolean play(Game game, List<String> players, Stream<Request> requests, Consumer<Played> listener);
}
