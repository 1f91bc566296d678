package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Each seat's points over any number of tricks and deals, and who wins by them.
 *
 * @param points in seat order
 */
public record Totals(List<Integer> points) {
    /** Before the first trick. */
    public static final Totals ZERO = new Totals(List.of(0, 0, 0, 0));

    /** Throws a {@link BadInputException} unless there is one number for each seat. */
    public Totals {
        points = List.copyOf(points);
        if (points.size() != Seat.COUNT) {
            throw new BadInputException("totals are 4 numbers, one for each seat, not " + points.size());
        }
    }

    /** One seat's points. */
    public int of(Seat seat) {
        return points.get(seat.number());
    }

    /** These totals with a trick's points added to its winner's. A trick that is not complete adds nothing. */
    public Totals plus(Trick trick, Scoring scoring) {
        if (!trick.isComplete()) {
            return this;
        }
        Seat winner = trick.winner();
        List<Integer> next = new ArrayList<>(points);
        next.set(winner.number(), Math.addExact(of(winner), scoring.points(trick.cards())));
        return new Totals(next);
    }

    /** These totals with each finished trick of a deal added. */
    public Totals plus(History history, Scoring scoring) {
        Totals sum = this;
        for (Trick trick : history.tricks()) {
            sum = sum.plus(trick, scoring);
        }
        return sum;
    }

    /** The seats with the highest total. Equal highest totals share the win, and are listed in seat order. */
    public List<Seat> winners() {
        return winnersWithout(Set.of());
    }

    /** As {@link #winners}, but these seats have forfeited or left, and cannot win. Empty if all four have. */
    public List<Seat> winnersWithout(Set<Seat> gone) {
        List<Seat> stayed = Arrays.stream(Seat.values())
                .filter(seat -> !gone.contains(seat))
                .toList();
        int highest = stayed.stream().mapToInt(this::of).max().orElse(0);
        return stayed.stream().filter(seat -> of(seat) == highest).toList();
    }
}
