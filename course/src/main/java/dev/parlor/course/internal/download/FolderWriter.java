package dev.parlor.course.internal.download;

import dev.parlor.internal.SystemLocale;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a team's files so that a confined program, which may run as another user, can read them. */
final class FolderWriter {
    private FolderWriter() {}

    static void write(List<KeptFile> files, Path folder, Remarks remarks) {
        Map<String, String> spellings = new HashMap<>();
        try {
            permit(Files.createDirectories(folder), true);
            for (KeptFile file : files) {
                if (!SystemLocale.canPass(file.path())) {
                    throw new IOException(SystemLocale.refusalOf(file.path()).getMessage());
                }
                String twin = spellings.putIfAbsent(PortableNames.folded(file.path()), file.path());
                if (!writeNew(file, folder)) {
                    remarks.add("left out " + file.path() + ", since this disk takes its name for another's");
                } else if (twin != null) {
                    remarks.add(twin + " and " + file.path() + " differ only by case, which macOS and Windows ignore");
                }
            }
        } catch (IOException e) {
            throw new HostFault("write in " + folder, e);
        }
    }

    /** False if something is in the way, which happens only where the disk ignores case. */
    private static boolean writeNew(KeptFile file, Path folder) throws IOException {
        try {
            for (String parent : EntryPaths.parentsOf(file.path())) {
                if (!Files.isDirectory(folder.resolve(parent), LinkOption.NOFOLLOW_LINKS)) {
                    permit(Files.createDirectory(folder.resolve(parent)), true);
                }
            }
            Path written = Files.write(folder.resolve(file.path()), file.bytes(), StandardOpenOption.CREATE_NEW);
            permit(written, file.isExecutable());
            return true;
        } catch (FileAlreadyExistsException inTheWay) {
            return false;
        }
    }

    private static void permit(Path path, boolean isExecutable) throws IOException {
        if (Disk.hasPermissions(path)) {
            Files.setPosixFilePermissions(
                    path, PosixFilePermissions.fromString(isExecutable ? "rwxr-xr-x" : "rw-r--r--"));
        }
    }
}
