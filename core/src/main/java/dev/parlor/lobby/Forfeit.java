package dev.parlor.lobby;

import java.util.Arrays;
import java.util.Optional;

/**
 * Why a player is out of a game. Its texts can come from a program: escape them before showing them.
 *
 * @param detail what went wrong, in words for the program's author
 * @param stderr the end of the program's standard error
 */
public record Forfeit(Reason reason, String detail, String stderr) {
    /** The kinds of forfeit. */
    public enum Reason {
        TIMEOUT("timeout", "Time out!"),
        // The course referee cannot tell a crash from silence, and programs written for it know only these words.
        CRASH("crash", "Time out!"),
        INVALID("invalid", "Invalid move!"),
        OUT_OF_ORDER("out-of-order", "Out-of-order move!"),
        LEFT("left", "Left the game!");

        private final String code;
        private final String words;

        Reason(String code, String words) {
            this.code = code;
            this.words = words;
        }

        public static Optional<Reason> ofCode(String code) {
            return Arrays.stream(values())
                    .filter(reason -> reason.code.equals(code))
                    .findFirst();
        }

        /** The name in records and JSON. */
        public String code() {
            return code;
        }

        /** The sentence that ends the END line. */
        public String words() {
            return words;
        }
    }
}
