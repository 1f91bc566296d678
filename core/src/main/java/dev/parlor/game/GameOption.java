package dev.parlor.game;

/**
 * An option of a game, such as {@code --deals N}.
 *
 * @param name the flag without its dashes
 * @param label what stands for the value in help
 * @param defaultValue the value if none is given, or the empty string if the option is then simply absent
 */
public record GameOption(String name, String label, String defaultValue, String description) {
    /** A game that offers this option can be started from paired openings. */
    public static final GameOption OPENING =
            new GameOption("opening", "MOVE,MOVE", "", "An even number of moves that count as already played.");

    /** A game that offers this option can be started from any of its positions. An opening is played from there. */
    public static final GameOption POSITION = new GameOption(
            "position", "TEXT", "", "The position to start from, in the game's notation. Either side may be due.");
}
