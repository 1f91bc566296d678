package dev.parlor.store.internal;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** An open database with the current schema. Any number of threads may use it. Its failures are {@link StoreException}s. */
public final class Database implements AutoCloseable {
    private static final int SERVER_CONNECTIONS = 3;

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
        Database database;
        try {
            database = new Database(url, new HikariDataSource(poolFor(url)));
        } catch (HikariPool.PoolInitializationException | IOException e) {
            throw new StoreException(url, e);
        }
        try {
            Schema.bringUpToDate(database);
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
        return url instanceof DatabaseUrl.Postgres ? write(work) : read(work);
    }

    /** Runs one transaction. */
    <T> T write(Function<Handle, T> work) {
        return read(handle -> handle.inTransaction(work::apply));
    }

    @Override
    public void close() {
        pool.close();
    }

    private static HikariConfig poolFor(DatabaseUrl url) throws IOException {
        HikariConfig config = new HikariConfig();
        config.setMinimumIdle(1);
        if (url instanceof DatabaseUrl.Sqlite sqlite) {
            Files.createDirectories(
                    requireNonNull(sqlite.file().toAbsolutePath().getParent()));
            config.setDriverClassName("org.sqlite.JDBC");
            config.setJdbcUrl("jdbc:sqlite:" + sqlite.file().toUri());
            // Writers queue far more cheaply for one connection than for SQLite's file lock.
            config.setMaximumPoolSize(1);
            config.addDataSourceProperty("journal_mode", "WAL");
            config.addDataSourceProperty("synchronous", "NORMAL");
            config.addDataSourceProperty("busy_timeout", "30000");
            config.addDataSourceProperty("transaction_mode", "IMMEDIATE");
            config.addDataSourceProperty("foreign_keys", "true");
        } else if (url instanceof DatabaseUrl.Postgres server) {
            config.setDriverClassName("org.postgresql.Driver");
            config.setJdbcUrl("jdbc:postgresql://" + server.address());
            config.setMaximumPoolSize(SERVER_CONNECTIONS);
            server.properties().forEach(config::addDataSourceProperty);
        }
        return config;
    }
}
