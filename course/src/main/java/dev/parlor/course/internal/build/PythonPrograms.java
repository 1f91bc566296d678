package dev.parlor.course.internal.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Python scripts and packages. */
final class PythonPrograms implements Language {
    static final String NAME = "Python";

    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \t]*+(?:from|import) ([^\n#]*+)");
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^[ \t]*+from \\.");

    private final Tree tree;

    PythonPrograms(Tree tree) {
        this.tree = tree;
    }

    @Override
    public List<String> entries() {
        List<String> files = tree.named("(?!__init__|setup\\.py).*\\.py[wz]?");
        Set<String> imported = files.stream()
                .filter(file -> !PlayerGuess.isTest(file))
                .flatMap(file -> importsOf(file).filter(name -> !name.equals(Tree.stem(file))))
                .collect(Collectors.toSet());
        List<String> scripts = files.stream()
                .filter(file ->
                        !imported.contains(Tree.stem(file)) || tree.text(file).contains("__main__"))
                .toList();
        return PlayerGuess.ranked(tree, scripts.isEmpty() ? files : scripts);
    }

    @Override
    public List<Recipe> recipesFor(String entry, List<String> options) {
        List<String> python = Words.of(List.of(Words.PYTHON), options);
        List<List<String>> asScript =
                Words.fromEitherFolder(tree, entry, file -> Words.of(python, List.of(Tree.asArgument(file))));
        List<List<String>> commands = new ArrayList<>(asScript);
        String module = entry.replaceFirst("(/__main__)?\\.py$", "").replace('/', '.');
        List<String> folders = List.of(Tree.folderOf(entry).split("/", 0));
        boolean isInPackage = Tree.depth(entry) > 0
                && (RELATIVE_IMPORT.matcher(tree.text(entry)).find()
                        || importsOf(entry).anyMatch(folders::contains));
        if (isInPackage) {
            // The package is the outermost folder that it imports by name, or else the one that it lies in.
            int start = IntStream.range(0, folders.size())
                    .filter(at -> importsOf(entry).anyMatch(folders.get(at)::equals))
                    .findFirst()
                    .orElse(0);
            String root = String.join("/", folders.subList(0, start));
            List<String> run = Words.of(python, List.of("-m", module.substring(start == 0 ? 0 : root.length() + 1)));
            commands.add(0, start == 0 ? run : Words.of(List.of("env", "PYTHONPATH=" + root), run));
        }
        Recipe plain = Recipe.running(NAME, commands);
        // The Makefile may build a library that the script loads.
        List<List<String>> make = new NativePrograms(tree).makeSteps();
        return make.isEmpty() || !tree.text(entry).matches("(?s).*(ctypes|cffi|subprocess).*")
                ? List.of(plain)
                : List.of(plain.after(make), plain);
    }

    private Stream<String> importsOf(String file) {
        return IMPORT.matcher(tree.text(file))
                .results()
                .flatMap(line -> Stream.of(line.group(1).split("\\W+", 0)));
    }
}
