package dev.parlor.referee.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a command needs in order to start, without running it. */
public final class Executables {
    public static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

    private static final Pattern SCRIPT =
            Pattern.compile("(?i)[^-\\s][^\\n;=]*\\.(py|pyz|jar|java|m?js|ts|rb|pl|lua|php|sh)");
    private static final List<String> SUFFIXES = File.separatorChar == '\\' ? List.of("", ".exe") : List.of("");
    public static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");
    private static final Set<String> FLAGS_WITH_A_VALUE = Set.of("-X", "-W");

    /** As in {@code bash -lc "cd src && python3 player.py"}, whose last word only looks like a script's name. */
    private static final Pattern FLAG_BEFORE_CODE = Pattern.compile("-[elux]*c");

    private Executables() {}

    /** The file that a command's first word stands for, given its working folder and the folders to search. */
    public static Optional<Path> find(String word, Path folder, String searchPath) {
        Stream<Path> folders = isPath(word)
                ? Stream.of(folder)
                : Pattern.compile(File.pathSeparator)
                        .splitAsStream(searchPath)
                        .flatMap(entry -> resolve(folder, entry).stream());
        return folders.flatMap(place -> SUFFIXES.stream().flatMap(suffix -> resolve(place, word + suffix).stream()))
                .filter(file -> Files.isRegularFile(file) && (isPath(word) || Files.isExecutable(file)))
                .findFirst();
    }

    public static Optional<Path> onPath(String name) {
        return find(name, Path.of("").toAbsolutePath(), userPath());
    }

    public static String userPath() {
        return System.getenv().getOrDefault("PATH", SYSTEM_PATH);
    }

    public static boolean isPath(String word) {
        return word.contains("/") || word.contains(File.separator);
    }

    public static Optional<String> whyNotStartable(String word, Path folder) {
        if (!Files.isDirectory(folder)) {
            return Optional.of("there is no folder " + Text.escape(folder.toString()));
        }
        Optional<Path> file = find(word, folder, userPath());
        if (file.isEmpty()) {
            boolean isHere = resolve(folder, word).filter(Files::isRegularFile).isPresent();
            String advice = isHere ? ". To run the file of that name, put ./ or its interpreter before it" : "";
            return Optional.of(isPath(word) ? noFile(folder, word) : Text.quote(word) + " is not on PATH" + advice);
        }
        if (!Files.isExecutable(file.get())) {
            return Optional.of(Text.quote(word) + " is not executable. Use chmod +x, or put its interpreter before it");
        }
        return missingInterpreter(file.get());
    }

    /** Only the first argument that is no flag can be the script: later ones may be files that it is to write. */
    public static Optional<String> missingScript(List<String> words, Path folder) {
        for (int at = 1; at < words.size(); at++) {
            String word = words.get(at);
            String before = words.get(at - 1);
            if (FLAG_BEFORE_CODE.matcher(before).matches()) {
                return Optional.empty();
            }
            if (CLASS_PATH_FLAGS.contains(before)) {
                boolean hasAnEntry = Stream.of(word.split(File.pathSeparator, -1))
                        .anyMatch(entry -> exists(folder, entry.replaceFirst("\\*$", "")));
                return hasAnEntry ? Optional.empty() : Optional.of(noFile(folder, word));
            }
            if (!word.startsWith("-") && !word.equals("run") && !FLAGS_WITH_A_VALUE.contains(before)) {
                return SCRIPT.matcher(word).matches() && !exists(folder, word)
                        ? Optional.of(noFile(folder, word))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Optional<String> missingInterpreter(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Matcher shebang = Pattern.compile("#! *([^ \t\n]+)").matcher(new String(in.readNBytes(256), UTF_8));
            if (shebang.lookingAt() && !new File(shebang.group(1)).exists()) {
                String hint = shebang.group(1).endsWith("\r") ? " (the file has Windows line ends)" : "";
                return Optional.of(
                        "its first line asks for " + Text.quote(shebang.group(1)) + ", which is not there" + hint);
            }
            return Optional.empty();
        } catch (IOException executableButNotReadable) {
            return Optional.empty();
        }
    }

    private static boolean exists(Path folder, String word) {
        return resolve(folder, word).filter(Files::exists).isPresent();
    }

    private static String noFile(Path folder, String word) {
        return "there is no file "
                + Text.escape(resolve(folder, word).map(Path::toString).orElse(word));
    }

    private static Optional<Path> resolve(Path folder, String word) {
        try {
            return Optional.of(folder.resolve(word).normalize());
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
