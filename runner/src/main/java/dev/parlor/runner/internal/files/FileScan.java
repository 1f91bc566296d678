package dev.parlor.runner.internal.files;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.ProgramFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists a program's files: those that it was said to have, or else those that its command points to. */
public final class FileScan {
    private static final int MOST_STATED_FILES = 2000;
    private static final int MOST_GUESSED_FILES = 200;
    private static final int GUESS_DEPTH = 3;
    private static final int MOST_VISITED = 10_000;

    private static final Pattern SCRIPT = Pattern.compile("(?i).*\\.(py|pyz|java|[cm]?js|ts|rb|pl|lua|php|sh)");
    private static final Pattern CODE = Pattern.compile(SCRIPT.pattern()
            + "|.*\\.(jar|class|so|dll|dylib|exe|bat|cmd|ps1|c|cc|cpp|h|hpp|rs|go|kt|rkt|jl|r|awk|wasm)");

    /** Running a program or editing it leaves these behind, and no program needs them. */
    private static final Pattern BY_PRODUCT =
            Pattern.compile("__pycache__|\\.git|\\.idea|\\.vscode|\\.\\w+_cache|\\.DS_Store|.*\\.log");

    private final Path folder;
    private final SortedMap<String, Boolean> isCodeByName = new TreeMap<>();
    private int visited;
    private long bytes;
    private boolean isWhole = true;

    private FileScan(Path folder) {
        this.folder = folder;
    }

    /** Throws {@link BadInputException} if something that is stated is not there. */
    public static ProgramFiles of(PlayerSpec player, List<String> stated) {
        Path folder = player.workingFolder();
        List<Path> roots =
                stated.stream().map(name -> folder.resolve(name).normalize()).toList();
        FileScan scan = new FileScan(folder);
        for (String name : stated) {
            if (!Files.exists(folder.resolve(name))) {
                throw new BadInputException(
                        "there is no file " + folder.resolve(name).normalize());
            }
            scan.isWhole &=
                    !Path.of(name).isAbsolute() && !Path.of(name).normalize().startsWith("..");
            scan.add(Path.of(name).normalize(), Integer.MAX_VALUE, false);
        }
        for (String name : namedBy(player)) {
            Path path = Path.of(name).normalize();
            boolean isStated = roots.stream().anyMatch(folder.resolve(path).normalize()::startsWith);
            // A command with an absolute path would run the original, and not the copy.
            scan.isWhole &= isStated && !path.isAbsolute();
            if (!isStated) {
                scan.guessFrom(path);
            }
        }
        return scan.result(stated);
    }

    /** The files and folders that a program's command names, as it names them. The system's programs are not among them. */
    public static List<String> namedBy(PlayerSpec player) {
        List<String> words = CommandWords.split(player.command());
        boolean startsWithPath = words.get(0).contains("/") || words.get(0).contains(File.separator);
        return words.stream()
                .skip(startsWithPath ? 0 : 1)
                .map(word -> word.startsWith("-") ? word.substring(word.indexOf('=') + 1) : word)
                .flatMap(word -> Pattern.compile(File.pathSeparator).splitAsStream(word))
                .map(word -> word.endsWith("/*") ? word.substring(0, word.length() - 1) : word)
                .filter(word -> !word.isEmpty() && isOwnFile(player.workingFolder(), word))
                .distinct()
                .toList();
    }

    private static boolean isOwnFile(Path folder, String name) {
        try {
            Path file = folder.resolve(name).normalize();
            return Files.exists(file) && !(Files.isExecutable(file) && Sandbox.isSystemFile(file));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    /** A jar is complete in itself, but a script's neighbours may be its modules. */
    private void guessFrom(Path named) {
        boolean isFolder = Files.isDirectory(folder.resolve(named));
        add(named, isFolder ? GUESS_DEPTH : 0, isFolder);
        Path parent = named.getParent();
        if (parent != null && SCRIPT.matcher(named.toString()).matches()) {
            add(parent, GUESS_DEPTH, true);
        }
    }

    private void add(Path name, int depth, boolean isGuess) {
        Path path = folder.resolve(name);
        String last = String.valueOf(name.getFileName());
        if (BY_PRODUCT.matcher(last).matches()) {
            return;
        }
        String key = name.toString().replace(File.separatorChar, '/');
        if (Files.isDirectory(path)) {
            if (!isGuess && !key.isEmpty()) {
                isCodeByName.put(key + "/", false);
            }
            entriesOf(path, depth).forEach(entry -> addEntry(name.resolve(entry), depth - 1, isGuess));
            return;
        }
        boolean isCode = CODE.matcher(last).matches() || (!last.contains(".") && Files.isExecutable(path));
        if (isCode || !isGuess) {
            isCodeByName.put(key, isCode);
            bytes += path.toFile().length();
        }
    }

    /** A link is not followed: it may lead to anybody's files, which must not be copied for this program. */
    private void addEntry(Path name, int depth, boolean isGuess) {
        if (Files.isSymbolicLink(folder.resolve(name)) || ++visited > MOST_VISITED) {
            isWhole = false;
        } else if (!isGuess || !String.valueOf(name.getFileName()).startsWith(".")) {
            add(name, depth, isGuess);
        }
    }

    private List<String> entriesOf(Path path, int depth) {
        String[] names = depth > 0 ? path.toFile().list() : null;
        isWhole &= names != null;
        return names == null ? List.of() : Stream.of(names).sorted().toList();
    }

    private ProgramFiles result(List<String> stated) {
        // Past the limit, the files nearest the top are kept: those deeper down are mostly libraries.
        List<String> kept = isCodeByName.keySet().stream()
                .sorted(Comparator.comparingInt(name -> name.split("/", -1).length))
                .limit(stated.isEmpty() ? MOST_GUESSED_FILES : MOST_STATED_FILES)
                .toList();
        Map<String, String> code = new TreeMap<>();
        Map<String, String> data = new TreeMap<>();
        FileHashes.of(folder, kept)
                .forEach((name, hash) -> (Boolean.TRUE.equals(isCodeByName.get(name)) ? code : data).put(name, hash));
        boolean isComplete = !stated.isEmpty()
                && isWhole
                && bytes <= FileHashes.MOST_BYTES
                && code.size() + data.size() == isCodeByName.size();
        return new ProgramFiles(stated, code, data, isComplete);
    }
}
