package dev.parlor.course.internal.build;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Java sources, Maven projects, jars and loose classes. */
final class JavaPrograms implements Language {
    static final String NAME = "Java";

    /** A folder of Parlor's own, so that classes that were handed in never mix with those that it compiles. */
    private static final String CLASSES = "parlor-classes";

    /** The options with -J make the compiler itself start sooner. */
    private static final List<String> JAVAC = List.of(
            "javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-nowarn", "-proc:none");

    private final Tree tree;
    private final boolean canUseMaven;
    private final List<JavaSource> sources;

    JavaPrograms(Tree tree, boolean canUseMaven) {
        this.tree = tree;
        this.canUseMaven = canUseMaven;
        sources = JavaSource.allIn(tree);
    }

    @Override
    public List<String> entries() {
        List<String> mains = sources.stream()
                .filter(JavaSource::hasMain)
                .filter(source -> source.file().equals(source.properFile()))
                .map(JavaSource::file)
                .toList();
        // Beside sources, classes are left over from an earlier build, and may not be what the sources say.
        return Words.of(PlayerGuess.ranked(tree, mains), compiledEntries(mains.isEmpty()));
    }

    /** The source or class file that holds the class of this name, in any case, and with or without its package. */
    Optional<String> entryOf(String className) {
        String path = className.replaceFirst("\\.(java|class)$", "").replace('.', '/');
        return tree.meantBy(path + ".java")
                .or(() -> sources.stream()
                        .filter(source -> source.types().stream().anyMatch(Tree.lastName(path)::equalsIgnoreCase))
                        .map(JavaSource::file)
                        .findFirst())
                .or(() -> tree.meantBy(path + ".class"));
    }

    @Override
    public List<Recipe> recipesFor(String entry, List<String> options) {
        Optional<JavaSource> source =
                sources.stream().filter(each -> each.file().equals(entry)).findFirst();
        if (source.isPresent()) {
            return compiling(source.get(), options);
        }
        if (entry.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            return ClassFile.mainClassOfJar(tree.path(entry)).stream()
                    .map(main -> Recipe.running(NAME, List.of(java(options, List.of(entry), main))))
                    .toList();
        }
        return ClassFile.mainClass(tree.text(entry)).stream()
                .filter(main -> entry.endsWith(main.replace('.', '/') + ".class"))
                .map(main -> {
                    String root = entry.substring(0, entry.length() - (main + ".class").length());
                    return Recipe.running(
                            NAME,
                            List.of(java(options, List.of(root.isEmpty() ? "." : root.replaceFirst("/$", "")), main)));
                })
                .toList();
    }

    @Override
    public List<Recipe> asBuilt() {
        return compiledEntries(true).stream()
                .flatMap(entry -> recipesFor(entry, List.of()).stream())
                .toList();
    }

    /** The step that compiles the sources to where a plain {@code java Player} finds them. */
    List<List<String>> stepsInPlace() {
        return sources.stream().anyMatch(JavaSource::hasMain) ? List.of(javac(".", outsideTests())) : List.of();
    }

    private List<String> compiledEntries(boolean withClasses) {
        List<String> classes = tree.named(".*\\.class").stream()
                .filter(file ->
                        withClasses && ClassFile.mainClass(tree.text(file)).isPresent())
                .toList();
        List<String> jars = tree.named(".*\\.jar").stream()
                .filter(jar -> !jar.startsWith(MavenLibraries.FOLDER))
                .filter(jar -> ClassFile.mainClassOfJar(tree.path(jar)).isPresent())
                .toList();
        return Words.of(PlayerGuess.ranked(tree, classes), PlayerGuess.ranked(tree, jars));
    }

