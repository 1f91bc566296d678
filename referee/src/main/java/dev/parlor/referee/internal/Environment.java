package dev.parlor.referee.internal;

import dev.parlor.referee.internal.process.Executables;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Software that programs are given besides the system's.
 *
 * @param folders what a confined program is shown of it
 * @param commandFolders folders that come first on PATH
 * @param jars libraries for every Java program
 */
public record Environment(
        Set<Path> folders, List<Path> commandFolders, List<Path> jars, Map<String, String> variables) {
    public static final Environment NONE = new Environment(Set.of(), List.of(), List.of(), Map.of());

    /** The variables to set, for a program that would otherwise have this PATH. */
    public Map<String, String> variablesOver(String searchPath) {
        Map<String, String> all = new HashMap<>(variables);
        if (!commandFolders.isEmpty()) {
            all.put("PATH", pathList(commandFolders) + File.pathSeparator + searchPath);
        }
        if (!jars.isEmpty()) {
            all.put("CLASSPATH", "." + File.pathSeparator + pathList(jars));
        }
        return all;
    }

    /** The environment's own command of this name. Links are not followed: Python finds its venv by that path. */
    public Optional<Path> command(String word) {
        return commandFolders.isEmpty() || Executables.isPath(word)
                ? Optional.empty()
                : Executables.find(word, commandFolders.get(0), pathList(commandFolders));
    }

    /** Whether a command of this name is to be had, from the environment or from the machine. */
    public boolean offers(String name) {
        return command(name)
                .or(() -> Executables.find(name, Path.of("/"), Executables.SYSTEM_PATH))
                .or(() -> Executables.onPath(name))
                .isPresent();
    }

    /** A command as it is run here. Java ignores CLASSPATH when it is given a class path, so the jars join that. */
    public List<String> applyTo(List<String> words) {
        List<String> applied = new ArrayList<>(words);
        command(words.get(0)).ifPresent(own -> applied.set(0, own.toString()));
        if (!jars.isEmpty() && words.get(0).matches("javac?")) {
            IntStream.range(1, words.size())
                    .filter(at -> Executables.CLASS_PATH_FLAGS.contains(words.get(at - 1)))
                    .findFirst()
                    .ifPresent(at -> applied.set(at, words.get(at) + File.pathSeparator + pathList(jars)));
        }
        return applied;
    }

    private static String pathList(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
