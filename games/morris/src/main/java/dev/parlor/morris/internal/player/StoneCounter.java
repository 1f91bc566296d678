package dev.parlor.morris.internal.player;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The built-in {@code @search}: the usual first program, a plain alpha-beta to a fixed depth that counts stones. Marks
 * are given for beating it, so a change here changes what a grade means.
 */
public final class StoneCounter implements Bot {
    private static final int DEFAULT_DEPTH = 3;
    private static final int MAX_DEPTH = 12;

    public static final BuiltIn BUILT_IN = new BuiltIn(
            "search",
            "Plain alpha-beta that counts stones. It looks depth=3 moves ahead by default.",
            List.of("depth"),
            (settings, chance) ->
                    new StoneCounter(settings.number("depth", 1, MAX_DEPTH).orElse(DEFAULT_DEPTH), chance));

    private static final int WIN = 1_000;
    private static final int INFINITE = 2 * WIN;
    private static final int NODES_BETWEEN_LOOKS_AT_CLOCK = 1_024;

    /** Kept back from the clock, besides a fifth of it, for a busy machine and for the way to the referee. */
    private static final Duration SAFETY_MARGIN = Duration.ofMillis(30);

    private static final Duration LONGEST = Duration.ofDays(1);

    private final int depth;
    private final Chance chance;
    private final int[][] movesByDepth;
    private int fullClock;
    private long deadline;
    private long nodes;
    private boolean isOutOfTime;

    private StoneCounter(int depth, Chance chance) {
        this.depth = depth;
        this.chance = chance;
        movesByDepth = new int[depth][MoveGenerator.MAX_MOVES];
    }

    @Override
    public String choose(View view, Duration limit) {
        Duration safe = limit.minus(limit.dividedBy(5)).minus(SAFETY_MARGIN);
        deadline = System.nanoTime() + Collections.min(List.of(safe, LONGEST)).toNanos();
        nodes = 0;
        isOutOfTime = false;
        Position position = MorrisBoard.positionOf(view);
        fullClock = Math.min(position.drawAfter(), Packed.MAX_CLOCK);
        // The first of equal moves is taken, so this shuffle is all that chance decides.
        List<Move> moves = chance.shuffled(position.legalMoves());
        Move best = moves.get(0);
        // The shallower searches are only there to fall back on. They pass nothing on to the last one.
        for (int plies = 1; plies <= depth && moves.size() > 1 && !isOutOfTime; plies++) {
            Move found = bestOf(moves, Packing.pack(position), plies);
            best = isOutOfTime ? best : found;
        }
        return best.toString();
    }

    private Move bestOf(List<Move> moves, long position, int plies) {
        Move best = moves.get(0);
        int alpha = -INFINITE;
        for (Move move : moves) {
            int score = -score(Packed.play(position, Packing.pack(move), fullClock), plies - 1, -INFINITE, -alpha);
            if (score > alpha) {
                alpha = score;
                best = move;
            }
        }
        return best;
    }

    /** For the side to move. A sooner win is worth more, and a draw as much as equal stones. */
    private int score(long position, int plies, int floor, int beta) {
        if (++nodes % NODES_BETWEEN_LOOKS_AT_CLOCK == 0) {
            isOutOfTime |=
                    System.nanoTime() - deadline >= 0 || Thread.currentThread().isInterrupted();
        }
        if (Packed.isOver(position)) {
            return Packed.clock(position) == 0 ? 0 : -WIN - plies;
        }
        if (plies == 0) {
            return Packed.ownTotal(position) - Packed.otherTotal(position);
        }
        int[] moves = movesByDepth[plies];
        int count = MoveGenerator.generate(position, Points.ALL, moves);
        putCapturesFirst(moves, count);
        int alpha = floor;
        for (int at = 0; at < count && alpha < beta && !isOutOfTime; at++) {
            alpha = Math.max(alpha, -score(Packed.play(position, moves[at], fullClock), plies - 1, -beta, -alpha));
        }
        return alpha;
    }

    /** The order changes no score. It only brings the cut-offs sooner, which keeps the clock out of the game. */
    private static void putCapturesFirst(int[] moves, int count) {
        int captures = 0;
        for (int at = 0; at < count; at++) {
            int move = moves[at];
            if (Moves.isCapture(move)) {
                moves[at] = moves[captures];
                moves[captures++] = move;
            }
        }
    }
}
