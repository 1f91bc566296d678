package dev.parlor.morris;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the rule that a move breaks, in a game that is not over. */
final class Legality {
    private final long position;
    private final Colour mover;
    private final Move move;

    Legality(long position, Colour mover, Move move) {
        this.position = position;
        this.mover = mover;
        this.move = move;
    }

    Optional<String> fault() {
        return move.from()
                .map(this::sourceFault)
                .orElseGet(this::handFault)
                .or(this::targetFault)
                .or(this::removalFault);
    }

    private Optional<String> handFault() {
        if (!move.isFromHandOf(mover)) {
            return Optional.of(mover + " places from " + mover.hand() + ", and "
                    + mover.opponent().hand() + " is " + mover.opponent() + "'s hand");
        }
        return Packed.ownHand(position) == 0 ? Optional.of(mover + " has no stones left in hand") : Optional.empty();
    }

    private Optional<String> sourceFault(Point from) {
        if (from.isIn(Packed.other(position))) {
            return Optional.of("the stone on " + from + " is " + mover.opponent() + "'s");
        }
        return from.isIn(Packed.own(position)) ? Optional.empty() : Optional.of("there is no stone on " + from);
    }

    private Optional<String> targetFault() {
        Point to = move.to();
        if (!to.isIn(Packed.empty(position))) {
            return Optional.of(to + " is not empty");
        }
        int total = Packed.ownTotal(position);
        return move.from()
                .filter(from -> total != Packed.FLYING_STONES && !to.isIn(Points.neighbours(from.mask())))
                .map(from -> to + " is not next to " + from + ", and " + mover + " has " + total
                        + " stones, board and hand together; only a side with 3 may fly");
    }

    private Optional<String> removalFault() {
        long staying = Packed.own(position) & ~move.from().map(Point::mask).orElse(0L);
        boolean closesMill = move.to().isIn(Points.completing(staying));
        long victims = Points.capturable(Packed.other(position));
        if (move.removed().isEmpty()) {
            return closesMill && victims != 0
                    ? Optional.of("the move completes a mill, so it must remove one of: " + names(victims))
                    : Optional.empty();
        }
        Point victim = move.removed().get();
        if (!closesMill) {
            return Optional.of("the move completes no mill, so it must end in r0");
        }
        if (!victim.isIn(Packed.other(position))) {
            return Optional.of("there is no " + mover.opponent() + " stone on " + victim + " to remove");
        }
        return victim.isIn(victims)
                ? Optional.empty()
                : Optional.of(victim + " is in a mill, and these stones are not: " + names(victims));
    }

    private static String names(long points) {
        return Arrays.stream(Point.values())
                .filter(point -> point.isIn(points))
                .map(Point::toString)
                .collect(Collectors.joining(" "));
    }
}
