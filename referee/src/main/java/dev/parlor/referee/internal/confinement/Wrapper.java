package dev.parlor.referee.internal.confinement;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.referee.internal.process.Executables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a command that only leads to others: through {@code env}, a {@code #!} line, or a shell script that does nothing
 * of its own. If none of those others runs on this machine, the program could never have moved here. So its author
 * cannot choose a game in which to have the machine blamed, as would be possible if its stderr were believed.
 */
public final class Wrapper {
    private static final int MOST_BYTES = 8192;
    private static final int MOST_DEPTH = 4;
    private static final int MOST_COMMANDS = 8;
    private static final Pattern SHELL = Pattern.compile("(/usr)?(/bin/)?(ba|da)?sh");
    private static final Pattern SHEBANG = Pattern.compile("#![ \t]*(/[^\n]+)");
    private static final Pattern OWN_FOLDER = Pattern.compile("\\$\\(dirname \"?\\$0\"?\\)|`dirname \"?\\$0\"?`");

    /** Syntax that runs or defines a command out of sight, or changes what a name stands for. */
    private static final Pattern OPAQUE = Pattern.compile("[(`\\\\<#\r]|\\$\\[");

    private static final Pattern STEERING_VARIABLE = Pattern.compile("\\b(PATH|ENV|BASH_\\w+|LD_\\w+|PS4)\\b");
    private static final Pattern PLAIN_SETTING = Pattern.compile("-r|\\w+(=.*)?");
    private static final Pattern TO_STDERR = Pattern.compile("echo [^>]*>&2");
    private static final Pattern LEAD_IN = Pattern.compile("exec|env|/usr/bin/env|if|then|elif|else|!|\\w+=.*");

    /** Commands that cannot write a move. */
    private static final Set<String> SILENT =
            Set.of("cd", "set", "exit", "true", ":", "[", "test", "fi", "ulimit", "mkdir", "chmod");

    private final Path folder;
    private final Predicate<Path> isOwn;
    private final Set<String> commands = new LinkedHashSet<>();
    private boolean hasChangedFolder;
    private int filesRead;

    private Wrapper(Path folder, Predicate<Path> isOwn) {
        this.folder = folder;
        this.isOwn = isOwn;
    }

    /** The machine's commands that the words come down to. None, if the program may do anything by itself. */
    public static List<String> commandsBehind(List<String> words, Path folder, Predicate<Path> isOwn) {
        Wrapper wrapper = new Wrapper(folder, isOwn);
        try {
            boolean isPlain = wrapper.follow(words, 0) && wrapper.commands.size() <= MOST_COMMANDS;
            return isPlain ? List.copyOf(wrapper.commands) : List.of();
        } catch (IOException | BadInputException | InvalidPathException notUnderstood) {
            return List.of();
        }
    }

    /** Returns whether the command was seen through. */
    private boolean follow(List<String> whole, int depth) throws IOException {
        List<String> words =
                whole.stream().dropWhile(LEAD_IN.asMatchPredicate()).toList();
        if (depth > MOST_DEPTH
                || whole.stream().anyMatch(STEERING_VARIABLE.asPredicate())
                || whole.stream().limit(whole.size() - words.size()).anyMatch(this::mayBeOwnFile)) {
            return false;
        }
        if (words.isEmpty()) {
            return true;
        }
        String first = words.get(0);
        if (first.equals("export") || first.equals("read")) {
            return words.stream().allMatch(PLAIN_SETTING.asMatchPredicate());
        }
        if (SILENT.contains(first) || TO_STDERR.matcher(String.join(" ", words)).matches()) {
            hasChangedFolder |= first.equals("cd");
            return true;
        }
        if (SHELL.matcher(first).matches()) {
            List<String> rest = words.stream()
                    .skip(1)
                    .dropWhile(word -> word.matches("-[eux]+"))
                    .toList();
            return !rest.isEmpty()
                    && (rest.get(0).equals("-c")
                            ? rest.size() > 1 && followScript(rest.get(1), depth)
                            : followScript(read(rest.get(0)), depth));
        }
        if (Executables.isPath(first) && isOwn.test(folder.resolve(first).normalize())) {
            Matcher shebang = SHEBANG.matcher(read(first));
            return shebang.lookingAt()
                    && follow(
                            Stream.concat(Stream.of(shebang.group(1).split("[ \t]+", 0)), Stream.of(first))
                                    .toList(),
                            depth + 1);
        }
        commands.add(first);
        return !hasChangedFolder || !Executables.isPath(first) || Path.of(first).isAbsolute();
    }

    /** What looks like the setting of a variable could be the path of a program. */
    private boolean mayBeOwnFile(String word) {
        return word.contains("=") && word.contains("/") && (hasChangedFolder || Files.exists(folder.resolve(word)));
    }

    private boolean followScript(String script, int depth) throws IOException {
        String code =
                OWN_FOLDER.matcher(script.replaceAll("(?md)^[ \t]*#.*$", "")).replaceAll(".");
        if (script.length() >= MOST_BYTES || OPAQUE.matcher(code).find()) {
            return false;
        }
        for (String command : code.split("[\n;|]|(?<!>)&", -1)) {
            if (!command.isBlank() && !follow(CommandWords.split(command), depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private String read(String name) throws IOException {
        Path file = folder.resolve(name);
        if (hasChangedFolder || ++filesRead > MOST_COMMANDS || !Files.isRegularFile(file)) {
            throw new IOException("it is not known what " + name + " holds");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MOST_BYTES), StandardCharsets.ISO_8859_1);
        }
    }
}