    private List<Recipe> compiling(JavaSource main, List<String> options) {
        List<Recipe> recipes = new ArrayList<>();
        Optional<String> pom = tree.named("pom\\.xml").stream()
                .filter(file -> main.file().startsWith(Tree.folderOf(file)))
                .reduce((outer, inner) -> inner);
        if (pom.isPresent() && canUseMaven) {
            List<String> maven = List.of(
                    "mvn",
                    "-B",
                    "-q",
                    "-o",
                    "-f",
                    Tree.asArgument(pom.get()),
                    // Otherwise Maven refuses, offline, what was fetched through a mirror.
                    "-Daether.enhancedLocalRepository.trackingFilename=none",
                    "compile");
            String classes = Tree.folderOf(pom.get()) + "target/classes";
            recipes.add(recipe(maven, classes, main, options).dispensable());
        }
        // All the sources, in case some are loaded by name. Failing that, a broken file that it does not use is no
        // harm.
        List<JavaSource> needed = neededBy(main);
        List<JavaSource> all = Stream.concat(outsideTests().stream(), needed.stream())
                .distinct()
                .toList();
        if (all.size() > needed.size()) {
            recipes.add(recipe(javac(CLASSES, all), CLASSES, main, options).dispensable());
        }
        recipes.add(recipe(javac(CLASSES, needed), CLASSES, main, options));
        return recipes;
    }

    private Recipe recipe(List<String> step, String classes, JavaSource main, List<String> options) {
        List<String> classPath = Stream.concat(
                        Stream.of(classes),
                        tree.data().stream()
                                .filter(file -> file.matches("(.*/)?resources/.*"))
                                .map(file -> file.substring(0, file.indexOf("resources/") + "resources".length()))
                                .distinct())
                .toList();
        return new Recipe(
                NAME,
                List.of(step),
                built -> built.named(".*\\.class").stream()
                        .filter(file -> file.startsWith(classes + "/"))
                        .flatMap(file -> ClassFile.mainClass(built.text(file)).stream())
                        .filter(main::declares)
                        .sorted(Comparator.comparing(name -> !name.endsWith(Tree.stem(main.file()))))
                        .map(name -> java(options, classPath, name))
                        .toList());
    }

    private List<JavaSource> outsideTests() {
        return sources.stream()
                .filter(source ->
                        !PlayerGuess.isTest(source.file()) && !source.words().contains("junit"))
                .filter(source -> source.file().equals(source.properFile()))
                .toList();
    }

    /** The sources whose types it names, and so on. Of two that declare one type, the nearer is taken. */
    private List<JavaSource> neededBy(JavaSource main) {
        List<JavaSource> nearestFirst = sources.stream()
                .sorted(Comparator.comparing(
                                (JavaSource source) -> !source.file().equals(source.properFile()))
                        .thenComparingInt(source -> -Arrays.mismatch(
                                source.file().toCharArray(), main.file().toCharArray())))
                .toList();
        List<JavaSource> needed = new ArrayList<>(List.of(main));
        Set<String> declared = new HashSet<>();
        main.types().forEach(type -> declared.add(main.packagePrefix() + type));
        for (int at = 0; at < needed.size(); at++) {
            Set<String> words = needed.get(at).words();
            for (JavaSource other : nearestFirst) {
                if (other.types().stream()
                        .anyMatch(type -> words.contains(type) && !declared.contains(other.packagePrefix() + type))) {
                    needed.add(other);
                    other.types().forEach(type -> declared.add(other.packagePrefix() + type));
                }
            }
        }
        return needed;
    }

    private List<String> javac(String classes, List<JavaSource> files) {
        return Words.of(
                JAVAC,
                List.of("-d", classes, "-cp", classPath(List.of(classes))),
                files.stream().map(source -> Tree.asArgument(source.file())).toList());
    }

    private List<String> java(List<String> options, List<String> first, String mainClass) {
        return Words.of(List.of("java"), options, List.of("-cp", classPath(first), mainClass));
    }

    private String classPath(List<String> first) {
        return Stream.concat(first.stream(), tree.named(".*\\.jar").stream())
                .distinct()
                .map(Tree::asArgument)
                .collect(Collectors.joining(File.pathSeparator));
    }
}
