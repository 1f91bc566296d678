package dev.parlor.bench.morris;

import dev.parlor.bench.morris.ChancesFit.Lesson;
import dev.parlor.bench.morris.Rehearsal.Turn;
import dev.parlor.morris.internal.eval.Chances;
import dev.parlor.morris.internal.eval.Chances.Kind;
import dev.parlor.morris.internal.eval.Features;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the games of {@link Rehearsal}s teach about each kind of {@link Chances}. */
final class Lessons {
    /** Those opponents are quick, and so weaker than the ones that matter, who would make this share of their errors. */
    private static final double SHARE_OF_ERRORS = 0.5;

    /** The share of a position's chances that comes from later in the game, rather than from the next estimate. */
    private static final double LAMBDA = 0.85;

    /** How quickly a game counts in full again after an error, which might well have ended it. */
    private static final double RECOVERY = 1.05;

    private final Map<Kind, List<Lesson>> lessons = new EnumMap<>(Kind.class);
    private final Network network;
    private final Chances estimates;

    Lessons(Weights soFar) {
        network = new Network(soFar);
        estimates = new Chances(soFar.chanceTables);
    }

    List<Lesson> of(Kind kind) {
        return lessons.computeIfAbsent(kind, unused -> new ArrayList<>());
    }

    void add(List<Turn> game) {
        double[] weights = weights(game);
        double later = 0;
        for (int at = game.size() - 1; at >= 0; at--) {
            Turn turn = game.get(at);
            int[] entries = entries(turn.position());
            Kind kind = turn.matchup() == Matchup.FAVOURITE ? Kind.WAITING : Kind.EVER;
            double now = turn.isError() ? SHARE_OF_ERRORS : 0;
            double ever = now + (1 - now) * later;
            of(kind).add(new Lesson(entries, ever, weights[at]));
            if (kind == Kind.EVER) {
                of(Kind.NOW).add(new Lesson(entries, now, weights[at]));
            }
            later = LAMBDA * ever + (1 - LAMBDA) * estimates.of(kind, entries) / Chances.CERTAIN;
        }
    }

    private static double[] weights(List<Turn> game) {
        double[] weights = new double[game.size()];
        double weight = 1;
        for (int at = 0; at < weights.length; at++) {
            weights[at] = weight;
            weight = game.get(at).isError() ? weight * (1 - SHARE_OF_ERRORS) : Math.min(1, weight * RECOVERY);
        }
        return weights;
    }

    private int[] entries(long position) {
        int[] rows = new int[Features.ACTIVE];
        Chances.extract(position, network.odds(position, rows), rows);
        return Arrays.copyOf(rows, Chances.ACTIVE);
    }
}
