package dev.parlor.tricks.internal.game;

import dev.parlor.game.Result;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Totals;
import dev.parlor.tricks.Trick;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Who is playing, in seat order, and the points so far over all deals.
 *
 * @param gone the seats that have forfeited or left
 */
record ScoreSheet(List<String> players, Scoring scoring, Totals totals, Set<Seat> gone) {
    static ScoreSheet blank(List<String> players, Scoring scoring) {
        return new ScoreSheet(List.copyOf(players), scoring, Totals.ZERO, Set.of());
    }

    ScoreSheet after(Trick trick) {
        return new ScoreSheet(players, scoring, totals.plus(trick, scoring), gone);
    }

    ScoreSheet without(Seat seat) {
        Set<Seat> next = new HashSet<>(gone);
        next.add(seat);
        return new ScoreSheet(players, scoring, totals, Set.copyOf(next));
    }

    List<Double> scores() {
        return totals.points().stream().map(Integer::doubleValue).toList();
    }

    Result result() {
        List<Integer> winners =
                totals.winnersWithout(gone).stream().map(Seat::number).toList();
        String names = winners.stream().map(players::get).collect(Collectors.joining(" and "));
        String all = Arrays.stream(Seat.values())
                .map(seat -> players.get(seat.number()) + " " + totals.of(seat) + (gone.contains(seat) ? " (out)" : ""))
                .collect(Collectors.joining(", "));
        return new Result("points", scores(), winners, names + (winners.size() == 1 ? " WINS! " : " WIN! ") + all);
    }
}
