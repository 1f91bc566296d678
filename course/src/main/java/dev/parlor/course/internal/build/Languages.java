package dev.parlor.course.internal.build;

import dev.parlor.runner.internal.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All the languages, as they are found in one submission. */
final class Languages {
    private final Tree tree;
    private final Launcher launcher;
    private final PythonPrograms python;
    private final JavaPrograms java;
    private final JavaScriptPrograms javaScript;
    private final NativePrograms compiled;

    Languages(Tree tree, Launcher launcher) {
        this.tree = tree;
        this.launcher = launcher;
        python = new PythonPrograms(tree);
        java = new JavaPrograms(
                tree,
                mavenRepository(launcher)
                                .filter(root ->
                                        Files.exists(root.resolve("org/apache/maven/plugins/maven-compiler-plugin")))
                                .isPresent()
                        && launcher.offers("mvn"));
        javaScript = new JavaScriptPrograms(tree);
        compiled = new NativePrograms(tree, launcher.environmentFolder());
    }

    static Optional<Path> mavenRepository(Launcher launcher) {
        return launcher.environmentFolder().map(folder -> folder.resolve("repository"));
    }

    Languages in(Tree other) {
        return new Languages(other, launcher);
    }

    JavaPrograms java() {
        return java;
    }

    JavaScriptPrograms javaScript() {
        return javaScript;
    }

    /** The files at which programs start, in all languages, the likeliest player first. */
    List<String> entries() {
        List<Deque<String>> queues = all().<Deque<String>>map(language -> new ArrayDeque<>(language.entries()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<String> merged = new ArrayList<>();
        queues.removeIf(Deque::isEmpty);
        // Each language keeps its own order.
        while (!queues.isEmpty()) {
            merged.add(Collections.max(
                            queues,
                            Comparator.comparingInt(
                                    queue -> PlayerGuess.of(queue.element(), tree.text(queue.element()))))
                    .remove());
            queues.removeIf(Deque::isEmpty);
        }
        return Words.of(merged, PlayerGuess.ranked(tree, tree.named("(run|start|play(er)?|bot)\\.sh")));
    }

    /** The recipes for the program that starts at a file, by the kind of that file. */
    List<Recipe> recipesFor(String entry, List<String> options) {
        String name = entry.toLowerCase(Locale.ROOT);
        if (name.matches("(?s).*\\.py[wz]?")) {
            return python.recipesFor(entry, options);
        }
        if (name.matches("(?s).*\\.(java|jar|class)")) {
            return java.recipesFor(entry, options);
        }
        if (name.matches("(?s).*\\.[cm]?js")) {
            return javaScript.recipesFor(entry, options);
        }
        if (name.matches(NativePrograms.SOURCE)
                || (NativePrograms.isExecutable(tree, entry) && !NativePrograms.isForeign(tree, entry))) {
            return compiled.recipesFor(entry, options);
        }
        if (tree.text(entry).startsWith("#!")) {
            return asWritten(Words.fromEitherFolder(tree, entry, file -> List.of("./" + file)));
        }
        return name.endsWith(".sh")
                ? asWritten(Words.fromEitherFolder(tree, entry, file -> List.of("bash", Tree.asArgument(file))))
                : List.of();
    }

    /** The recipes for an executable of this name, which the team's own compiler command may make. */
    List<Recipe> compiledTo(String stem, List<List<String>> compilerSteps) {
        List<String> mains = PlayerGuess.ranked(tree, compiled.mains());
        List<Recipe> recipes = new ArrayList<>();
        if (!mains.isEmpty() && !compilerSteps.isEmpty()) {
            List<List<String>> steps = compilerSteps.stream()
                    .map(step -> Words.shell(String.join(" ", step)))
                    .toList();
            recipes.add(compiled.builtBy(steps, stem).dispensable());
        }
        if (!mains.isEmpty() && !compiled.makeSteps().isEmpty()) {
            recipes.add(compiled.builtBy(compiled.makeSteps(), stem));
        }
        List<String> named = mains.stream()
                .filter(main -> Tree.stem(main).equalsIgnoreCase(stem)
                        || compilerSteps.stream().anyMatch(step -> step.contains(Tree.lastName(main))))
                .toList();
        (named.isEmpty() ? mains : named).forEach(main -> recipes.addAll(compiled.recipesFor(main, List.of())));
        return recipes;
    }

    /** Commands whose workings are not known. Any sources are first compiled where such a command would look. */
    List<Recipe> asWritten(List<List<String>> commands) {
        Recipe plain = Recipe.running(nameOfMain(), commands);
        List<List<String>> steps = Stream.concat(java.stepsInPlace().stream(), compiled.makeSteps().stream())
                .toList();
        return steps.isEmpty() ? List.of(plain) : List.of(plain.after(steps), plain);
    }

    /** The ways to run what is in the folder, with no compiler. */
    List<Recipe> asBuilt() {
        return Stream.of(compiled, java, python, javaScript)
                .flatMap(language -> language.asBuilt().stream())
                .toList();
    }

    /** The language that the submission is mainly in, or nothing if that is not known. */
    String nameOfMain() {
        return all().flatMap(language -> language.entries().stream()
                        .limit(1)
                        .flatMap(entry -> language.recipesFor(entry, List.of()).stream()))
                .map(Recipe::language)
                .findFirst()
                .orElse("");
    }

    private Stream<Language> all() {
        return Stream.of(python, java, compiled, javaScript);
    }
}
