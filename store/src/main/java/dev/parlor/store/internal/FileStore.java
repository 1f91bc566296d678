package dev.parlor.store.internal;

import java.util.Optional;

/** The content of programs' files, each under its SHA-256. */
public final class FileStore {
    private final Database database;

    public FileStore(Database database) {
        this.database = database;
    }

    public boolean has(String hash) {
        return database.read(handle -> handle.select("select 1 from program_files where sha256 = ?", hash)
                .map((row, context) -> true)
                .findOne()
                .isPresent());
    }

    public void put(String hash, byte[] content) {
        database.write(handle -> handle.execute(
                "insert into program_files (sha256, content) values (?, ?) on conflict do nothing", hash, content));
    }

    public Optional<byte[]> get(String hash) {
        return database.read(handle -> handle.select("select content from program_files where sha256 = ?", hash)
                .map((row, context) -> row.getBytes(1))
                .findOne());
    }
}
