package dev.parlor.course.internal.download;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Decides between files that want the same path. */
final class Clashes {
    private Clashes() {}

    /** One file for each path, in the order of the paths. The later of two wins, as it does when unpacking by hand. */
    static List<KeptFile> settle(List<KeptFile> files, Remarks remarks) {
        Set<String> folders = foldersOf(files);
        Map<String, KeptFile> byPath = new TreeMap<>();
        for (KeptFile file : files) {
            if (folders.contains(file.path())) {
                remarks.add("left out the file " + file.path() + ", since a folder has that name");
                continue;
            }
            KeptFile earlier = byPath.put(file.path(), file);
            if (earlier != null && !earlier.hasSameBytes(file)) {
                remarks.add("took the later of two files called " + file.path());
            }
        }
        return List.copyOf(byPath.values());
    }

    /** Whether putting both sets into one folder would lose something. */
    static boolean areBetween(List<KeptFile> some, List<KeptFile> others) {
        Map<String, KeptFile> byPath = new HashMap<>();
        some.forEach(file -> byPath.put(file.path(), file));
        Set<String> folders = foldersOf(some);
        return !Collections.disjoint(byPath.keySet(), foldersOf(others))
                || others.stream()
                        .anyMatch(file -> folders.contains(file.path())
                                || !byPath.getOrDefault(file.path(), file).hasSameBytes(file));
    }

    /** A name for a new folder beside these files. */
    static String freeName(String wanted, List<KeptFile> files) {
        Set<String> taken = foldersOf(files);
        files.forEach(file -> taken.add(file.path()));
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }

    private static Set<String> foldersOf(List<KeptFile> files) {
        Set<String> folders = new HashSet<>();
        files.forEach(file -> folders.addAll(EntryPaths.parentsOf(file.path())));
        return folders;
    }
}
