package dev.parlor.tricks.internal.command;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.io.internal.SeriesRunner;
import dev.parlor.tricks.Scoring;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games of a simulation: each deal four times, with the players moved one seat on, so each holds every hand. */
final class DuplicateDeals {
    static final int SEATS = 4;

    private DuplicateDeals() {}

    static Stream<SeriesRunner.Request> of(Game game, Scoring scoring, long deals, @Nullable Long seed) {
        Map<String, String> options = Map.of("scoring", scoring.toString());
        Chance cards = seed == null ? Chance.secure() : Chance.seeded(seed);
        Chance choices = seed == null ? Chance.secure() : Chance.seeded(~seed);
        return Stream.generate(() -> Setup.draw(game, options, SEATS, cards))
                .limit(deals)
                .flatMap(deal -> IntStream.range(0, SEATS)
                        .mapToObj(shift -> new SeriesRunner.Request(deal, seating(shift), choices)));
    }

    private static List<Integer> seating(int shift) {
        return IntStream.range(0, SEATS)
                .mapToObj(seat -> Math.floorMod(seat - shift, SEATS))
                .toList();
    }
}
