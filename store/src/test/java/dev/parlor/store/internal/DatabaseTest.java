package dev.parlor.store.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    private static final StoredGame GAME = new StoredGame(
            7,
            List.of(
                    new StoredGame.SeatResult(0, 2, 0.5, null, 3, 40, 20),
                    new StoredGame.SeatResult(-1, 0, -13, "crash", 2, 9, 8)),
            false);

    @TempDir
    Path home;

    @Test
    void sqliteNeedsNoSetUpAndKeepsEachGameOnce() {
        keepsEachGameOnce(DatabaseUrl.in(home.resolve("a folder? é #1")));
    }

    @Test
    void postgresKeepsEachGameOnceAndNeverShowsItsPassword() throws Exception {
        try (PostgresServer server = PostgresServer.start()) {
            keepsEachGameOnce(DatabaseUrl.parse(server.url(), Map.of()));

            assertThatThrownBy(
                            () -> Database.open(DatabaseUrl.parse(server.url().replace("s3cr", "wrongword"), Map.of())))
                    .isInstanceOf(StoreException.class)
                    .hasStackTraceContaining("password authentication failed")
                    .satisfies(failure ->
                            assertThat(Throwables.getStackTrace(failure)).doesNotContain("wrongword"));
        }
    }

    @Test
    void writesAreStillWholeOrNothingAfterTheDiskWasFull() {
        try (Database database = Database.open(DatabaseUrl.in(home))) {
            TournamentStore store = new TournamentStore(database);
            int id = store.create("t.toml", "{}").id();
            limitPages(database, 1);
            assertThatThrownBy(() -> store.add(id, GAME.number(), GAME.seats(), "x".repeat(100_000)))
                    .cause()
                    .hasMessage("No space left on device");
            limitPages(database, 10_000);

            assertThatThrownBy(() -> database.write(handle -> {
                        handle.execute("delete from tournaments");
                        return handle.execute("delete from no_such_table");
                    }))
                    .isInstanceOf(StoreException.class);

            assertThat(store.byId(id)).isPresent();
            assertThat(store.add(id, GAME.number(), GAME.seats(), "kept")).isPresent();
        }
    }

    @Test
    void aNewerSchemaIsRefused() {
        try (Database database = Database.open(DatabaseUrl.in(home))) {
            database.write(handle -> handle.execute("update parlor_schema_history set version = '999'"));
        }

        assertThatThrownBy(() -> Database.open(DatabaseUrl.in(home))).hasMessageContaining("written by a newer Parlor");
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone() throws IOException {
        Path file = Files.writeString(home.resolve("parlor.db"), "my notes, which are not a database at all");

        assertThatThrownBy(() -> Database.open(DatabaseUrl.in(home)))
                .isInstanceOf(StoreException.class)
                .cause()
                .hasMessageContaining("not a database");
        assertThat(file).hasContent("my notes, which are not a database at all");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ann:p%40ss+w@lab:5433/class",
                "postgres://ann:p@ss+w@lab:5433/class",
                "jdbc:postgresql://lab:5433/class?user=ann&password=p@ss+w"
            })
    void everyUsualFormOfAddressIsRead(String text) {
        DatabaseUrl url = DatabaseUrl.parse(text, Map.of("PGPASSWORD", "other"));

        assertThat(url)
                .isEqualTo(new DatabaseUrl.Postgres("lab:5433/class", Map.of("user", "ann", "password", "p@ss+w")))
                .hasToString("postgresql://lab:5433/class");
        assertThat(url.secretsIn(Map.of("DATABASE_URL", text, "PATH", "/bin")))
                .contains("DATABASE_URL", "PGPASSWORD")
                .doesNotContain("PATH");
    }

    @Test
    void aBadAddressIsNotRepeated() {
        assertThatThrownBy(() -> DatabaseUrl.parse("mysql://ann:secret@lab/class", Map.of()))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("secret");
    }

    private static void limitPages(Database database, int pages) {
        database.read(handle -> handle.select("pragma max_page_count = " + pages)
                .mapTo(int.class)
                .one());
    }

    private static void keepsEachGameOnce(DatabaseUrl url) {
        try (Database database = Database.open(url)) {
            TournamentStore store = new TournamentStore(database);
            store.create("it's.toml", "old");
            int id = store.create("it's.toml", "new").id();

            assertThat(store.add(id, 7, GAME.seats(), "first")).contains(GAME);
            assertThat(store.add(id, 7, GAME.seats().subList(0, 1), "again")).isEmpty();
        }
        try (Database database = Database.open(url)) {
            TournamentStore store = new TournamentStore(database);
            StoredTournament newest = store.bySource("it's.toml").orElseThrow();
            List<StoredGame> games = new ArrayList<>();
            store.forEachGame(newest.id(), 1, games::add);

            assertThat(Schema.versionOf(database)).isEqualTo(Schema.VERSION);
            assertThat(newest.definition()).isEqualTo("new");
            assertThat(games).containsExactly(GAME);
            assertThat(store.record(newest.id(), 7)).contains("first");
        }
    }
}
