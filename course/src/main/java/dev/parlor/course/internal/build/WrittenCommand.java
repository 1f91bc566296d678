package dev.parlor.course.internal.build;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what somebody meant by a command that was written for their own machine. */
final class WrittenCommand {
    private static final Pattern PYTHON = Pattern.compile("py|python[\\d.]*w?");
    private static final Pattern TOOL =
            Pattern.compile(PYTHON.pattern() + "|java|node(js)?|npm|(ba|z)?sh|pypy3?|ruby|perl|lua|php");
    private static final Pattern COMPILER = Pattern.compile("cc|gcc|[cg]\\+\\+|clang(\\+\\+)?|make");
    private static final Pattern INTERPRETER_OPTION =
            Pattern.compile("-[uOBE]+|-X\\w[\\w:+=-]+|-D[\\w.]+=[\\w.]*|-ea|--[\\w-]+(=\\w+)?");
    private static final Pattern ENDS_ARGUMENTS =
            Pattern.compile("[#(<\\[>].*|//.*|-+|\\d>.*|(?i:or|and|to|for|in|from|with)");
    private static final Pattern PROGRAM_FILE =
            Pattern.compile("(?i).*\\.(py[wz]?|java|jar|class|[cm]?js|sh|exe|out)|" + NativePrograms.SOURCE);
    private static final int MOST_WORDS_IN_A_PATH = 6;

    private final Tree tree;
    private final Languages languages;
    private final boolean isExact;
    private String folder;
    private List<List<String>> compilerSteps = List.of();

    /**
     * @param folder where the commands start from, as {@link Tree#folderOf} gives it
     * @param isExact whether all the words after a program are sure to be its arguments, and not prose
     */
    WrittenCommand(Tree tree, Languages languages, String folder, boolean isExact) {
        this.isExact = isExact;
        this.tree = tree;
        this.languages = languages;
        this.folder = folder;
    }

    static boolean beginsLikeOne(String text) {
        String first = text.strip().split(" ", 2)[0];
        return TOOL.matcher(toolName(first)).matches() || first.equals("cd") || first.startsWith("./");
    }

    /**
     * The recipes for a phrase, or none if it runs nothing that is there. A {@code cd} or a compiler's command is
     * remembered for the phrases after it.
     */
    List<Recipe> recipesFor(List<String> phrase) {
        List<String> words = phrase.stream()
                .dropWhile(word -> word.matches("[$>*#-]|\\d+[.)]"))
                .toList();
        for (int at = 0; at < words.size(); at++) {
            String tool = toolName(words.get(at));
            List<String> rest = words.subList(at + 1, words.size());
            boolean isFirst = at == 0 || words.get(at - 1).endsWith(":");
            if (isFirst && tool.equals("cd") && !rest.isEmpty()) {
                folder += String.join(" ", rest).replaceFirst("/*$", "/");
                return List.of();
            }
            if (isFirst && (tool.equals("javac") || COMPILER.matcher(tool).matches())) {
                boolean isOwnLine = !tool.equals("javac") && !tool.equals("make");
                compilerSteps = isOwnLine ? List.of(words.subList(at, words.size())) : compilerSteps;
                return List.of();
            }
            List<Recipe> recipes = TOOL.matcher(tool).matches() ? under(tool, rest) : List.of();
            if (recipes.isEmpty() && (isFirst || words.get(at).startsWith("./"))) {
                recipes = direct(words.subList(at, words.size()));
            }
            if (!recipes.isEmpty()) {
                return recipes;
            }
        }
        return List.of();
    }

    /** The programs whose files a phrase only mentions. */
    List<String> mentionedIn(List<String> phrase) {
        return phrase.stream().flatMap(word -> file(word).stream()).toList();
    }

