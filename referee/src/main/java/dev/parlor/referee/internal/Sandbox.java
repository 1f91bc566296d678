package dev.parlor.referee.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.confinement.Bubblewrap;
import dev.parlor.referee.internal.confinement.Mounts;
import dev.parlor.referee.internal.confinement.SpareUser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a confined program may see and use: the system's software, its own files, and nothing else.
 *
 * @param own its files and folders
 * @param hidden files and folders that it must not see, even inside its own
 * @param isFolderWritable whether it may change its working folder, as a build must
 */
public record Sandbox(Kind kind, Limits limits, Set<Path> own, Set<Path> hidden, boolean isFolderWritable) {
    /** What keeps a program in. */
    public enum Kind {
        /** Bubblewrap, which hides files, processes and the network. */
        NAMESPACES,
        /** Only a user of its own and limits, for a container that allows no more. It sees what any user sees. */
        SPARE_USER
    }
    /** {@code memoryMebibytes} holds for each process, and {@code processes} counts threads too. */
    public record Limits(int memoryMebibytes, int processes) {
        public static final Limits DEFAULT = new Limits(2048, 128);
        public static final int LEAST_MEBIBYTES = 16;
        public static final int MOST_MEBIBYTES = 1 << 20;
        public static final int MOST_PROCESSES = 10_000;
    }

    /** Throws {@link BadInputException}, with advice, if this machine cannot confine programs. */
    public static void requireAvailable() {
        Bubblewrap.find();
    }

    /** Throws {@link BadInputException}, with advice, if this machine cannot run programs as spare users. */
    public static void requireSpareUsers() {
        SpareUser.requireAvailable();
    }

    /** Whether every confined program sees this file anyway. */
    public static boolean isSystemFile(Path file) {
        return Mounts.SYSTEM.stream().anyMatch(file::startsWith);
    }

    /** The path with its links followed, so that two names for one place compare equal. */
    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThereYet) {
            Path parent = path.getParent();
            return parent == null ? path : realPath(parent).resolve(path.getFileName());
        }
    }

    /**
     * What is shown for the sake of one file: its folder, or the installation around a {@code bin}. It is the file
     * alone, if that would take in anything foreign.
     */
    public static Path surroundings(Path file, Set<Path> foreign) {
        Path folder = requireNonNull(file.getParent());
        Stream<Path> wider =
                folder.endsWith("bin") ? Stream.of(requireNonNull(folder.getParent()), folder) : Stream.of(folder);
        return wider.filter(candidate -> candidate.getNameCount() > 1)
                .filter(candidate ->
                        foreign.stream().noneMatch(path -> whereItLies(path).startsWith(realPath(candidate))))
                .findFirst()
                .orElse(file);
    }

    /** For a link, its own place and not its target's, so that one submission cannot lay claim to another's folder. */
    private static Path whereItLies(Path path) {
        Path folder = path.getParent();
        return folder == null ? path : realPath(folder).resolve(path.getFileName());
    }
}
