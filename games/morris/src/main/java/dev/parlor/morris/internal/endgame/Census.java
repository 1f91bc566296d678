package dev.parlor.morris.internal.endgame;

/** The results of all positions of one material for the mover, with a full clock and every image counted. */
public record Census(long wins, long draws, long losses) {
    public long positions() {
        return wins + draws + losses;
    }
}
