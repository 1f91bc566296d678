package dev.parlor.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file that the user named, so that it is never seen or left half written. */
public final class OutputFile {
    private static final int MAX_LINKS = 40;

    private OutputFile() {}

    /** Throws {@link BadInputException} if the file plainly cannot be written, to be called before long work. */
    public static void check(Path file) {
        if (Files.isDirectory(file) || !Files.isWritable(Files.exists(file) ? file : folderOf(file))) {
            throw new BadInputException(
                    "cannot write " + file + ": give a file's name, in a folder that exists and may be written to");
        }
    }

    /** Replaces a file in one step, keeping its permissions and the symlinks to it. A pipe or device is written to. */
    public static void write(Path file, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        try {
            Path target = followLinks(file);
            if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
                Files.write(target, bytes, StandardOpenOption.APPEND);
            } else if (Files.exists(target) && !(Files.isWritable(target) && Files.isWritable(folderOf(target)))) {
                // A rename would override a read-only file, and is not possible in a read-only folder.
                Files.write(target, bytes);
            } else {
                replace(target, bytes);
            }
        } catch (IOException e) {
            if (!ClosedPipe.caused(e)) {
                throw new UncheckedIOException("cannot write " + file, e);
            }
        }
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(".parlor-" + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(file)) {
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, bytes);
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (FileSystemException cannotBeRenamedOver) {
                // Such as a single file that is mounted into a container.
                Files.write(file, bytes);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** {@code /dev/stdout} leads to one. Even if a file is behind it, that file also holds what else was printed. */
    private static boolean isDescriptor(Path file) throws IOException {
        Path folder = folderOf(file).toRealPath();
        return folder.startsWith("/proc") || folder.startsWith("/dev/fd");
    }

    private static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }
}
