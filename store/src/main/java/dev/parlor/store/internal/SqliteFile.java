package dev.parlor.store.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConfig.JournalMode;
import org.sqlite.SQLiteConfig.SynchronousMode;
import org.sqlite.SQLiteDataSource;

/** A SQLite database on disk: its file, and the files that SQLite keeps beside it. */
record SqliteFile(Path path) {
    private static final int BUSY_MILLIS = 30_000;

    /** The types of file store that may be on another machine. */
    private static final Pattern NETWORK = Pattern.compile(
            "nfs4?|autofs|cifs|smb(3|fs)|afs|afpfs|webdav|ceph|lustre|gpfs|beegfs|9p|vboxsf|virtiofs|fuse(\\..+)?");

    /** SQLite follows a symbolic link, and keeps its other files beside the target. */
    static SqliteFile at(Path path) {
        try {
            return new SqliteFile(path.toRealPath());
        } catch (IOException notMadeYet) {
            return new SqliteFile(path);
        }
    }

    Path folder() {
        return requireNonNull(path.toAbsolutePath().getParent());
    }

    SQLiteDataSource dataSource() {
        // Write-ahead logging (WAL) is faster, but its processes must share memory, which a network folder cannot give.
        boolean isRemote = isOnNetwork();
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(isRemote ? JournalMode.DELETE : JournalMode.WAL);
        config.setSynchronous(isRemote ? SynchronousMode.FULL : SynchronousMode.NORMAL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.enforceForeignKeys(true);
        return dataSource(config);
    }

    /** A migration may have to rebuild a table that others refer to, so foreign keys are not enforced. */
    SQLiteDataSource migrationSource() {
        return dataSource(new SQLiteConfig());
    }

    /** Why this user may not write to the database, if that is so. */
    Optional<String> whyReadOnly() {
        for (Path needed : List.of(folder(), path, beside("-wal"), beside("-shm"))) {
            try {
                needed.getFileSystem().provider().checkAccess(needed, AccessMode.WRITE);
            } catch (IOException e) {
                if (Files.exists(needed)) {
                    return Optional.of("cannot write to " + needed + ": " + IoErrors.explain(e));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a process has it open, or was killed while it had. */
    boolean mayBeInUse() {
        return Files.exists(beside("-shm"));
    }

    /** Copies the database with its journal, which may hold the latest games. The copy is deleted at exit. */
    SqliteFile temporaryCopy() throws IOException {
        Path folder = Files.createTempDirectory("parlor-database");
        folder.toFile().deleteOnExit();
        SqliteFile copy = new SqliteFile(folder.resolve("copy.db"));
        copy.beside(".lock").toFile().deleteOnExit();
        for (String suffix : List.of("", "-wal", "-journal")) {
            if (Files.exists(beside(suffix))) {
                copy.beside(suffix).toFile().deleteOnExit();
                // Copying from path to path would make the copy read-only too.
                try (InputStream in = Files.newInputStream(beside(suffix))) {
                    Files.copy(in, copy.beside(suffix));
                }
            }
        }
        return copy;
    }

    Path beside(String suffix) {
        return Path.of(path + suffix);
    }

    private SQLiteDataSource dataSource(SQLiteConfig config) {
        config.setBusyTimeout(BUSY_MILLIS);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + path.toUri());
        return source;
    }

    private boolean isOnNetwork() {
        try {
            String type =
                    Files.getFileStore(Files.exists(path) ? path : folder()).type();
            return NETWORK.matcher(type).matches();
        } catch (IOException notInTheMountTable) {
            return false;
        }
    }
}
