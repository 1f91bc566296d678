package dev.parlor.referee.internal;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Looks processes up. On Linux it reads /proc, which shows more than the JDK does and costs less. */
final class ProcessTable {
    private static final File PROC = new File("/proc");
    private static final boolean LISTS_CHILDREN = new File(PROC, "thread-self/children").exists();

    private ProcessTable() {}

    static List<ProcessHandle> descendants(ProcessHandle root) {
        if (!LISTS_CHILDREN) {
            return root.descendants().toList();
        }
        List<ProcessHandle> family = new ArrayList<>(List.of(root));
        for (int next = 0; next < family.size(); next++) {
            File tasks = new File(PROC, family.get(next).pid() + "/task");
            for (String task : numberedEntries(tasks)) {
                read(new File(tasks, task + "/children"))
                        .replace(' ', '\n')
                        .lines()
                        .forEach(pid -> add(pid, family));
            }
        }
        return family.subList(1, family.size());
    }

    /** The processes whose environment passes a test. None, on a system that does not show environments. */
    static List<ProcessHandle> withEnvironment(Predicate<String> test) {
        List<ProcessHandle> found = new ArrayList<>();
        for (String pid : numberedEntries(PROC)) {
            if (test.test(read(new File(PROC, pid + "/environ")))) {
                add(pid, found);
            }
        }
        return found;
    }

    /** Whether a process numbers the others as this one does. */
    static boolean sharesOurIds(ProcessHandle process) {
        try {
            return Files.readSymbolicLink(PROC.toPath().resolve(process.pid() + "/ns/pid"))
                    .equals(Files.readSymbolicLink(PROC.toPath().resolve("self/ns/pid")));
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }

    private static void add(String pid, List<ProcessHandle> processes) {
        ProcessHandle.of(Long.parseLong(pid)).ifPresent(processes::add);
    }

    private static List<String> numberedEntries(File folder) {
        String[] names = folder.list((parent, name) -> Character.isDigit(name.charAt(0)));
        return names == null ? List.of() : List.of(names);
    }

    private static String read(File file) {
        if (!file.canRead()) {
            return "";
        }
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
