package dev.parlor.store.internal;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** An open database with the current schema. Any number of threads may use it. Its failures are {@link StoreException}s. */
public final class Database implements AutoCloseable {
    private final DatabaseUrl url;
    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(DatabaseUrl url, HikariDataSource pool) {
        this.url = url;
        this.pool = pool;
        jdbi = Jdbi.create(pool);
    }

    /** Opens the database, and creates or migrates it if need be. */
    public static Database open(DatabaseUrl url) {
        if (url instanceof DatabaseUrl.Postgres server) {
            return open(url, () -> ConnectionPools.open(server), () -> Schema.migrate(server));
        }
        SqliteFile file = SqliteFile.at(((DatabaseUrl.Sqlite) url).file());
        try {
            if (!Files.isDirectory(file.folder())) {
                Files.createDirectories(file.folder());
            }
        } catch (IOException e) {
            throw new StoreException(url, "cannot make the folder " + file.folder() + ": " + IoErrors.explain(e));
        }
        Optional<String> readOnly = file.whyReadOnly();
        if (readOnly.isPresent()) {
            throw new StoreException(url, readOnly.get());
        }
        return open(url, file);
    }

    /**
     * Opens a database that will only be read. SQLite writes beside its file even to read it, and an old schema must be
     * migrated, so a file in a read-only place is read from a temporary copy.
     */
    public static Database openToRead(DatabaseUrl url) {
        if (!(url instanceof DatabaseUrl.Sqlite sqlite)) {
            return open(url);
        }
        SqliteFile file = SqliteFile.at(sqlite.file());
        if (file.whyReadOnly().isEmpty()) {
            return open(url);
        }
        // A copy could catch a writer halfway. While there is one, SQLite can read in place without writing.
        if (file.mayBeInUse()) {
            try {
                return open(url, file);
            } catch (StoreException mustBeWritten) {
                return openCopy(url, file);
            }
        }
        return openCopy(url, file);
    }

    private static Database openCopy(DatabaseUrl url, SqliteFile file) {
        try {
            return open(url, file.temporaryCopy());
        } catch (IOException e) {
            throw new StoreException(
                    url,
                    "it is read-only, and cannot be copied to " + System.getProperty("java.io.tmpdir") + ": "
                            + IoErrors.explain(e));
        }
    }

    private static Database open(DatabaseUrl url, SqliteFile file) {
        return open(url, () -> ConnectionPools.open(url, file), () -> Schema.migrate(url, file));
    }

    private static Database open(DatabaseUrl url, Supplier<HikariDataSource> pool, Runnable migration) {
        Database database;
        try {
            database = new Database(url, pool.get());
        } catch (HikariPool.PoolInitializationException e) {
            throw new StoreException(url, e);
        }
        try {
            if (Schema.isOld(database)) {
                migration.run();
            }
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    public DatabaseUrl url() {
        return url;
    }

    public DataSource dataSource() {
        return pool;
    }

    /** Runs queries. SQLite has a single connection, so the work must not call the database again. */
    <T> T read(Function<Handle, T> work) {
        try {
            return jdbi.withHandle(work::apply);
        } catch (JdbiException e) {
            throw new StoreException(url, e);
        }
    }

    /** Runs a query of many rows. PostgreSQL's driver hands them over bit by bit only inside a transaction. */
    <T> T scan(Function<Handle, T> work) {
        if (url instanceof DatabaseUrl.Sqlite) {
            return read(work);
        }
        return write(handle -> {
            // The rows may be going to a pager, and this transaction locks none of them.
            handle.execute("set local idle_in_transaction_session_timeout = 0");
            return work.apply(handle);
        });
    }

    /** Runs one transaction. */
    <T> T write(Function<Handle, T> work) {
        return read(handle -> handle.inTransaction(work::apply));
    }

    @Override
    public void close() {
        pool.close();
    }
}