    private List<Recipe> under(String tool, List<String> words) {
        if (tool.equals("npm")) {
            return languages.javaScript().declaredEntry().filter(unused -> words.contains("start")).stream()
                    .flatMap(entry -> languages.javaScript().recipesFor(entry, List.of()).stream())
                    .toList();
        }
        List<String> options = new ArrayList<>();
        String classPath = "";
        int at = 0;
        for (; at < words.size() && words.get(at).startsWith("-"); at++) {
            String word = words.get(at);
            if (word.matches("-cp|-classpath|--class-path") && at + 1 < words.size()) {
                classPath = words.get(++at);
            } else if (INTERPRETER_OPTION.matcher(word).matches()) {
                options.add(word);
            }
        }
        List<String> rest = words.subList(at, words.size());
        boolean isModule = words.subList(0, at).contains("-m");
        for (int length = 1; length <= Math.min(rest.size(), MOST_WORDS_IN_A_PATH); length++) {
            String written = withoutPunctuation(String.join(" ", rest.subList(0, length)));
            List<Recipe> recipes = entry(tool, written, isModule).stream()
                    .flatMap(entry -> recipesOf(tool, entry, options).stream())
                    .toList();
            if (recipes.isEmpty() && tool.equals("java") && length == 1) {
                recipes = inJar(classPath, options, written);
            }
            if (!recipes.isEmpty()) {
                return passing(recipes, rest.subList(length, rest.size()));
            }
        }
        return List.of();
    }

    private Optional<String> entry(String tool, String written, boolean isModule) {
        if (PYTHON.matcher(tool).matches()) {
            String path = isModule ? written.replace('.', '/') : written;
            return Stream.of("", ".py", "/__main__.py")
                    .flatMap(ending -> file(path + ending).stream())
                    .filter(file -> file.toLowerCase(Locale.ROOT).matches(".*\\.py[wz]?"))
                    .filter(file ->
                            !file.endsWith("__main__.py") || file.contains(Tree.lastName(path)) || path.isEmpty())
                    .findFirst();
        }
        if (tool.equals("java")) {
            return file(written)
                    .filter(file -> file.matches("(?i).*\\.(jar|java)"))
                    .or(() -> languages.java().entryOf(written));
        }
        return file(written).or(() -> tool.startsWith("node") ? file(written + ".js") : Optional.empty());
    }

    private List<Recipe> recipesOf(String tool, String entry, List<String> options) {
        if (PYTHON.matcher(tool).matches() || tool.equals("java") || tool.startsWith("node")) {
            return languages.recipesFor(entry, options);
        }
        String interpreter = tool.equals("zsh") ? "bash" : tool;
        return languages.asWritten(
                Words.fromEitherFolder(tree, entry, file -> List.of(interpreter, Tree.asArgument(file))));
    }

    private List<Recipe> inJar(String classPath, List<String> options, String mainClass) {
        String jars = Stream.of(classPath.split("[:;]", -1))
                .flatMap(entry -> file(entry).stream())
                .collect(Collectors.joining(File.pathSeparator));
        return jars.isEmpty()
                ? List.of()
                : List.of(Recipe.running(
                        JavaPrograms.NAME,
                        List.of(Words.of(List.of("java"), options, List.of("-cp", jars, mainClass)))));
    }

    /** A file with no interpreter before it. An executable is not there until it is built. */
    private List<Recipe> direct(List<String> words) {
        for (int length = 1; length <= Math.min(words.size(), MOST_WORDS_IN_A_PATH); length++) {
            String written = withoutPunctuation(String.join(" ", words.subList(0, length)));
            List<String> arguments = words.subList(length, words.size());
            boolean isExecutable = written.startsWith("./") || written.matches("(?i).*\\.(exe|out)");
            boolean isProse = !arguments.isEmpty() && !arguments.get(0).matches("[-(#].*|\\d+");
            if (!isExecutable && (isProse || !PROGRAM_FILE.matcher(written).matches())) {
                continue;
            }
            List<Recipe> recipes = file(written)
                    .map(entry -> languages.recipesFor(entry, List.of()))
                    .orElse(List.of());
            if (recipes.isEmpty() && isExecutable) {
                recipes = languages.compiledTo(Tree.stem(written), compilerSteps);
            }
            if (!recipes.isEmpty()) {
                return passing(recipes, arguments);
            }
        }
        return List.of();
    }

    private Optional<String> file(String written) {
        return tree.meantBy(folder + withoutPunctuation(written));
    }

    private List<Recipe> passing(List<Recipe> recipes, List<String> words) {
        List<String> arguments = words.stream()
                .takeWhile(word -> isExact || !ENDS_ARGUMENTS.matcher(word).matches())
                .toList();
        List<List<String>> choices = isExact ? List.of(arguments) : List.of(arguments, List.of());
        return recipes.stream().map(recipe -> recipe.passingAnyOf(choices)).toList();
    }

    private static String withoutPunctuation(String word) {
        return word.replaceAll("^[(\"']+|[.,:!)\"']+$", "");
    }

    private static String toolName(String word) {
        return Tree.lastName(word)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^[(\"']", "")
                .replaceFirst("\\.exe$", "");
    }
}
