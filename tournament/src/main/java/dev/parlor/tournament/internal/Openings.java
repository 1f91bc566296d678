package dev.parlor.tournament.internal;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.board.BoardView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The openings of one tournament or comparison, in a random order in which no position comes a second time until all
 * have come once. Several threads may use it.
 */
public final class Openings {
    /** After this many draws in a row that give nothing new, the rest are too rare to look for. */
    private static final int MOST_FRUITLESS_DRAWS = 50_000;

    private final Game game;
    private final Conditions conditions;
    private final Chance chance;
    private final List<List<String>> drawn = new ArrayList<>();
    private final Set<Object> positions = new HashSet<>();

    /** The sequences of moves that lead to no opening which has yet to be drawn. */
    private final Set<List<String>> usedUp = new HashSet<>();

    private int fruitlessDraws;

    public Openings(Game game, Conditions conditions, long seed) {
        this.game = game;
        this.conditions = conditions;
        chance = Chance.seeded(Seeds.of(seed, -3));
    }

    /** The setup with the opening of this number, from 0, and with the deal of this seed. */
    public synchronized Setup setup(int number, long dealSeed) {
        Setup dealt = conditions.withoutOpenings().setup(game, dealSeed);
        if (conditions.openingMoves() == 0 || !dealt.chance().isEmpty()) {
            return conditions.setup(game, dealSeed);
        }
        State start = game.start(
                Conditions.withOpening(dealt, List.of()), game.seatNames().subList(0, game.fewestPlayers()));
        while (drawn.size() <= number && !usedUp.contains(List.of()) && fruitlessDraws < MOST_FRUITLESS_DRAWS) {
            draw(start);
        }
        return Conditions.withOpening(dealt, drawn.get(number % drawn.size()));
    }

    private void draw(State start) {
        State state = start;
        List<String> moves = List.of();
        while (moves.size() < conditions.openingMoves() && state.result().isEmpty()) {
            List<String> sofar = moves;
            List<List<String>> longer = state.openView().legalMoves().stream()
                    .map(move -> Stream.concat(sofar.stream(), Stream.of(move)).toList())
                    .filter(sequence -> !usedUp.contains(sequence))
                    .toList();
            if (longer.isEmpty()) {
                break;
            }
            moves = chance.pick(longer);
            state = state.play(moves.get(moves.size() - 1)).orThrow();
        }
        usedUp.add(moves);
        Object position = state.openView() instanceof BoardView view ? view.board() : moves;
        if (moves.size() == conditions.openingMoves() && state.result().isEmpty() && positions.add(position)) {
            drawn.add(moves);
            fruitlessDraws = 0;
        } else {
            fruitlessDraws++;
        }
    }
}
