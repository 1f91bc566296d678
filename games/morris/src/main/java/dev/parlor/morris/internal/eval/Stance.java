package dev.parlor.morris.internal.eval;

/**
 * Whom the side to move thinks it is playing. The network is trained on uneven games as well as even ones, so as the
 * favourite it values the positions in which weaker players go wrong, and dislikes those that drift to the draw.
 */
public enum Stance {
    EVEN(0),
    FAVOURITE(1),
    UNDERDOG(2);

    private final int index;

    Stance(int index) {
        this.index = index;
    }

    /** Its place in the network's tables, and in {@link #values}. */
    public int index() {
        return index;
    }

    /** The same game as the other side sees it. */
    public Stance opposite() {
        return this == EVEN ? EVEN : this == FAVOURITE ? UNDERDOG : FAVOURITE;
    }
}
