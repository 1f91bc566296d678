package dev.parlor.morris.internal.search;

import java.util.List;

/** A move at the root with its score, followed by the play that the search expects. Moves are packed. */
public record ScoredLine(int score, List<Integer> moves) {
    public int firstMove() {
        return moves.get(0);
    }
}
