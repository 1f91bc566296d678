package dev.parlor.store.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.sample.Eventually;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PostgresTimeoutTest {
    private static final String IDLE_LIMIT = "idle_in_transaction_session_timeout";
    private static PostgresServer server;

    @BeforeAll
    static void start() throws Exception {
        server = PostgresServer.start();
        open(server.url()).close();
    }

    @AfterAll
    static void stop() throws Exception {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void bothEndsHaveATimeLimitUnlessTheUrlSetsItsOwn() throws Exception {
        try (Database usual = open(server.url());
                Database own = open(server.url() + "?socketTimeout=77&options=-c%20" + IDLE_LIMIT + "=0");
                Connection usualConnection = usual.dataSource().getConnection();
                Connection ownConnection = own.dataSource().getConnection()) {
            assertThat(usualConnection.getNetworkTimeout()).isEqualTo(30_000);
            assertThat(usual.<String>read(PostgresTimeoutTest::idleLimit)).isEqualTo("20s");
            assertThat(ownConnection.getNetworkTimeout()).isEqualTo(77_000);
            assertThat(own.<String>read(PostgresTimeoutTest::idleLimit)).isEqualTo("0");
        }
    }

    @Test
    void aSlowReaderOfManyRowsIsNotCutOff() {
        try (Database database = open(server.url())) {
            assertThat(database.<String>scan(PostgresTimeoutTest::idleLimit)).isEqualTo("0");
        }
    }

    @Test
    void aWriteOnADroppedConnectionFailsAndCanBeMadeAgain() throws Exception {
        StoredGame game = new StoredGame(1, List.of(new StoredGame.SeatResult(0, 2, 1, null, 3, 40, 20)), false);
        try (DroppingProxy proxy = new DroppingProxy(server);
                Database database = open(proxy.url() + "?socketTimeout=2&options=-c%20" + IDLE_LIMIT + "=1500")) {
            TournamentStore store = new TournamentStore(database);
            int id = store.create("t.toml", "{}").id();
            proxy.dropAt("insert into seats");

            assertThatThrownBy(() -> store.add(id, game.number(), game.seats(), "lost"))
                    .isInstanceOf(StoreException.class)
                    .cause()
                    .hasMessage("the server did not answer in time");

            assertThat(store.add(id, game.number(), game.seats(), "kept")).isPresent();
            assertThat(store.record(id, 1)).contains("kept");
        }
    }

    @Test
    void aMigrationMayTakeLongerThanTheTimeLimit() throws Exception {
        try (Database other = open(server.url());
                Handle rival = Jdbi.create(other.dataSource()).open()) {
            rival.execute("create schema slow");
            // The migration's own table of this name has to wait until this transaction ends.
            rival.begin().execute("create table slow.seats ()");
            CompletableFuture<Database> migrated =
                    CompletableFuture.supplyAsync(() -> open(server.url() + "?socketTimeout=2&currentSchema=slow"));
            String waiting = "select count(*) from pg_stat_activity where wait_event_type = 'Lock'"
                    + " and query_start < now() - interval '2.5 s'";
            Eventually.until(
                    "the migration has waited beyond the limit",
                    () -> migrated.isDone()
                            || other.read(handle -> handle.select(waiting)
                                            .mapTo(int.class)
                                            .one())
                                    > 0);
            rival.rollback();

            try (Database database = migrated.get(2, TimeUnit.MINUTES)) {
                assertThat(Schema.versionOf(database)).isEqualTo(Schema.VERSION);
            }
        }
    }

    private static String idleLimit(Handle handle) {
        return handle.select("show " + IDLE_LIMIT).mapTo(String.class).one();
    }

    private static Database open(String url) {
        return Database.open(DatabaseUrl.parse(url, Map.of()));
    }
}
