package dev.parlor.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.parlor.game.BadInputException;
import java.nio.file.InvalidPathException;

/**
 * Java hands paths and commands to the system in the locale's encoding. In the C locale, or one that is not installed,
 * that is ASCII, and every other letter is lost.
 */
public final class SystemLocale {
    private static final boolean IS_ASCII = US_ASCII.aliases().contains(System.getProperty("sun.jnu.encoding"))
            || US_ASCII.name().equals(System.getProperty("sun.jnu.encoding"));

    private SystemLocale() {}

    /** Whether a path, or a word of a command, would reach the system unchanged. */
    public static boolean canPass(String text) {
        return !IS_ASCII || US_ASCII.newEncoder().canEncode(text);
    }

    /** Explains why {@link #canPass} is false of this text. */
    public static BadInputException refusalOf(String text) {
        return new BadInputException("cannot use " + text + ": it is not plain ASCII, and the locale is C or is not"
                + " installed. Set LC_ALL=C.UTF-8, or use the parlor launcher.");
    }

    public static BadInputException refusalOf(InvalidPathException problem) {
        return canPass(problem.getInput())
                ? new BadInputException(problem.getInput() + " is not a path: " + problem.getReason(), problem)
                : refusalOf(problem.getInput());
    }
}
