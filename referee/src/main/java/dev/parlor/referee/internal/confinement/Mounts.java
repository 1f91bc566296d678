package dev.parlor.referee.internal.confinement;

import dev.parlor.referee.internal.Sandbox;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The file system that a confined program sees, as bubblewrap's arguments. Only a build may write to any of it. */
public final class Mounts {
    public static final List<Path> SYSTEM = Stream.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
            .map(Path::of)
            .toList();

    /** The parts of /etc without which the usual interpreters do not start. */
    private static final Pattern SETTINGS =
            Pattern.compile("alternatives|ld\\.so\\..*|localtime|crypto-policies|(java|python|perl|php).*");

    /** What Debian's Maven needs in order to start. Its settings.xml may hold passwords, and stays out of sight. */
    private static final List<Path> MAVEN = List.of(Path.of("/etc/maven/m2.conf"), Path.of("/etc/maven/logging"));

    private Mounts() {}

    static List<String> showing(Set<Path> own, Set<Path> hidden, Path workingFolder, boolean isFolderWritable) {
        // A path sorts before those inside it, so the innermost mount has the last word.
        SortedMap<Path, List<String>> mounts = new TreeMap<>();
        List<String> sealing = new ArrayList<>();
        List<Path> shown = Stream.of(SYSTEM.stream(), settings(), MAVEN.stream(), own.stream())
                .flatMap(paths -> paths)
                .filter(Files::exists)
                .toList();
        for (Path path : Stream.concat(shown.stream(), Stream.of(workingFolder.resolve("-")))
                .toList()) {
            for (Path above = path.getParent(); above != null && above.getParent() != null; above = above.getParent()) {
                mounts.put(above, List.of("--dir", above.toString()));
            }
        }
        shown.forEach(path -> mounts.put(path, List.of("--ro-bind", path.toString(), path.toString())));
        if (isFolderWritable) {
            mounts.put(workingFolder, List.of("--bind", workingFolder.toString(), workingFolder.toString()));
        }
        for (Path secret :
                hidden.stream().filter(Files::exists).map(Sandbox::realPath).toList()) {
            for (Path path : shown) {
                if (secret.startsWith(Sandbox.realPath(path)) && !secret.equals(Sandbox.realPath(path))) {
                    Path inside = path.resolve(Sandbox.realPath(path).relativize(secret));
                    boolean isFolder = Files.isDirectory(secret);
                    mounts.put(
                            inside,
                            isFolder
                                    ? List.of("--tmpfs", inside.toString())
                                    : List.of("--ro-bind", "/dev/null", inside.toString()));
                    sealing.addAll(isFolder ? List.of("--remount-ro", inside.toString()) : List.of());
                }
            }
        }
        return Stream.of(
                        mounts.values().stream().flatMap(List::stream),
                        sealing.stream(),
                        Stream.of("--chdir", workingFolder.toString()))
                .flatMap(words -> words)
                .toList();
    }

    private static Stream<Path> settings() {
        String[] names =
                new File("/etc").list((folder, name) -> SETTINGS.matcher(name).matches());
        return Stream.of(names == null ? new String[0] : names).map(name -> Path.of("/etc", name));
    }
}
