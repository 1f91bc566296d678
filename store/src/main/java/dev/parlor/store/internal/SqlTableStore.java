package dev.parlor.store.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The lobby's tables in the database. */
final class SqlTableStore implements TableStore {
    private static final String APPEND = "insert into lobby_events (table_id, number, line) values (?, ?, ?)";

    private final Database database;

    SqlTableStore(Database database) {
        this.database = database;
    }

    @Override
    public void save(String id, String sheet) {
        database.write(handle -> handle.execute(
                "insert into lobby_tables (id, sheet) values (?, ?) on conflict (id) do update set sheet = excluded.sheet",
                id,
                sheet));
    }

    @Override
    public void append(String id, int number, String line, boolean isLast) {
        database.write(handle -> {
            if (isLast) {
                handle.execute("update lobby_tables set finished_at = ? where id = ?", System.currentTimeMillis(), id);
            }
            return handle.execute(APPEND, id, number, line);
        });
    }

    @Override
    public void delete(String id) {
        database.write(handle -> handle.execute("delete from lobby_tables where id = ?", id));
    }

    @Override
    public Optional<Stored> load(String id) {
        return database.read(handle -> texts(handle, "select sheet from lobby_tables where id = ?", id).stream()
                .findFirst()
                .map(sheet -> new Stored(
                        sheet, texts(handle, "select line from lobby_events where table_id = ? order by number", id))));
    }

    @Override
    public List<String> current(int mostFinished) {
        return database.read(handle -> {
            List<String> ids = new ArrayList<>(texts(
                    handle,
                    "select id from lobby_tables where finished_at is not null order by finished_at desc limit ?",
                    mostFinished));
            Collections.reverse(ids);
            ids.addAll(texts(handle, "select id from lobby_tables where finished_at is null"));
            return ids;
        });
    }

    private static List<String> texts(Handle handle, String query, Object... values) {
        return handle.select(query, values)
                .map((row, context) -> row.getString(1))
                .list();
    }
}
