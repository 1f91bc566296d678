package dev.parlor.tricks.internal.command;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.io.internal.SeriesRunner;
import dev.parlor.tricks.Scoring;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The games of a simulation: each deal four times, with the players moved one seat on, so each holds every hand. */
final class DuplicateDeals implements Iterator<SeriesRunner.Request> {
    static final int SEATS = 4;

    private final Game game;
    private final Map<String, String> options;
    private final long games;
    private final Chance cards;
    private final Chance choices;
    private Setup deal = Setup.NONE;
    private long given;

    DuplicateDeals(Game game, Scoring scoring, long deals, @Nullable Long seed) {
        this.game = game;
        options = Map.of("scoring", scoring.toString());
        games = SEATS * deals;
        cards = seed == null ? Chance.secure() : Chance.seeded(seed);
        choices = seed == null ? Chance.secure() : Chance.seeded(~seed);
    }

    @Override
    public boolean hasNext() {
        return given < games;
    }

    @Override
    public SeriesRunner.Request next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int shift = (int) (given++ % SEATS);
        if (shift == 0) {
            deal = Setup.draw(game, options, SEATS, cards);
        }
        List<Integer> seating = IntStream.range(0, SEATS)
                .mapToObj(seat -> Math.floorMod(seat - shift, SEATS))
                .toList();
        return new SeriesRunner.Request(deal, seating, choices.nextLong());
    }
}
