package dev.parlor.store.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableStoreTest {
    @Test
    void sqliteKeepsTablesAndEachLineOnce(@TempDir Path home) {
        keepsTablesAndEachLineOnce(DatabaseUrl.in(home));
    }

    @Test
    void postgresKeepsTablesAndEachLineOnce() throws Exception {
        try (PostgresServer server = PostgresServer.start()) {
            keepsTablesAndEachLineOnce(DatabaseUrl.parse(server.url(), Map.of()));
        }
    }

    private static void keepsTablesAndEachLineOnce(DatabaseUrl url) {
        try (Database database = Database.open(url)) {
            TableStore store = TableStore.in(database);
            List.of("open", "done", "gone").forEach(id -> store.save(id, "first"));
            store.save("done", "second");
            store.append("done", 0, "start", false);
            store.append("done", 1, "end", true);
            store.delete("gone");

            assertThatThrownBy(() -> store.append("done", 1, "again", false)).isInstanceOf(StoreException.class);
            assertThat(store.load("done")).contains(new TableStore.Stored("second", List.of("start", "end")));
            assertThat(store.load("gone")).isEmpty();
            assertThat(store.current(1)).containsExactly("done", "open");
            assertThat(store.current(0)).containsExactly("open");
        }
    }
}
