package dev.parlor.store.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;

/** The database could not be reached or used. The message is for the user, and holds no password. */
public final class StoreException extends UncheckedIOException {
    private static final long serialVersionUID = 1L;

    public StoreException(DatabaseUrl url, Throwable failure) {
        super("cannot use the database " + url, new IOException(reason(failure), failure));
    }

    /** The driver's own words: the wrappers around them repeat whole statements and their values. */
    private static String reason(Throwable failure) {
        Throwable telling = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                telling = cause;
            }
        }
        return String.valueOf(telling.getMessage()).lines().findFirst().orElse("");
    }
}
