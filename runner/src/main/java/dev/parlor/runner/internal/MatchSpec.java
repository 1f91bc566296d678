package dev.parlor.runner.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.referee.internal.TimeControl;
import java.time.Duration;
import java.util.List;

/**
 * One game to be played.
 *
 * @param players in seat order
 * @param seeds one for each seat, from which a built-in takes its choices
 */
public record MatchSpec(Game game, Setup setup, List<PlayerSpec> players, TimeControl timeControl, List<Long> seeds) {
    public MatchSpec {
        checkSeats(game, players.size());
        players = List.copyOf(players);
    }

    /** A game whose seeds are the next numbers of {@code chance}. */
    public static MatchSpec of(Game game, Setup setup, List<PlayerSpec> players, TimeControl time, Chance chance) {
        return new MatchSpec(
                game,
                setup,
                players,
                time,
                players.stream().map(unused -> chance.nextLong()).toList());
    }

    /** Throws {@link BadInputException} unless that many can play the game together. */
    public static void checkSeats(Game game, int players) {
        if (players < game.fewestPlayers() || players > game.mostPlayers()) {
            String fewest = game.fewestPlayers() == game.mostPlayers() ? "" : game.fewestPlayers() + " to ";
            throw new BadInputException(
                    game.id() + " is for " + fewest + game.mostPlayers() + " players, not " + players);
        }
    }

    /** The players' names, in seat order. */
    public List<String> names() {
        return players.stream().map(PlayerSpec::name).toList();
    }

    public TimeControl timeControlOf(int seat) {
        Duration own = players.get(seat).timeout();
        return own == null ? timeControl : timeControl.withTimeout(own);
    }
}
