package dev.parlor.game;

import dev.parlor.internal.Text;
import java.util.Collection;

/** Something that a user typed or saved is wrong. The message is for that user, and needs no stack trace. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Refuses a name that is not among the known ones, and offers the nearest, or else all of them. */
    public static BadInputException unknown(String kind, String name, Collection<String> known) {
        String help = Text.nearest(name, known)
                .map(near -> "Did you mean " + near + "?")
                .orElseGet(
                        () -> known.isEmpty() ? "There are none." : "Choose from: " + String.join(", ", known) + ".");
        return new BadInputException("unknown " + kind + ": " + Text.quote(name) + ". " + help);
    }

    /** The same fault, with its place (a file and line, say) in front. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }
}
