package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;

/** Why an archive, or a file, cannot be read. The message follows its name: "is damaged". */
final class Unreadable extends IOException {
    private static final long serialVersionUID = 1L;

    Unreadable(String reason) {
        super(reason);
    }

    static Unreadable encrypted() {
        return new Unreadable("is encrypted; hand it in without a password");
    }

    /** Sorts out a failure to read. Damaged input makes the libraries throw unchecked exceptions too. */
    static String reasonFor(Exception problem) {
        if (problem instanceof HostFault || problem instanceof BadInputException) {
            throw (RuntimeException) problem;
        }
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof ClosedChannelException closed) {
                throw new HostFault("go on reading the download", closed);
            }
            if (cause instanceof Unreadable) {
                return String.valueOf(cause.getMessage());
            }
            if (cause instanceof PasswordRequiredException) {
                return reasonFor(encrypted());
            }
            if (cause instanceof MemoryLimitException) {
                return "needs too much memory to unpack; hand in a zip";
            }
        }
        return problem instanceof AccessDeniedException
                ? "cannot be read: permission denied"
                : "is damaged or cut short";
    }
}
