package dev.parlor.bench.morris;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import java.time.Duration;
import java.util.List;

/** The typical first program: plain alpha-beta to a fixed depth, counting stones. Chance decides among equal moves. */
record StoneCounter(int depth, Chance chance) implements Bot {
    private static final int WIN = 1_000;
    private static final int INFINITE = 2 * WIN;

    @Override
    public String choose(View view, Duration limit) {
        Position position = MorrisBoard.positionOf(view);
        long packed = Packing.pack(position);
        List<Move> moves = chance.shuffled(position.legalMoves());
        Move best = moves.get(0);
        int alpha = -INFINITE;
        for (Move move : moves) {
            int score = -search(play(packed, Packing.pack(move)), depth - 1, -INFINITE, -alpha);
            if (score > alpha) {
                alpha = score;
                best = move;
            }
        }
        return best.toString();
    }

    private static int search(long position, int depth, int floor, int beta) {
        if (Packed.isOver(position)) {
            return Packed.clock(position) == 0 ? 0 : -WIN - depth;
        }
        if (depth == 0) {
            return Packed.ownTotal(position) - Packed.otherTotal(position);
        }
        int alpha = floor;
        int[] moves = MoveGenerator.legalMoves(position);
        for (int i = 0; i < moves.length && alpha < beta; i++) {
            alpha = Math.max(alpha, -search(play(position, moves[i]), depth - 1, -beta, -alpha));
        }
        return alpha;
    }

    private static long play(long position, int move) {
        return Packed.play(position, move, Packed.STANDARD_CLOCK);
    }
}
