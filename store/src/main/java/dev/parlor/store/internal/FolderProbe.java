package dev.parlor.store.internal;

import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds out what is wrong with a folder by trying it, since SQLite and its driver do not pass on the system's reason. */
final class FolderProbe {
    /** More than SQLite's native library takes. */
    private static final int BYTES = 2 << 20;

    private FolderProbe() {}

    static Optional<String> whyNotWritable(Path folder) {
        return probe(folder, false);
    }

    static Optional<String> whyNotExecutable(Path folder) {
        return probe(folder, true);
    }

    private static Optional<String> probe(Path folder, boolean mustExecute) {
        try {
            Path file = Files.createTempFile(folder, "parlor-probe", null);
            try {
                Files.write(file, new byte[BYTES]);
                return mustExecute && !(file.toFile().setExecutable(true) && Files.isExecutable(file))
                        ? Optional.of("it is mounted noexec")
                        : Optional.empty();
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            return Optional.of(IoErrors.explain(e));
        }
    }
}
