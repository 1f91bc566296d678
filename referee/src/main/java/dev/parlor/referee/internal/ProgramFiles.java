package dev.parlor.referee.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a command stands on, without running it. */
public final class ProgramFiles {
    private static final Pattern SCRIPT =
            Pattern.compile("(?i)[^-\\s][^\\n;=]*\\.(py|pyz|jar|java|m?js|ts|rb|pl|lua|php|sh)");
    private static final List<String> SUFFIXES = File.separatorChar == '\\' ? List.of("", ".exe") : List.of("");

    private static final Pattern CODE = Pattern.compile("[^.].*\\.(py|jar|class|m?js|so)");
    private static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");
    private static final Set<String> FLAGS_WITH_A_VALUE = Set.of("-X", "-W");
    private static final int CODE_DEPTH = 3;
    private static final int MOST_CODE_FILES = 200;

    private ProgramFiles() {}

    /** Throws {@link BadInputException} if the command cannot start, or lacks the script that it is to run. */
    public static void check(Program program) {
        Optional<String> why = whyNotStartable(program).or(() -> missingScript(program));
        if (why.isPresent()) {
            throw program.cannotStart(why.get());
        }
    }

    /** The files and folders that the command's words name, as it names them. An executable on PATH is not one. */
    public static List<String> named(Program program) {
        List<String> words = program.words();
        return words.stream()
                .skip(isPath(words.get(0)) ? 0 : 1)
                .map(word -> word.startsWith("-") ? word.substring(word.indexOf('=') + 1) : word)
                .flatMap(word -> Pattern.compile(File.pathSeparator).splitAsStream(word))
                .map(word -> word.endsWith("/*") ? word.substring(0, word.length() - 1) : word)
                .filter(word -> !word.isEmpty()
                        && resolve(program.folder(), word).filter(Files::exists).isPresent())
                .distinct()
                .toList();
    }

    /**
     * What a copy of the program must have: the files that it names, and the code that lies with them.
     *
     * @param ownsFolder whether its working folder is its own, rather than shared with other programs
     */
    public static List<String> code(Program program, boolean ownsFolder) {
        Set<String> files = new TreeSet<>(named(program));
        // A jar is complete in itself, but a script's neighbours may be its modules.
        Stream<Path> folders = files.stream().map(Path::of).flatMap(name -> {
            boolean isScript = SCRIPT.matcher(name.toString()).matches()
                    && !name.toString().endsWith(".jar");
            return Files.isDirectory(program.folder().resolve(name))
                    ? Stream.of(name)
                    : Stream.ofNullable(isScript ? name.normalize().getParent() : null);
        });
        for (Path folder : Stream.concat(folders, ownsFolder ? Stream.of(Path.of("")) : Stream.empty())
                .toList()) {
            Path place = program.folder().resolve(folder);
            try (Stream<Path> found = Files.find(place, CODE_DEPTH, (file, kind) -> kind.isRegularFile())) {
                found.map(place::relativize)
                        .filter(file -> CODE.matcher(file.toString()).matches())
                        .limit(MOST_CODE_FILES)
                        .forEach(file -> files.add(folder.resolve(file).toString()));
            } catch (IOException | UncheckedIOException unreadable) {
                // What the program cannot read here, it cannot need elsewhere.
            }
        }
        return List.copyOf(files);
    }

    /** The file that the first word stands for, given the folders to search. */
    static Optional<Path> executable(String word, Path folder, String searchPath) {
        Stream<Path> folders = isPath(word)
                ? Stream.of(folder)
                : Pattern.compile(File.pathSeparator)
                        .splitAsStream(searchPath)
                        .flatMap(entry -> resolve(folder, entry).stream());
        return folders.flatMap(place -> SUFFIXES.stream().flatMap(suffix -> resolve(place, word + suffix).stream()))
                .filter(file -> Files.isRegularFile(file) && (isPath(word) || Files.isExecutable(file)))
                .findFirst();
    }

    static String searchPath() {
        return System.getenv().getOrDefault("PATH", "");
    }

    static boolean isPath(String word) {
        return word.contains("/") || word.contains(File.separator);
    }

    static Optional<String> whyNotStartable(Program program) {
        if (!Files.isDirectory(program.folder())) {
            return Optional.of(
                    "there is no folder " + Text.escape(program.folder().toString()));
        }
        String word = program.words().get(0);
        Optional<Path> file = executable(word, program.folder(), searchPath());
        if (file.isEmpty()) {
            boolean isHere =
                    resolve(program.folder(), word).filter(Files::isRegularFile).isPresent();
            String advice = isHere ? ". To run the file of that name, put ./ or its interpreter before it" : "";
            return Optional.of(isPath(word) ? noFile(program, word) : Text.quote(word) + " is not on PATH" + advice);
        }
        if (!Files.isExecutable(file.get())) {
            return Optional.of(Text.quote(word) + " is not executable. Use chmod +x, or put its interpreter before it");
        }
        return missingInterpreter(file.get());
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

    /** Only the first argument that is no flag can be the script: later ones may be files that it is to write. */
    private static Optional<String> missingScript(Program program) {
        List<String> words = program.words();
        for (int at = 1; at < words.size(); at++) {
            String word = words.get(at);
            String before = words.get(at - 1);
            if (CLASS_PATH_FLAGS.contains(before)) {
                return named(program).isEmpty() ? Optional.of(noFile(program, word)) : Optional.empty();
            }
            if (!word.startsWith("-") && !word.equals("run") && !FLAGS_WITH_A_VALUE.contains(before)) {
                boolean isThere =
                        resolve(program.folder(), word).filter(Files::exists).isPresent();
                return SCRIPT.matcher(word).matches() && !isThere
                        ? Optional.of(noFile(program, word))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static String noFile(Program program, String word) {
        return "there is no file "
                + Text.escape(
                        resolve(program.folder(), word).map(Path::toString).orElse(word));
    }

    private static Optional<Path> resolve(Path folder, String word) {
        try {
            return Optional.of(folder.resolve(word).normalize());
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
