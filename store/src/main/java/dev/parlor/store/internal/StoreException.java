package dev.parlor.store.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.util.Optional;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The database could not be reached or used. The message is for the user, and holds no password. */
public final class StoreException extends UncheckedIOException {
    private static final long serialVersionUID = 1L;

    public StoreException(DatabaseUrl url, Throwable failure) {
        super("cannot use the database " + url, new IOException(reason(url, failure), failure));
    }

    StoreException(DatabaseUrl url, String reason) {
        super("cannot use the database " + url, new IOException(reason));
    }

    /** The database and what went wrong with it, in one line. */
    public String explanation() {
        return getMessage() + ": " + requireNonNull(getCause()).getMessage();
    }

    /** Takes the driver's own words, because the wrappers around them repeat whole statements and their values. */
    private static String reason(DatabaseUrl url, Throwable failure) {
        Throwable telling = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SocketTimeoutException) {
                return "the server did not answer in time";
            }
            if (cause instanceof SQLException) {
                telling = cause;
            }
        }
        String words = telling instanceof IOException file ? IoErrors.explain(file) : telling.getMessage();
        return diskProblem(url, telling)
                .orElse(String.valueOf(words).lines().findFirst().orElse(""));
    }

    private static Optional<String> diskProblem(DatabaseUrl url, Throwable failure) {
        if (!(url instanceof DatabaseUrl.Sqlite sqlite && failure instanceof SQLiteException refusal)) {
            return Optional.empty();
        }
        return switch (SQLiteErrorCode.getErrorCode(refusal.getErrorCode())) {
            case SQLITE_FULL -> Optional.of("No space left on device");
            case SQLITE_IOERR, SQLITE_CANTOPEN, SQLITE_READONLY ->
                FolderProbe.whyNotWritable(SqliteFile.at(sqlite.file()).folder());
            default -> Optional.empty();
        };
    }
}
