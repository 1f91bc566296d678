package dev.parlor.game;

import java.util.List;

/** What somebody may know of a game. A game's own bots cast it to the game's own view type. */
public interface View {
    /** The viewer's legal moves in canonical form. Empty when the viewer is not due. */
    List<String> legalMoves();

    /** The whole view, as lines for a terminal. */
    List<String> picture(Palette palette);

    /** What a running commentary prints on reaching this view. It may be shorter than the picture, or empty. */
    default List<String> commentary(Palette palette) {
        return picture(palette);
    }
}
