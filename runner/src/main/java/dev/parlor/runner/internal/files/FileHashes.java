package dev.parlor.runner.internal.files;

import dev.parlor.internal.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Hashes files, and reads each again only when it has changed. */
public final class FileHashes {
    /** A larger file, such as an endgame table, is known by its size alone. */
    static final long MOST_BYTES = 64L << 20;

    private static final Map<Path, Hashed> KNOWN = new ConcurrentHashMap<>();

    private record Hashed(String stamp, String hash) {}

    private FileHashes() {}

    /** The hashes of those of the files that can be read. A folder's hash is empty. */
    public static Map<String, String> of(Path folder, Collection<String> names) {
        Map<String, String> hashes = new TreeMap<>();
        for (String name : names) {
            try {
                hashes.put(name, of(folder.resolve(name)));
            } catch (IOException | InvalidPathException missing) {
                // The caller sees that it is left out.
            }
        }
        return hashes;
    }

    private static String of(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            return "";
        }
        if (attributes.size() > MOST_BYTES) {
            return attributes.size() + " bytes";
        }
        String stamp = attributes.fileKey() + " " + attributes.size() + " "
                + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        Hashed known = KNOWN.get(file);
        if (known == null || !known.stamp.equals(stamp)) {
            known = new Hashed(stamp, Sha256.hex(Files.readAllBytes(file)));
            KNOWN.put(file, known);
        }
        return known.hash;
    }
}
