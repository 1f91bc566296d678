package dev.parlor.referee.internal.check;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Match;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Seat;
import dev.parlor.referee.internal.TimeControl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * One game in which a program is tried.
 *
 * @param lateBy how long after its start the program gets its first line
 */
record Trial(
        Game game,
        Program program,
        TimeControl clock,
        int seat,
        Map<String, String> options,
        Function<Chance, Bot> partner,
        Duration lateBy) {
    static final String PUPIL = "program";

    /** Long enough for any runtime to shut down on a busy machine. */
    static final Duration TIME_TO_EXIT = Duration.ofSeconds(3);

    /** Plays the game. It is aborted at the program's first move after {@code isTimeUp}. */
    Observation play(Chance chance, BooleanSupplier isTimeUp) {
        Observation seen = new Observation(this, isTimeUp);
        List<Entrant> entrants = new ArrayList<>();
        for (int place = 0; place < game.fewestPlayers(); place++) {
            Chance own = Chance.seeded(chance.nextLong());
            String name =
                    game.fewestPlayers() == 2 ? "checker" : game.seatNames().get(place);
            entrants.add(
                    place == seat
                            ? new Entrant(PUPIL, table -> seatPupil(table, seen))
                            : Entrant.bot(name, unused -> stoppingWhenCutShort(partner.apply(own), seen)));
        }
        new Match(game, Setup.draw(game, options, entrants.size(), chance), entrants, clock, false).play(seen);
        return seen;
    }

    private Seat seatPupil(Entrant.Table table, Observation seen) {
        Seat pupil = Entrant.program(PUPIL, program, seen).seating().open(table);
        try {
            Thread.sleep(lateBy.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return pupil;
    }

    /** It waits for the abort, so that the END line finds the program listening rather than thinking. */
    private static Bot stoppingWhenCutShort(Bot bot, Observation seen) {
        return (view, limit) -> {
            while (seen.isCutShort() && !Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return bot.choose(view, limit);
        };
    }
}
