package dev.parlor.course.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.internal.Sha256;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Whole folders: making, listing, hashing and removing them. */
final class Folders {
    private Folders() {}

    static Path make(Path folder) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make the folder " + folder, e);
        }
    }

    /** A new folder that the user of a confined program may enter, which a plain temporary one is not. */
    static Path temporary() {
        try {
            return Files.createDirectory(Path.of(System.getProperty("java.io.tmpdir"), "parlor-" + UUID.randomUUID()));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make a folder in " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** The files in a folder and below it, by their names from there. */
    static SortedMap<String, Path> filesIn(Path folder) {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.filter(Files::isRegularFile)
                    .forEach(file ->
                            files.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), file));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + folder, e);
        }
        return files;
    }

    /** The same for folders that hold the same files under the same names. */
    static String digest(Path folder) {
        StringBuilder list = new StringBuilder();
        filesIn(folder).forEach((name, file) -> {
            try {
                list.append(Sha256.hex(Files.readAllBytes(file)));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read " + file, e);
            }
            list.append("  ").append(name).append('\n');
        });
        return Sha256.hex(list.toString().getBytes(UTF_8));
    }

    /** Puts a folder in the place of whatever an interrupted run may have left there. */
    static void move(Path from, Path to) {
        delete(to);
        make(requireNonNull(to.getParent()));
        try {
            Files.move(from, to);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + to, e);
        }
    }

    static void delete(Path folder) {
        try {
            if (Files.exists(folder)) {
                PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot remove " + folder, e);
        }
    }
}
