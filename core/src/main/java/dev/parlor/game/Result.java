package dev.parlor.game;

import java.util.List;

/**
 * How a game ended.
 *
 * @param reason a short code for programs, such as {@code points} or {@code timeout}
 * @param scores in seat order
 * @param winners seats in rising order; none for a draw
 * @param words the result for people, as it follows {@code END: }
 */
public record Result(String reason, List<Double> scores, List<Integer> winners, String words) {
    /** The reason of a game that was interrupted. Nobody loses it. */
    public static final String ABORTED = "aborted";

    public Result {
        scores = List.copyOf(scores);
        winners = List.copyOf(winners);
    }

    /** A win in a game of two. {@code why} is a sentence, such as "Three in a row!". */
    public static Result win(List<String> players, int winner, String reason, String why) {
        return new Result(
                reason,
                winner == 0 ? List.of(1.0, 0.0) : List.of(0.0, 1.0),
                List.of(winner),
                players.get(winner) + " WINS! " + players.get(1 - winner) + " LOSES! " + why);
    }

    /** A draw in a game of two. */
    public static Result draw(String reason, String why) {
        return new Result(reason, List.of(0.5, 0.5), List.of(), "Draw! " + why);
    }

    public boolean isAborted() {
        return reason.equals(ABORTED);
    }

    /** The last line of the protocol. */
    public String endLine() {
        return "END: " + words;
    }
}
