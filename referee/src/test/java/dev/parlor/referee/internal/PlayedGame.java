package dev.parlor.referee.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Result;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.sample.Countdown;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game of {@link Countdown} that was refereed, with all its events. */
record PlayedGame(Result result, List<Event> events) {
    static final TimeControl PATIENT = clock(60, 0, 0);

    static TimeControl clock(double timeout, double grace, double startup) {
        return new TimeControl(
                TimeControl.seconds("", timeout), TimeControl.seconds("", grace), TimeControl.seconds("", startup));
    }

    static PlayedGame play(int pile, TimeControl clock, boolean lenient, Entrant... entrants) {
        List<Event> events = new ArrayList<>();
        Match match = new Match(new Countdown(2, 4), Countdown.pileOf(pile), List.of(entrants), clock, lenient);
        return new PlayedGame(match.play((event, state) -> events.add(event)), events);
    }

    static PlayedGame play(int pile, Entrant... entrants) {
        return play(pile, PATIENT, false, entrants);
    }

    List<Forfeit> forfeits() {
        return eventsOf(Event.Left.class).map(Event.Left::forfeit).toList();
    }

    Forfeit forfeit() {
        assertThat(forfeits()).hasSize(1);
        return forfeits().get(0);
    }

    List<Event.Moved> moves() {
        return eventsOf(Event.Moved.class).toList();
    }

    private <T> Stream<T> eventsOf(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast);
    }
}
