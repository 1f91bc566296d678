package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.runner.internal.MatchSpec;
import java.util.Map;

/**
 * What is played at a table, and how.
 *
 * @param clock the seconds for each move, or 0 if people may take their time
 * @param listed whether the lobby shows the table, or only its link leads to it
 */
record TableSettings(Game game, Map<String, String> options, int clock, boolean listed) {
    /** Checks the clock and the options, and fills in the options that are left out. */
    static TableSettings of(Game game, Map<String, String> options, int clock, boolean listed) {
        if (clock < 0 || clock > Limits.CLOCK_SECONDS) {
            throw new BadInputException("the clock must be from 0 (none) to " + Limits.CLOCK_SECONDS + " seconds");
        }
        return new TableSettings(game, Setup.of(game, options).options(), clock, listed);
    }

    Setup draw(int players) {
        return Setup.draw(game, options, players, Chance.secure());
    }

    /** Starts a trial game now, so that a table cannot fill up and then fail to start. */
    void check(int players) {
        MatchSpec.checkSeats(game, players);
        game.start(draw(players), game.seatNames().subList(0, players));
    }
}
