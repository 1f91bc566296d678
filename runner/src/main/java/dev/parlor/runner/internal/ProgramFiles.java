package dev.parlor.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.Sha256;
import dev.parlor.runner.internal.files.FileHashes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A program's files at one moment. Each is named from its working folder, and has the SHA-256 of its content.
 *
 * @param stated the files and folders that it was said to have; none if they were guessed from its command
 * @param code sources and executables. An empty hash matches any content.
 * @param data all the rest, which an unconfined program may well rewrite by itself. A folder ends with a slash.
 * @param isComplete whether these files are all that it needs besides its interpreter, so that a copy would run
 */
public record ProgramFiles(
        List<String> stated, Map<String, String> code, Map<String, String> data, boolean isComplete) {
    public static final ProgramFiles NONE = new ProgramFiles(List.of(), Map.of(), Map.of(), false);

    public ProgramFiles {
        stated = List.copyOf(stated);
        code = Collections.unmodifiableMap(new TreeMap<>(code));
        data = Collections.unmodifiableMap(new TreeMap<>(data));
    }

    public NavigableMap<String, String> all() {
        NavigableMap<String, String> all = new TreeMap<>(data);
        all.putAll(code);
        return all;
    }

    /** As {@link #digest}, but of the code alone. */
    public String codeDigest() {
        return new ProgramFiles(List.of(), code, Map.of(), false).digest();
    }

    /** The program's identity. It is the same for the same files, in whichever folder they lie. */
    public String digest() {
        NavigableMap<String, String> files = all();
        files.keySet().removeIf(name -> name.endsWith("/"));
        int shared = files.isEmpty() ? 0 : sharedFolderLength(files.firstKey(), files.lastKey());
        StringBuilder list = new StringBuilder();
        files.forEach((name, hash) ->
                list.append(hash).append("  ").append(name.substring(shared)).append('\n'));
        return Sha256.hex(list.toString().getBytes(UTF_8));
    }

    public ProgramFiles renamed(UnaryOperator<String> rename) {
        return new ProgramFiles(
                stated.stream().map(rename).toList(), renamed(code, rename), renamed(data, rename), isComplete);
    }

    /** The same files as this folder has them now. Those that it lacks are left out. */
    public ProgramFiles asFoundIn(Path folder) {
        return new ProgramFiles(
                stated, FileHashes.of(folder, code.keySet()), FileHashes.of(folder, data.keySet()), isComplete);
    }

    /** The code that the other files lack, or have with other content. */
    public List<String> codeThatDiffersIn(ProgramFiles other) {
        return differing(code, other.all());
    }

    public List<String> dataThatDiffersIn(ProgramFiles other) {
        return differing(data, other.all());
    }

    private static List<String> differing(Map<String, String> wanted, Map<String, String> found) {
        return wanted.entrySet().stream()
                .filter(file -> file.getValue().isEmpty()
                        ? !found.containsKey(file.getKey())
                        : !file.getValue().equals(found.get(file.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Map<String, String> renamed(Map<String, String> files, UnaryOperator<String> rename) {
        Map<String, String> renamed = new HashMap<>();
        files.forEach((name, hash) -> renamed.put(rename.apply(name), hash));
        return renamed;
    }

    private static int sharedFolderLength(String first, String last) {
        int mismatch = Arrays.mismatch(first.toCharArray(), last.toCharArray());
        return first.lastIndexOf('/', mismatch < 0 ? first.length() : mismatch - 1) + 1;
    }
}
