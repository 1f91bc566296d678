package dev.parlor.runner.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.ProgramFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** Running a program or editing it leaves these behind. They count only where they are named. */
    private static final Pattern BY_PRODUCT =
            Pattern.compile("__pycache__|\\.git|\\.idea|\\.vscode|\\.\\w+_cache|\\.DS_Store|.*\\.log");

    private static final Pattern IMPORT = Pattern.compile("\\b(import|from|require|require_relative|use|include)\\b");
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^\\p{L}\\p{N}_.-]+");
    private static final int MOST_SCRIPT_BYTES = 1 << 20;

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
            } else if (isByProduct(path) && Files.isRegularFile(folder.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                scan.add(path, 0, false);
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
        if (isByProduct(named)) {
            return;
        }
        boolean isFolder = Files.isDirectory(folder.resolve(named));
        add(named, isFolder ? GUESS_DEPTH : 0, isFolder);
        if (!isFolder && SCRIPT.matcher(named.toString()).matches()) {
            Path parent = named.getParent();
            if (parent == null) {
                addNeighboursUsedBy(named);
            } else {
                add(parent, GUESS_DEPTH, true);
            }
        }
    }

    /** The working folder may hold rivals and much else, so only what the script refers to is taken from it. */
    private void addNeighboursUsedBy(Path script) {
        Set<String> words = new HashSet<>();
        Set<String> modules = new HashSet<>();
        for (String line : linesOf(script)) {
            List<String> inLine = NOT_IN_A_NAME.splitAsStream(line).toList();
            words.addAll(inLine);
            if (IMPORT.matcher(line).find()) {
                inLine.forEach(word -> modules.add(stemOf(word)));
            }
        }
        for (String entry : entriesOf(folder, 1)) {
            boolean isFileName = entry.contains(".") && words.contains(entry);
            if ((isFileName || modules.contains(stemOf(entry))) && !isCodeByName.containsKey(entry)) {
                addEntry(Path.of(entry), GUESS_DEPTH - 1, true);
                if (isCodeByName.containsKey(entry) && SCRIPT.matcher(entry).matches()) {
                    addNeighboursUsedBy(Path.of(entry));
                }
            }
        }
    }

    private List<String> linesOf(Path script) {
        Path file = folder.resolve(script);
        if (!Files.isRegularFile(file)) {
            return List.of();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MOST_SCRIPT_BYTES), UTF_8).lines().toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private static String stemOf(String name) {
        int dot = name.indexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static boolean isByProduct(Path name) {
        return BY_PRODUCT.matcher(String.valueOf(name.getFileName())).matches();
    }

    private void add(Path name, int depth, boolean isGuess) {
        Path path = folder.resolve(name);
        String last = String.valueOf(name.getFileName());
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
        } else if (!isByProduct(name)
                && !(isGuess && String.valueOf(name.getFileName()).startsWith("."))) {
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
