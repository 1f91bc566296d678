package dev.parlor.morris.internal.coach;

import dev.parlor.morris.Move;
import java.util.List;

/** The best lines of a position, best first, and how far the search got. */
public record Analysis(List<Variation> lines, int depth, long nodes) {
    /** A move, followed by the play that the engine expects. */
    public record Variation(MoveValue verdict, List<Move> moves) {
        public Move firstMove() {
            return moves.get(0);
        }
    }
}
