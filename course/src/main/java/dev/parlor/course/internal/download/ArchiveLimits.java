package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;

/** What one team has used of its limits. Going past one is a {@link BadInputException} that names the entry. */
final class ArchiveLimits {
    static final int KEPT_BYTES = 32 << 20;
    static final int KEPT_FILES = 1_000;
    static final int NESTING = 3;
    static final int ARCHIVES = 50;
    static final long READ_BYTES = 512 << 20;
    static final int READ_ENTRIES = 100_000;

    /** An archive's list of entries is held in memory, and a name in it can be 64 KiB long. */
    static final int INDEX_BYTES = 16 << 20;

    /** Leaves room for the course's own folder within macOS's 1,024 bytes. */
    private static final int PATH_BYTES = 512;

    private static final int NAME_BYTES = 255;
    private static final int FOLDER_DEPTH = 32;

    private final boolean isForTeam;
    private long keptBytes;
    private int keptFiles;
    private int archives;
    private long readBytes;
    private long readEntries;
    private long nameLengths;
    private long visitedEntries;

    private ArchiveLimits(boolean isForTeam) {
        this.isForTeam = isForTeam;
    }

    static ArchiveLimits forTeam() {
        return new ArchiveLimits(true);
    }

    /** The download itself is the teacher's, and is as large as the class. This may be shared between threads. */
    static ArchiveLimits none() {
        return new ArchiveLimits(false);
    }

    boolean isForTeam() {
        return isForTeam;
    }

    int bytesLeftToKeep() {
        return (int) (KEPT_BYTES - keptBytes);
    }

    void checkRoomFor(long bytes, String path) {
        check(bytes <= bytesLeftToKeep(), "the files are over the limit of " + (KEPT_BYTES >> 20) + " MiB", path);
    }

    void keep(int bytes, String path) {
        checkRoomFor(bytes, path);
        keptBytes += bytes;
        check(++keptFiles <= KEPT_FILES, "there are more files than the limit of " + KEPT_FILES, path);
    }

    void openArchive(int nesting, String path) {
        check(nesting <= NESTING, "archives are nested deeper than the limit of " + NESTING, path);
        check(++archives <= ARCHIVES, "there are more archives than the limit of " + ARCHIVES, path);
    }

    void checkReadable(long bytes, String path) {
        check(
                bytes >= 0 && bytes <= READ_BYTES - readBytes,
                "unpacking would read more than the limit of " + (READ_BYTES >> 20) + " MiB",
                path);
    }

    void read(long bytes, String path) {
        checkReadable(bytes, path);
        readBytes += bytes;
    }

    /** Counts an entry of the archive at this path, even if it is clutter. */
    void list(String name, String path) {
        checkEntries(++readEntries, path);
        nameLengths += name.length();
        if (isForTeam && nameLengths > INDEX_BYTES) {
            throw indexTooLarge(path);
        }
    }

    static BadInputException indexTooLarge(String path) {
        return new BadInputException(
                "the list of entries is over the limit of " + (INDEX_BYTES >> 20) + " MiB, at " + Text.quote(path));
    }

    /** Counts the entries of a folder that is not clutter, on the disk or in an archive. */
    void visit(int entries, String path) {
        visitedEntries += entries;
        checkEntries(visitedEntries, path);
    }

    private void checkEntries(long entries, String path) {
        check(entries <= READ_ENTRIES, "there are more entries than the limit of " + READ_ENTRIES, path);
    }

    void checkPath(String path) {
        String[] names = path.split("/", -1);
        check(names.length <= FOLDER_DEPTH, "folders are nested deeper than the limit of " + FOLDER_DEPTH, path);
        check(
                names[names.length - 1].getBytes(UTF_8).length <= NAME_BYTES,
                "a name is over the limit of " + NAME_BYTES + " bytes",
                path);
        check(path.getBytes(UTF_8).length <= PATH_BYTES, "a path is over the limit of " + PATH_BYTES + " bytes", path);
    }

    private void check(boolean isWithin, String complaint, String path) {
        if (isForTeam && !isWithin) {
            throw new BadInputException(complaint + ", at " + Text.quote(path));
        }
    }
}
