package dev.parlor.referee.internal.confinement;

import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.process.Executables;
import dev.parlor.referee.internal.process.Probe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Finds the interpreter that a confined program is to run under. A version manager, such as pyenv, puts a shim on PATH
 * that needs the user's home folder, which confinement hides.
 */
final class Interpreters {
    /** The arguments with which an interpreter tells where it really is. */
    private static final Map<String, List<String>> QUESTIONS = Map.of(
            "python", List.of("-c", "import sys; print(sys.executable)"),
            "pypy", List.of("-c", "import sys; print(sys.executable)"),
            "node", List.of("-p", "process.execPath"),
            "ruby", List.of("-e", "puts RbConfig.ruby"),
            "perl", List.of("-le", "print $^X"),
            "java", List.of("-XshowSettings:properties", "-version"));

    private static final Pattern ANSWER = Pattern.compile("(?m)^(/.*)$|^ +java\\.home = (.*)$");
    private static final Map<Path, Path> BEHIND_SHIM = new ConcurrentHashMap<>();

    private Interpreters() {}

    /** The system's own program of this name if there is one, and otherwise what PATH really leads to. */
    static Path locate(String word, Path folder) {
        return Executables.find(word, folder, Executables.SYSTEM_PATH)
                .or(() -> Executables.find(word, folder, Executables.userPath())
                        .map(found -> BEHIND_SHIM.computeIfAbsent(found, Interpreters::ask))
                        .map(Sandbox::realPath))
                .orElse(Path.of(word));
    }

    private static Path ask(Path interpreter) {
        List<String> question =
                QUESTIONS.get(String.valueOf(interpreter.getFileName()).replaceFirst("[\\d.]+$", ""));
        if (question == null) {
            return interpreter;
        }
        List<String> command = new ArrayList<>(List.of(interpreter.toString()));
        command.addAll(question);
        return ANSWER.matcher(
                        Probe.of(new ProcessBuilder(command), Probe.PATIENCE).output())
                .results()
                .map(found -> found.group(1) != null ? Path.of(found.group(1)) : Path.of(found.group(2), "bin", "java"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElse(interpreter);
    }
}
