package dev.parlor.course.internal.build;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Programs for Node. */
final class JavaScriptPrograms implements Language {
    static final String NAME = "JavaScript";

    private static final Pattern IMPORTED = Pattern.compile("(?:require\\(|from|import)\\s*+['\"](\\.[^'\"\n]*+)['\"]");
    private static final List<Pattern> DECLARED = List.of(
            Pattern.compile("\"start\"\\s*:\\s*\"node(?:js)? +(?:-\\S++ +)*+([^\\s\"]++)"),
            Pattern.compile("\"main\"\\s*:\\s*\"([^\"]++)\""));

    private final Tree tree;

    JavaScriptPrograms(Tree tree) {
        this.tree = tree;
    }

    /** The file that a package.json gives as its start script, or else as its main file. */
    Optional<String> declaredEntry() {
        return tree.named("package\\.json").stream()
                .flatMap(manifest -> DECLARED.stream()
                        .flatMap(key -> key.matcher(tree.text(manifest)).results())
                        .map(found -> Tree.folderOf(manifest) + found.group(1)))
                .flatMap(name -> tree.meantBy(name).or(() -> tree.meantBy(name + ".js")).stream())
                .findFirst();
    }

    @Override
    public List<String> entries() {
        List<String> files = tree.named("(?!.*\\.(config|min)\\.).*\\.[cm]?js");
        Set<String> imported = files.stream()
                .filter(file -> !PlayerGuess.isTest(file))
                .flatMap(file -> IMPORTED.matcher(tree.text(file)).results())
                .map(found -> Tree.stem(found.group(1)))
                .collect(Collectors.toSet());
        List<String> scripts = files.stream()
                .filter(file -> !imported.contains(Tree.stem(file)) || PlayerGuess.readsInput(tree.text(file)))
                .toList();
        return Stream.concat(
                        declaredEntry().stream(),
                        PlayerGuess.ranked(tree, scripts.isEmpty() ? files : scripts).stream())
                .distinct()
                .toList();
    }

    @Override
    public List<Recipe> recipesFor(String entry, List<String> options) {
        return List.of(Recipe.running(
                NAME,
                Words.fromEitherFolder(
                        tree, entry, file -> Words.of(List.of("node"), options, List.of(Tree.asArgument(file))))));
    }
}
