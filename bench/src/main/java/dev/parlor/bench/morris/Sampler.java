package dev.parlor.bench.morris;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.endgame.Tablebase;
import dev.parlor.morris.internal.eval.Features;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Odds;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.ScoredLine;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Plays quick games, and looks up some of the positions that the network is asked about in them. Most of those would
 * never arise in a game, but they are what a search has to judge.
 */
final class Sampler {
    /** Of the positions about which the network is least sure, one in so many is looked up. */
    private static final int SPACING = 12;

    /** Where it is quite sure, this many times fewer are. */
    private static final int SPACING_IF_SURE = 10;

    /** A look-up decodes a block of the table, and then the position's neighbours there cost next to nothing. */
    private static final int NEIGHBOURS_TRIED = 400;

    private static final int LEAST_NODES = 128;
    private static final int MOST_RANDOM_OPENING = 6;
    private static final int MOVES_PER_SLIP = 40;

    // A game is given up after so many such scores in a row.
    private static final int DECISIVE_SCORE = 1_000;
    private static final int DECIDED_MOVES = 4;

    private final Tablebase tables;
    private final Network network;
    private final Samples samples;
    private final RandomGenerator random;
    private final List<Engine> engines;
    private final int[] rows = new int[Features.ACTIVE];

    Sampler(Tablebase tables, Network network, Samples samples, RandomGenerator random) {
        this.tables = tables;
        this.network = network;
        this.samples = samples;
        this.random = random;
        // Alone, the network would keep to the positions that it likes.
        engines = List.of(
                new Engine(Settings.of(this::evaluateAndSample).withTableKilobytes(256)),
                new Engine(Settings.of(PracticeNetwork.INSTANCE)
                        .withMatchup(Matchup.FAVOURITE)
                        .withTableKilobytes(256)));
    }

    void play(long start) {
        int opening = random.nextInt(MOST_RANDOM_OPENING + 1);
        int decided = 0;
        long position = start;
        for (int played = 0; !Packed.isOver(position) && decided < DECIDED_MOVES; played++) {
            int[] moves = MoveGenerator.legalMoves(position);
            int move = moves[random.nextInt(moves.length)];
            if (played >= opening && random.nextInt(MOVES_PER_SLIP) > 0) {
                ScoredLine best = engines.get(random.nextInt(engines.size()))
                        .search(position, moves, SearchLimits.NONE.withNodes(LEAST_NODES << random.nextInt(3)))
                        .best();
                move = best.firstMove();
                decided = Math.abs(best.score()) > DECISIVE_SCORE ? decided + 1 : 0;
            }
            position = Packed.play(position, move, Packed.STANDARD_CLOCK);
        }
    }

    private int evaluateAndSample(long position, Matchup matchup, int[] scratch) {
        if (random.nextInt(SPACING) == 0 && isWanted(position)) {
            sample(position);
        }
        return network.evaluate(position, matchup, scratch);
    }

    private boolean isWanted(long position) {
        return random.nextDouble() < 1.0 / SPACING_IF_SURE + 3 * doubt(network.odds(position, rows));
    }

    /** The chance that the likeliest result is the wrong one. */
    private static double doubt(long odds) {
        double win = Math.exp((double) Odds.win(odds) / Odds.ONE);
        double loss = Math.exp((double) Odds.loss(odds) / Odds.ONE);
        return 1 - Math.max(1, Math.max(win, loss)) / (1 + win + loss);
    }

    private void sample(long position) {
        Oracle block = tables.around(position);
        Set<Long> seen = new HashSet<>();
        long near = position;
        for (int tries = 0; tries < NEIGHBOURS_TRIED; tries++) {
            int value = Packed.isLost(near) || !seen.add(near) ? Oracle.UNKNOWN : block.probe(near);
            if (value != Oracle.UNKNOWN && (tries == 0 || isWanted(near))) {
                samples.add(near, value);
            }
            near = position;
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                near = changed(near);
            }
        }
    }

    /** Moves one of the mover's stones: most often by a slide, but also anywhere, and to or from the hand. */
    private long changed(long position) {
        long own = Packed.own(position);
        long empty = Packed.empty(position);
        int hand = Packed.ownHand(position);
        long stone = oneOf(own);
        int kind = random.nextInt(8);
        if (kind < 2 && hand > 0) {
            own ^= kind == 0 ? oneOf(empty) : stone;
        } else {
            long target = oneOf(kind < 6 ? Points.neighbours(stone) & empty : empty);
            own ^= stone == 0 || target == 0 ? 0 : stone | target;
        }
        return Packed.of(
                own,
                Packed.other(position),
                Packed.ownTotal(position) - Long.bitCount(own),
                Packed.otherHand(position),
                Packed.clock(position));
    }

    private long oneOf(long points) {
        long rest = points;
        for (int skipped = points == 0 ? 0 : random.nextInt(Long.bitCount(points)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Long.lowestOneBit(rest);
    }
}
