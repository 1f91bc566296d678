package dev.parlor.tournament.internal.schedule;

import static dev.parlor.store.internal.StoredGame.SeatResult.DRAW;
import static dev.parlor.store.internal.StoredGame.SeatResult.WIN;

import dev.parlor.store.internal.StoredGame;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** One agent's totals over some games. */
public final class Totals {

    private final int[] gamesByPoints = new int[WIN + 1];
    private final Map<String, Integer> forfeits = new TreeMap<>();
    private int copies;
    private int byes;
    private int byePoints;
    private double score;
    private long moves;
    private long thinkMillis;
    private long slowestMillis;

    void add(StoredGame.SeatResult seat, boolean isCopy) {
        copies += isCopy ? 1 : 0;
        gamesByPoints[seat.points()]++;
        score += seat.score();
        moves += seat.moves();
        thinkMillis += seat.thinkMillis();
        slowestMillis = Math.max(slowestMillis, seat.slowestMillis());
        if (seat.forfeit() != null) {
            forfeits.merge(seat.forfeit(), 1, Integer::sum);
        }
    }

    void addBye(int games) {
        byes++;
        byePoints += WIN * games;
    }

    public int points() {
        return WIN * wins() + draws() + byePoints;
    }

    public int games() {
        return wins() + draws() + losses();
    }

    public int wins() {
        return gamesByPoints[WIN];
    }

    public int draws() {
        return gamesByPoints[DRAW];
    }

    public int losses() {
        return gamesByPoints[0];
    }

    /** How many of its games only repeat an earlier one. */
    public int copies() {
        return copies;
    }

    public int byes() {
        return byes;
    }

    /** The sum of the game's own scores, such as card points. */
    public double score() {
        return score;
    }

    /** How many for each reason. */
    public Map<String, Integer> forfeits() {
        return Collections.unmodifiableMap(forfeits);
    }

    public int forfeitCount() {
        return forfeits.values().stream().mapToInt(Integer::intValue).sum();
    }

    public long meanMillis() {
        return moves == 0 ? 0 : Math.round((double) thinkMillis / moves);
    }

    public long slowestMillis() {
        return slowestMillis;
    }
}
