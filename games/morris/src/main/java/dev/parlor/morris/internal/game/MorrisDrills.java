package dev.parlor.morris.internal.game;

import dev.parlor.game.Chance;
import dev.parlor.game.Drill;
import dev.parlor.game.View;
import dev.parlor.game.board.BoardView;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.LongToIntFunction;

/**
 * The rules that real programs get wrong. Each partner looks one move ahead, for the position that comes closest to
 * its drill. In all these positions the program being checked is to move.
 */
final class MorrisDrills {
    static final List<Drill> ALL = List.of(
            drill("having to capture", MorrisDrills::offerMills, (view, answer) -> closesMill(view, answer)),
            drill(
                    "stones protected by a mill",
                    MorrisDrills::protectSome,
                    (view, answer) -> closesMill(view, answer) && hasProtectedStones(packed(view))),
            drill(
                    "all stones in mills",
                    MorrisDrills::protectAll,
                    (view, answer) -> closesMill(view, answer) && isAllInMills(packed(view))),
            drill(
                    "flying",
                    MorrisDrills::takeStones,
                    (view, answer) -> Packed.ownTotal(packed(view)) == Packed.FLYING_STONES),
            drill(
                    "an opponent who flies",
                    MorrisDrills::offerMills,
                    (view, answer) ->
                            lastShift(view).filter(move -> !isSlide(move)).isPresent()),
            drill(
                    "an opponent who slides while still holding stones",
                    MorrisDrills::keepHand,
                    (view, answer) -> lastShift(view).isPresent() && Packed.otherHand(packed(view)) > 0));

    /** With this few moves left before the draw, a partner captures to keep the game going. */
    private static final int CLOCK_RUNNING_OUT = 6;

    private static final int NOISE = 4;

    private MorrisDrills() {}

    private static Drill drill(String name, LongToIntFunction closeness, BiPredicate<View, String> isMet) {
        return new Drill(
                name,
                Map.of(),
                chance -> (view, limit) -> steer(MorrisBoard.positionOf(view), closeness, chance),
                isMet);
    }

    private static String steer(Position position, LongToIntFunction closeness, Chance chance) {
        boolean mustCapture = position.drawAfter() - position.quietMoves() <= CLOCK_RUNNING_OUT;
        Map<Move, Integer> worth = new LinkedHashMap<>();
        for (Move move : position.legalMoves()) {
            long after = Packing.pack(position.play(move).orThrow());
            int urgency =
                    mustCapture ? (move.removed().isPresent() ? 200 : 50 * chances(Packed.otherMillPoints(after))) : 0;
            worth.put(
                    move,
                    Packed.isOver(after)
                            ? Integer.MIN_VALUE
                            : closeness.applyAsInt(after) + urgency + chance.below(NOISE));
        }
        return Collections.max(worth.entrySet(), Map.Entry.comparingByValue())
                .getKey()
                .toString();
    }

    private static int offerMills(long position) {
        return 20 * chances(Packed.ownMillPoints(position)) + 5 * Packed.ownTotal(position);
    }

    private static int protectSome(long position) {
        return offerMills(position)
                + (hasProtectedStones(position) ? 40 : 10 * chances(Packed.otherMillPoints(position)));
    }

    /** It keeps few stones on the board, and closes their mill just as the program is ready to close its own. */
    private static int protectAll(long position) {
        int onBoard = Long.bitCount(Packed.other(position));
        int shape = isAllInMills(position) ? (Packed.ownMillPoints(position) == 0 ? -20 : 150) : 0;
        boolean isOneMoveAway = onBoard <= 3 && Packed.otherMillPoints(position) != 0;
        return offerMills(position) + shape + (isOneMoveAway ? 30 : 0) - 25 * Math.max(0, onBoard - 3);
    }

    private static int takeStones(long position) {
        return -100 * Packed.ownTotal(position)
                + 25 * chances(Packed.otherMillPoints(position))
                - 40 * chances(Packed.ownMillPoints(position))
                + 4 * Long.bitCount(Packed.other(position));
    }

    private static int keepHand(long position) {
        return 10 * Packed.otherHand(position);
    }

    private static int chances(long millPoints) {
        return Math.min(2, Long.bitCount(millPoints));
    }

    private static boolean hasProtectedStones(long position) {
        return Points.capturable(Packed.other(position)) != Packed.other(position);
    }

    private static boolean isAllInMills(long position) {
        long stones = Packed.other(position);
        return stones != 0 && (stones & ~Points.completing(stones)) == 0;
    }

    /** Whether the answer goes from and to the points of a capture, whatever it then removes. */
    private static boolean closesMill(View view, String answer) {
        String fromAndTo = answer.toLowerCase(Locale.ROOT).replaceFirst("^(\\w\\w \\w\\w ).*", "$1");
        return view.legalMoves().stream().anyMatch(move -> move.startsWith(fromAndTo) && !move.endsWith("r0"));
    }

    private static Optional<Move> lastShift(View view) {
        return Optional.of(((BoardView) view).lastMove())
                .filter(move -> !move.isEmpty())
                .map(Move::parse)
                .filter(move -> move.from().isPresent());
    }

    private static boolean isSlide(Move move) {
        return move.from().orElseThrow().neighbours().contains(move.to());
    }

    private static long packed(View view) {
        return Packing.pack(MorrisBoard.positionOf(view));
    }
}
