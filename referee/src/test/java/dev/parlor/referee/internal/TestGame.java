package dev.parlor.referee.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.sample.Countdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game of {@link Countdown} that was refereed, with all its events. */
record TestGame(Result result, List<Event> events, List<JsonObject> record, boolean hasStarvedSeat) {
    static final TimeControl PATIENT = clock(60, 0, 0);

    static TimeControl clock(double timeout, double grace, double startup) {
        return new TimeControl(
                TimeControl.seconds("", timeout), TimeControl.seconds("", grace), TimeControl.seconds("", startup));
    }

    /** A player who has yet to be seated. */
    record Contender(String name, Opener opener) {}

    interface Opener {
        Seat open(Game game, TimeControl clock, boolean lenient, Cores cores);
    }

    static Contender builtIn(String name, String text) {
        return new Contender(
                name, (game, clock, lenient, cores) -> Seats.ofBot(BuiltIn.create(game, text, Chance.seeded(1))));
    }

    static Contender program(String name, Program program) {
        return new Contender(
                name,
                (game, clock, lenient, cores) ->
                        Seats.ofProgram(program.lenient(lenient), game, clock, cores, TrafficListener.NONE));
    }

    /** A shell script that does something whenever it is told to go. */
    static String onGo(String behaviour) {
        return "while read -r line; do if [ \"$line\" = go ]; then\n" + behaviour + "\nfi; done";
    }

    static TestGame play(int pile, Contender... contenders) {
        return play(pile, PATIENT, false, contenders);
    }

    static TestGame play(int pile, TimeControl clock, boolean lenient, Contender... contenders) {
        return play(new Countdown(2, 4), pile, clock, lenient, Cores.ofMachine(), contenders);
    }

    static TestGame play(
            Game game, int pile, TimeControl clock, boolean lenient, Cores cores, Contender... contenders) {
        List<Event> events = new ArrayList<>();
        List<JsonObject> record = new ArrayList<>();
        Referee referee = new Referee(game, Countdown.pileOf(pile), Map.of("started", "now"), (event, state, line) -> {
            events.add(event);
            record.add(Json.readObject(line));
        });
        try {
            List<Cores> shares = cores.split(contenders.length);
            for (int seat = 0; seat < contenders.length; seat++) {
                referee.seat(
                        contenders[seat].name,
                        contenders[seat].opener.open(game, clock, lenient, shares.get(seat)),
                        clock);
            }
            return new TestGame(referee.start(List.of()).join(), events, record, referee.hasStarvedSeat());
        } finally {
            referee.close();
        }
    }

    /** The record's lines for one seat's moves. */
    List<JsonObject> linesOf(int seat) {
        return record.stream()
                .filter(line -> line.has("move") && line.number("seat") == seat)
                .toList();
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
