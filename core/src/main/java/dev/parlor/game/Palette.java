package dev.parlor.game;

/** Whether a picture may use colour. A picture must say as much without it. */
public enum Palette {
    PLAIN,
    ANSI;

    /** The styles that a picture can use. */
    public enum Ink {
        BLUE("1;38;5;33"),
        ORANGE("1;38;5;208"),
        RED("31"),
        GREEN("32"),
        BOLD("1"),
        FAINT("2"),
        INVERSE("7");

        private final String code;

        Ink(String code) {
            this.code = code;
        }
    }

    public String paint(Ink ink, String text) {
        return this == ANSI ? "\u001b[" + ink.code + "m" + text + "\u001b[0m" : text;
    }
}
