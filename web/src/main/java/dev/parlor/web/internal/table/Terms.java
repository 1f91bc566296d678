package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.internal.JsonObject;
import dev.parlor.referee.internal.Match;
import java.util.Map;

/**
 * What is played at a table, and how.
 *
 * @param clock the seconds for each move, or 0 if people may take their time
 * @param listed whether the lobby shows the table, or only its link leads to it
 */
record Terms(Game game, Map<String, String> options, int clock, boolean listed) {
    /** Reads a request for a table, or a stored one. */
    static Terms read(JsonObject json, Catalogue catalogue) {
        Game game = catalogue.game(json.text("game"));
        Map<String, String> options = json.has("options") ? json.textsByName("options") : Map.of();
        int clock = json.has("clock") ? json.number("clock") : 0;
        if (clock < 0 || clock > Limits.CLOCK_SECONDS) {
            throw new BadInputException("the clock must be from 0 (none) to " + Limits.CLOCK_SECONDS + " seconds");
        }
        return new Terms(game, Setup.of(game, options).options(), clock, !json.has("listed") || json.flag("listed"));
    }

    Fields json() {
        return new Fields()
                .with("game", game.id())
                .with("options", options)
                .with("clock", clock)
                .with("listed", listed);
    }

    Setup draw(int players) {
        return Setup.draw(game, options, players, Chance.secure());
    }

    /** Has the rules try the options now, so that a table cannot fill up and then fail to start. */
    void check(int players) {
        Match.checkSeats(game, players);
        game.start(draw(players), game.seatNames().subList(0, players));
    }
}
