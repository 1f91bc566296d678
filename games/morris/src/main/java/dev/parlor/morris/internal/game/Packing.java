package dev.parlor.morris.internal.game;

import dev.parlor.morris.Colour;
import dev.parlor.morris.Move;
import dev.parlor.morris.Point;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import java.util.Optional;

/** Converts between the library's values and the engine's packed forms, which the library does not expose. */
public final class Packing {
    private Packing() {}

    public static long pack(Position position) {
        Colour mover = position.turn();
        long packed = Packed.of(
                stones(position, mover),
                stones(position, mover.opponent()),
                position.inHand(mover),
                position.inHand(mover.opponent()),
                0);
        return Packed.withClock(packed, position.drawAfter() - position.quietMoves());
    }

    public static int pack(Move move) {
        return Moves.of(bit(move.from()), bit(Optional.of(move.to())), bit(move.removed()));
    }

    public static Move unpack(int move, Colour mover) {
        Point to = point(Moves.to(move));
        Move quiet =
                Moves.from(move) == Moves.OFF_BOARD ? Move.place(mover, to) : Move.shift(point(Moves.from(move)), to);
        return Moves.isCapture(move) ? quiet.removing(point(Moves.captured(move))) : quiet;
    }

    private static long stones(Position position, Colour colour) {
        long stones = 0;
        for (int bit = 0; bit < Points.COUNT; bit++) {
            stones |= position.stoneAt(point(bit)).equals(Optional.of(colour)) ? 1L << bit : 0;
        }
        return stones;
    }

    private static int bit(Optional<Point> point) {
        return point.map(present -> Points.NAMES.indexOf(present.toString())).orElse(Moves.OFF_BOARD);
    }

    private static Point point(int bit) {
        return Point.named(Points.NAMES.get(bit)).orElseThrow();
    }
}
