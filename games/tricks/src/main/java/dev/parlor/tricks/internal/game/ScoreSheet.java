package dev.parlor.tricks.internal.game;

import dev.parlor.game.Result;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Trick;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Who is playing, and the points so far over all deals. The lists are in seat order.
 *
 * @param gone the seats that have forfeited or left
 */
record ScoreSheet(List<String> players, Scoring scoring, List<Integer> totals, Set<Seat> gone) {
    static ScoreSheet blank(List<String> players, Scoring scoring) {
        return new ScoreSheet(List.copyOf(players), scoring, List.of(0, 0, 0, 0), Set.of());
    }

    ScoreSheet after(Trick trick) {
        List<Integer> next = new ArrayList<>(totals);
        next.set(trick.winner().number(), total(trick.winner()) + scoring.points(trick.cards()));
        return new ScoreSheet(players, scoring, List.copyOf(next), gone);
    }

    ScoreSheet without(Seat seat) {
        Set<Seat> next = new HashSet<>(gone);
        next.add(seat);
        return new ScoreSheet(players, scoring, totals, Set.copyOf(next));
    }

    int total(Seat seat) {
        return totals.get(seat.number());
    }

    List<Double> scores() {
        return totals.stream().map(Integer::doubleValue).toList();
    }

    /** The highest total among those who stayed wins, and equal totals share the win. */
    Result result() {
        List<Integer> stayed = IntStream.range(0, 4)
                .filter(seat -> !gone.contains(Seat.at(seat)))
                .boxed()
                .toList();
        int highest = stayed.stream().mapToInt(totals::get).max().orElseThrow();
        List<Integer> winners =
                stayed.stream().filter(seat -> totals.get(seat) == highest).toList();
        String names = winners.stream().map(players::get).collect(Collectors.joining(" and "));
        String all = IntStream.range(0, 4)
                .mapToObj(seat -> players.get(seat) + " " + totals.get(seat) + (stayed.contains(seat) ? "" : " (out)"))
                .collect(Collectors.joining(", "));
        return new Result("points", scores(), winners, names + (winners.size() == 1 ? " WINS! " : " WIN! ") + all);
    }
}
