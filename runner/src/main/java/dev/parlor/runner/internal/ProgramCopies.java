package dev.parlor.runner.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Sha256;
import dev.parlor.internal.Text;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.FileStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries programs to other machines through the database, each file under the hash of its content. */
public final class ProgramCopies {
    private final FileStore store;
    private final Path cache;

    /** Copies are kept in {@code cache}, each in a folder named by its digest. */
    public ProgramCopies(Database database, Path cache) {
        store = new FileStore(database);
        this.cache = cache;
    }

    /** The copies that are kept in PARLOR_HOME. */
    public static ProgramCopies of(Database database, Path home) {
        return new ProgramCopies(database, home.resolve("programs"));
    }

    /** Stores the files that the database lacks. A file that has changed since it was listed is left out. */
    public void upload(ProgramFiles files, Path folder) {
        files.all().forEach((name, hash) -> {
            if (!hash.isEmpty() && !store.has(hash)) {
                try {
                    byte[] content = Files.readAllBytes(folder.resolve(name));
                    if (Sha256.hex(content).equals(hash)) {
                        store.put(hash, content);
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException("cannot read " + folder.resolve(name), e);
                }
            }
        });
    }

    /** A folder on this machine with exactly these files, or else a {@link BadInputException}. */
    public synchronized Path download(ProgramFiles files) {
        Path folder = cache.resolve(files.digest()).toAbsolutePath();
        ProgramFiles present = files.asFoundIn(folder);
        Map<String, String> wanted = files.all();
        wanted.keySet()
                .retainAll(Stream.concat(
                                files.codeThatDiffersIn(present).stream(), files.dataThatDiffersIn(present).stream())
                        .collect(Collectors.toSet()));
        try {
            makeFolder(folder);
            for (Map.Entry<String, String> file : wanted.entrySet()) {
                write(folder, file.getKey(), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write a program's files in " + folder, e);
        }
        return folder;
    }

    private void write(Path folder, String name, String hash) throws IOException {
        Path target = folder.resolve(name).normalize();
        if (!target.startsWith(folder)) {
            throw new BadInputException(Text.quote(name) + " would lie outside its program's folder");
        }
        if (hash.isEmpty()) {
            makeFolder(target);
            return;
        }
        byte[] content = store.get(hash)
                .filter(stored -> Sha256.hex(stored).equals(hash))
                .orElseThrow(() -> new BadInputException("the database has no sound copy of " + Text.quote(name)));
        makeFolder(requireNonNull(target.getParent()));
        // Another worker on this machine may be running the same copy.
        Path draft = Files.write(Files.createTempFile(cache, "download", ""), content);
        Files.move(openToAll(draft), target, StandardCopyOption.ATOMIC_MOVE);
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(requireNonNull(folder.getParent()));
            Files.createDirectories(folder);
            if (folder.getNameCount() > cache.toAbsolutePath().getNameCount()) {
                openToAll(folder);
            }
        }
    }

    /** Under root a confined program runs as another user. Any of its files may be one that it executes. */
    private static Path openToAll(Path path) throws IOException {
        return Files.getFileStore(path).supportsFileAttributeView("posix")
                ? Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"))
                : path;
    }
}
