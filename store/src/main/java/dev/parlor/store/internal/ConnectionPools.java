package dev.parlor.store.internal;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.sqlite.SQLiteJDBCLoader;

/** Opens the pool of connections that suits each kind of database. */
final class ConnectionPools {
    private static final int SERVER_CONNECTIONS = 3;
    private static final String SOCKET_TIMEOUT = "socketTimeout";

    /** Left to itself, the driver waits for ever on a connection that the network has dropped. */
    private static final Map<String, String> DRIVER_DEFAULTS = Map.of(SOCKET_TIMEOUT, "30", "tcpKeepAlive", "true");

    /**
     * The server must give up on a dropped connection too, or its open transaction keeps rows locked against the next
     * try. A setting that the user or the server's owner has made is left alone.
     */
    private static final String SERVER_DEFAULTS = """
            select set_config(name, wanted, false)
            from (values ('idle_in_transaction_session_timeout', '20s'), ('tcp_keepalives_idle', '30'),
                         ('tcp_keepalives_interval', '10'), ('tcp_keepalives_count', '3')) as defaults (name, wanted)
            join pg_settings using (name) where source = 'default'""";

    private ConnectionPools() {}

    static HikariDataSource open(DatabaseUrl url, SqliteFile file) {
        loadSqliteLibrary(url);
        HikariConfig config = new HikariConfig();
        config.setDataSource(file.dataSource());
        // Writers queue far more cheaply for one connection than for SQLite's file lock.
        config.setMaximumPoolSize(1);
        // The connection is never renewed, since a new one cannot be opened while the disk is full.
        config.setMaxLifetime(0);
        return new HikariDataSource(config);
    }

    static HikariDataSource open(DatabaseUrl.Postgres server) {
        HikariConfig config = configFor(server, Map.of());
        config.setConnectionInitSql(SERVER_DEFAULTS);
        return new HikariDataSource(config);
    }

    /** A migration may be silent for as long as it takes to rewrite a table, so it has no time limit. */
    static HikariDataSource openForMigration(DatabaseUrl.Postgres server) {
        return new HikariDataSource(configFor(server, Map.of(SOCKET_TIMEOUT, "0")));
    }

    private static HikariConfig configFor(DatabaseUrl.Postgres server, Map<String, String> overrides) {
        Map<String, String> properties = new HashMap<>(DRIVER_DEFAULTS);
        properties.putAll(server.properties());
        properties.putAll(overrides);
        HikariConfig config = new HikariConfig();
        config.setDriverClassName("org.postgresql.Driver");
        config.setJdbcUrl("jdbc:postgresql://" + server.address());
        config.setMinimumIdle(1);
        config.setMaximumPoolSize(SERVER_CONNECTIONS);
        properties.forEach(config::addDataSourceProperty);
        return config;
    }

    /** The driver unpacks its native library into the temp folder, and does not say why that failed. */
    private static void loadSqliteLibrary(DatabaseUrl url) {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            String property = System.getProperty("org.sqlite.tmpdir") == null ? "java.io.tmpdir" : "org.sqlite.tmpdir";
            Path folder = Path.of(System.getProperty(property));
            throw FolderProbe.whyNotExecutable(folder)
                    .map(why -> new StoreException(
                            url,
                            "SQLite's library cannot be loaded from the temp folder " + folder + ": " + why
                                    + ". Choose another with PARLOR_JAVA_OPTS=-D" + property + "=FOLDER"))
                    .orElseGet(() -> new StoreException(url, e));
        }
    }
}
