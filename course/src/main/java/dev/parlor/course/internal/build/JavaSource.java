package dev.parlor.course.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a Java file declares, as far as can be seen without compiling it.
 *
 * @param packagePrefix its package with a dot after it, or nothing
 * @param types the names of its top-level types
 * @param words every name that it uses
 */
record JavaSource(
        String file,
        String packagePrefix,
        List<String> types,
        Optional<String> publicType,
        Set<String> words,
        boolean hasMain) {
    private static final String NAME = "([\\p{L}\\d_$]++)";
    private static final String TYPE = "(?:class|interface|enum|record)\\s++" + NAME;
    private static final Pattern ANY_TYPE = Pattern.compile("\\b" + TYPE);
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("\\bpublic\\s++(?:(?:final|abstract|sealed|strictfp)\\s++)*+" + TYPE);
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s++([\\p{L}\\d_$.]++)");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s++main\\s*+\\(");

    static List<JavaSource> allIn(Tree tree) {
        return tree.named("(?!module-info|package-info).*\\.java").stream()
                .map(file -> of(file, new String(tree.text(file).getBytes(StandardCharsets.ISO_8859_1), UTF_8)))
                .toList();
    }

    private static JavaSource of(String file, String text) {
        String code = SourceText.withoutCommentsAndLiterals(text);
        String top = SourceText.topLevel(code);
        return new JavaSource(
                file,
                namesIn(top, PACKAGE).findFirst().map(name -> name + ".").orElse(""),
                namesIn(top, ANY_TYPE).toList(),
                namesIn(top, PUBLIC_TYPE).findFirst(),
                namesIn(code, Pattern.compile(NAME)).collect(Collectors.toSet()),
                MAIN.matcher(code).find());
    }

    /** The name that javac insists on. */
    String properFile() {
        return Tree.folderOf(file) + publicType.orElse(Tree.stem(file)) + ".java";
    }

    boolean declares(String className) {
        return types.stream()
                .anyMatch(type -> className.replaceFirst("\\$.*", "").equals(packagePrefix + type));
    }

    private static Stream<String> namesIn(String code, Pattern pattern) {
        return pattern.matcher(code).results().map(found -> found.group(1));
    }
}
