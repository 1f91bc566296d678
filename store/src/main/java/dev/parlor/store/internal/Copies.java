package dev.parlor.store.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.Json;
import dev.parlor.internal.Sha256;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Finds the games of a tournament that repeat an earlier one move for move, with the same players in the same seats. */
final class Copies {
    /** The fields of a record that say what was played, as opposed to when and how fast. */
    private static final List<String> PLAY = List.of("options", "chance", "players", "seat", "move", "reason");

    private Copies() {}

    /** Notes a game, and returns whether the tournament had one like it already. */
    static boolean isCopy(Handle handle, int tournament, String record) {
        return handle.execute(
                        "insert into distinct_games (tournament, fingerprint) values (?, ?) on conflict do nothing",
                        tournament,
                        fingerprint(record))
                == 0;
    }

    static long fingerprint(String record) {
        StringBuilder play = new StringBuilder();
        record.lines().filter(line -> line.startsWith("{")).forEach(line -> {
            Map<String, Object> fields = Json.readObject(line).toMap();
            PLAY.forEach(name -> play.append(fields.getOrDefault(name, "")).append('\n'));
        });
        return ByteBuffer.wrap(Sha256.of(play.toString().getBytes(UTF_8))).getLong();
    }

    /** Migration 4, which marks the copies among the games that were stored before Parlor looked for them. */
    static final class MarkEarlierGames implements JavaMigration {
        private record Stored(int tournament, int number, String record) {}

        @Override
        public MigrationVersion getVersion() {
            return MigrationVersion.fromVersion("4");
        }

        @Override
        public String getDescription() {
            return "mark earlier copies";
        }

        @Override
        public @Nullable Integer getChecksum() {
            return null;
        }

        @Override
        public boolean canExecuteInTransaction() {
            return true;
        }

        @Override
        public void migrate(Context context) {
            Connection connection = context.getConnection();
            // The handle is left open, since the connection and its transaction are Flyway's.
            Handle handle = Jdbi.create(connection).open();
            List<Stored> page = after(handle, new Stored(0, 0, ""));
            while (!page.isEmpty()) {
                for (Stored game : page) {
                    if (isCopy(handle, game.tournament, game.record)) {
                        handle.execute(
                                "update seats set is_copy = true where tournament = ? and game = ?",
                                game.tournament,
                                game.number);
                    }
                }
                page = after(handle, page.get(page.size() - 1));
            }
        }

        private static List<Stored> after(Handle handle, Stored last) {
            return handle.select(
                            "select tournament, number, record from games where (tournament, number) > (?, ?)"
                                    + " order by tournament, number limit 500",
                            last.tournament,
                            last.number)
                    .map((row, context) -> new Stored(row.getInt(1), row.getInt(2), row.getString(3)))
                    .list();
        }
    }
}
