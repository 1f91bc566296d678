package dev.parlor.tournament.internal.compare;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.Game;
import dev.parlor.tournament.internal.play.Competitor;
import dev.parlor.tournament.internal.play.Conditions;
import dev.parlor.tournament.internal.play.Lanes;
import dev.parlor.tournament.internal.play.PlayedGame;
import dev.parlor.tournament.internal.play.Seeds;
import dev.parlor.tournament.internal.stats.Sprt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays pairs of games between two players until there is an answer. Both games of a pair have the same deal or
 * opening, with the seats swapped. At a larger table the two take alternate seats, and their scores are summed.
 *
 * @param sprt the test that ends it early, or null to play all the pairs
 */
public record Comparison(
        Game game,
        Conditions conditions,
        Competitor first,
        Competitor second,
        int mostPairs,
        @Nullable Sprt sprt,
        long seed) {
    /** Fewer pairs than this may well repeat each other by chance. */
    private static final int PAIRS_BEFORE_JUDGING_REPEATS = 10;

    private record Pair(int index, List<PlayedGame> games) {}

    /** Plays, and reports after each pair. An interrupt ends it early, with the score so far. */
    public Scoreboard run(int concurrency, Consumer<Scoreboard> progress) {
        Scoreboard board = new Scoreboard();
        // Pairs count in the order of their starts: short games finish first, and must not decide the test alone.
        Map<Integer, Pair> finished = new HashMap<>();
        try (Lanes lanes = new Lanes(concurrency)) {
            lanes.run(IntStream.range(0, mostPairs).iterator(), this::playPair, pair -> {
                finished.put(pair.index(), pair);
                while (!isSettled(board) && finished.containsKey(board.pairs().samples())) {
                    board.add(requireNonNull(finished.remove(board.pairs().samples()))
                            .games());
                    progress.accept(board);
                }
                return !isSettled(board);
            });
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return board;
    }

    /** The first pair's forfeits show a program that does not know the {@code opening} line. */
    public boolean stumbledOnOpenings(Scoreboard board) {
        return conditions.openingMoves() > 0
                && board.pairs().samples() == 1
                && !board.forfeits().isEmpty();
    }

    public Comparison fromTheStart() {
        return new Comparison(game, conditions.withoutOpenings(), first, second, mostPairs, sprt, seed);
    }

    /** What the test says. Repeated games are not evidence, so with them it says nothing. */
    public Sprt.Decision decision(Scoreboard board) {
        return sprt == null || board.isMostlyRepeats() ? Sprt.Decision.UNDECIDED : sprt.decide(board.pairs());
    }

    private boolean isSettled(Scoreboard board) {
        boolean isPointless =
                sprt != null && board.pairs().samples() >= PAIRS_BEFORE_JUDGING_REPEATS && board.isMostlyRepeats();
        return stumbledOnOpenings(board) || isPointless || decision(board) != Sprt.Decision.UNDECIDED;
    }

    private Pair playPair(int index) throws InterruptedException {
        List<PlayedGame> games = new ArrayList<>();
        for (int swap = 0; swap < 2; swap++) {
            List<Competitor> seated = new ArrayList<>();
            for (int seat = 0; seat < game.fewestPlayers(); seat++) {
                Competitor competitor = Scoreboard.isFirst(seat, swap) ? first : second;
                seated.add(
                        seat < 2
                                ? competitor
                                : competitor.named(game.seatNames().get(seat)));
            }
            games.add(PlayedGame.play(game, conditions, seated, Seeds.of(seed, index), Seeds.of(seed, index, swap)));
        }
        return new Pair(index, games);
    }
}
