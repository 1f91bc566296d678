package dev.parlor.morris;

/** How the rules end a game. In both kinds of loss, the loser is the side to move. */
public enum Outcome {
    /** The side to move has fewer than three stones, board and hand together. */
    TOO_FEW_STONES,
    /** The side to move has no legal move. */
    BLOCKED,
    /** Too many moves in a row captured nothing. */
    DRAW
}
