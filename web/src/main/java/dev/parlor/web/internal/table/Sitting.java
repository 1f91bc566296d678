package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Setup;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Host;
import dev.parlor.referee.internal.Match;
import dev.parlor.referee.internal.Referee;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;

/** A table's occupants, seated before a referee. */
final class Sitting {
    final Referee referee;

    private final LobbyServices services;
    private final Map<Integer, VisitorSeat> visitors = new HashMap<>();
    private final AtomicInteger programs = new AtomicInteger();
    private boolean isBroken;

    /** A game that is {@code resumed} cannot have the operator's programs back: they knew things that are gone. */
    Sitting(TableDetails details, Setup setup, boolean resumed, LobbyServices services, Host host) {
        this.services = services;
        List<Entrant> entrants = new ArrayList<>();
        try {
            for (Occupant occupant : details.seats()) {
                entrants.add(new Entrant(occupant.name(), seating(details, entrants.size(), resumed)));
            }
            Match match = new Match(details.game(), setup, entrants, services.timeControl(details.settings()), false);
            referee = open(match, services, host);
        } catch (RuntimeException e) {
            services.programs.release(programs.getAndSet(0));
            throw e;
        }
    }

    /** Whether some seat's player is no longer to be had, so that the game cannot go on. */
    boolean isBroken() {
        return isBroken;
    }

    VisitorSeat visitor(int seat) {
        return requireNonNull(visitors.get(seat));
    }

    /** It waits for programs to exit, so call it without the table's lock. */
    void close() {
        referee.close();
        services.programs.release(programs.getAndSet(0));
    }

    private static Referee open(Match match, LobbyServices services, Host host) {
        try {
            return Referee.open(match, services.builtInThreads, host);
        } catch (BadInputException e) {
            // The message shows the operator's command line, which is none of a visitor's business.
            LoggerFactory.getLogger(Sitting.class).warn(e.getMessage());
            throw Refusal.Code.UNAVAILABLE.because("That program cannot be started. The server's log says why.");
        }
    }

    private Entrant.Seating seating(TableDetails details, int seat, boolean resumed) {
        Occupant occupant = details.at(seat);
        if (occupant.isVisitor()) {
            visitors.put(
                    seat,
                    new VisitorSeat(
                            occupant.kind() == Occupant.Kind.PERSON,
                            details.settings().clock() > 0));
            return table -> visitor(seat);
        }
        boolean isProgram = occupant.kind() == Occupant.Kind.AGENT;
        Optional<Catalogue.Opponent> opponent = services.catalogue.find(details.game(), occupant.key());
        if (opponent.isEmpty() || (isProgram && resumed)) {
            isBroken = true;
            return table -> voice -> {};
        }
        if (isProgram) {
            if (!services.programs.tryAcquire()) {
                throw Refusal.Code.UNAVAILABLE.because("Too many programs are playing. Try again in a minute.");
            }
            programs.incrementAndGet();
        }
        return opponent.get().seating();
    }
}
