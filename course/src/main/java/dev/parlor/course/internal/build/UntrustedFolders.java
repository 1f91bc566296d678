package dev.parlor.course.internal.build;

import dev.parlor.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;

/** Copies, measures and removes folders whose contents cannot be trusted. No link is ever followed. */
final class UntrustedFolders {
    /** Workers copy no more than this. Folders count as files. */
    static final int MOST_FILES = 2000;

    static final int MOST_MEBIBYTES = 64;

    /** A build is stopped when its folder is this many times over the limits. */
    private static final int ROOM_TO_BUILD = 8;

    private static final int LONGEST_PATH = 500;
    private static final boolean IS_POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    private UntrustedFolders() {}

    /** Copies plain files and folders to a place that does not exist yet, where anybody may read them. */
    static void copy(Path from, Path to) throws IOException, BrokenException {
        List<Path> entries = checkedEntries(from);
        Files.createDirectory(to);
        permit(to, "rwxr-xr-x");
        for (Path entry : entries) {
            Path copy = to.resolve(from.relativize(entry));
            if (Files.isDirectory(entry)) {
                Files.createDirectory(copy);
            } else {
                try (InputStream in = Files.newInputStream(entry, LinkOption.NOFOLLOW_LINKS)) {
                    Files.copy(in, copy);
                }
            }
            permit(copy, Files.isDirectory(entry) || Files.isExecutable(entry) ? "rwxr-xr-x" : "rw-r--r--");
        }
    }

    /** Whether a build that is under way has written far more than could be kept. */
    static boolean isOverflowing(Path folder) {
        long mostFiles = (long) MOST_FILES * ROOM_TO_BUILD;
        try (Stream<Path> tree = Files.walk(folder)) {
            LongSummaryStatistics sizes = tree.limit(mostFiles + 1)
                    .mapToLong(UntrustedFolders::sizeOrZero)
                    .summaryStatistics();
            return sizes.getCount() > mostFiles || sizes.getSum() > ((long) MOST_MEBIBYTES << 20) * ROOM_TO_BUILD;
        } catch (IOException | UncheckedIOException changedMeanwhile) {
            return false;
        }
    }

    static void delete(Path path) throws IOException {
        Deque<Path> pending = new ArrayDeque<>(List.of(path));
        int lifted = 0;
        while (!pending.isEmpty()) {
            Path next = pending.peek();
            List<Path> inside = List.of();
            if (Files.isDirectory(next, LinkOption.NOFOLLOW_LINKS)) {
                permit(next, "rwx------");
                inside = entriesOf(next);
            }
            if (inside.isEmpty()) {
                Files.deleteIfExists(pending.pop());
            } else if (next.toString().length() > path.toString().length() + LONGEST_PATH) {
                // A build can nest folders deeper than any path can name.
                Path nearer = path.resolve(".lifted-" + System.nanoTime() + "-" + lifted++);
                pending.push(Files.move(pending.pop(), nearer));
            } else {
                inside.forEach(pending::push);
            }
        }
    }

    static void permit(Path path, String permissions) throws IOException {
        if (IS_POSIX) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }

    /** All that a folder holds, each folder before its contents. */
    private static List<Path> checkedEntries(Path folder) throws IOException, BrokenException {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new BrokenException("its build removed its own folder");
        }
        List<Path> entries = new ArrayList<>(entriesOf(folder));
        long bytes = 0;
        for (int at = 0; at < entries.size(); at++) {
            Path entry = entries.get(at);
            String name = folder.relativize(entry).toString();
            if (name.length() > LONGEST_PATH || name.contains("\ufffd")) {
                throw new BrokenException("the name " + Text.quote(name) + " is too long, or is not readable text");
            }
            BasicFileAttributes file =
                    Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (file.isDirectory()) {
                entries.addAll(entriesOf(entry));
            } else if (!file.isRegularFile()) {
                throw new BrokenException(Text.quote(name) + " is a link or a special file, which a team may not have");
            } else if (IS_POSIX && isAnothersFile(entry, folder)) {
                throw new BrokenException(Text.quote(name) + " is a link to a file that is not the team's");
            } else if (!Files.isReadable(entry) && !entry.toFile().setReadable(true)) {
                throw new BrokenException(Text.quote(name) + " cannot be read");
            } else {
                bytes += file.size();
            }
            if (entries.size() >= MOST_FILES || bytes > (long) MOST_MEBIBYTES << 20) {
                throw new BrokenException("it is too large: a built team must have fewer than 2,000 files and folders,"
                        + " and at most " + MOST_MEBIBYTES + " MiB");
            }
        }
        return entries;
    }

    /** A hard link looks like any file, but keeps the owner of what it leads to. */
    private static boolean isAnothersFile(Path file, Path folder) throws IOException {
        return (Integer) Files.getAttribute(file, "unix:nlink") > 1
                && !Files.getAttribute(file, "unix:uid").equals(Files.getAttribute(folder, "unix:uid"));
    }

    private static List<Path> entriesOf(Path folder) throws IOException {
        if (!Files.isReadable(folder) || !Files.isExecutable(folder)) {
            permit(folder, "rwx------");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    private static long sizeOrZero(Path path) {
        return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().length()
                : 0;
    }
}
