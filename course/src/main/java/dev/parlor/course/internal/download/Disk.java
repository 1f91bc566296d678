package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.IoErrors;
import dev.parlor.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Files and folders on the disk, as items. A link inside a folder is never followed. */
final class Disk {
    private Disk() {}

    /** What the user named, which may be reached through a link. */
    static Item itemAt(Path path) {
        try {
            String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
            return describe(path.toRealPath()).named(name);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + Text.escape(path.toString()) + ": " + IoErrors.explain(e), e);
        }
    }

    static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static Item describe(Path path) throws IOException {
        String name = String.valueOf(path.getFileName());
        Class<? extends BasicFileAttributes> kind =
                hasPermissions(path) ? PosixFileAttributes.class : BasicFileAttributes.class;
        BasicFileAttributes attributes = Files.readAttributes(path, kind, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isDirectory()) {
            return new Item.Folder(name, () -> list(path));
        }
        if (!attributes.isRegularFile()) {
            return new Item.Special(name);
        }
        boolean isExecutable = attributes instanceof PosixFileAttributes posix
                && posix.permissions().contains(PosixFilePermission.OWNER_EXECUTE);
        return new Item.File(name, attributes.size(), isExecutable, () -> open(path));
    }

    private static List<Item> list(Path folder) throws IOException {
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            // The system's order is arbitrary, and would decide between two spellings of one name.
            List<Path> paths = new ArrayList<>();
            stream.forEach(paths::add);
            Collections.sort(paths);
            List<Item> items = new ArrayList<>();
            for (Path path : paths) {
                items.add(describe(path));
            }
            return items;
        } catch (IOException e) {
            throw blame(folder, e);
        }
    }

    private static InputStream open(Path file) throws IOException {
        try {
            return Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException e) {
            throw blame(file, e);
        }
    }

    /** Permissions come with a team's files. Any other failure is the machine's. */
    private static IOException blame(Path path, IOException problem) {
        if (problem instanceof AccessDeniedException) {
            return problem;
        }
        throw new HostFault("read " + Text.escape(path.toString()), problem);
    }
}
