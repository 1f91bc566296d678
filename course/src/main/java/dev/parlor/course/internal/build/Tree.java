package dev.parlor.course.internal.build;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files in a team's folder that may matter to a build. They are named from that folder, with forward slashes. */
final class Tree {
    private static final int MOST_BYTES_READ = 256 * 1024;
    private static final Pattern CLUTTER = Pattern.compile(
            "(^|/)(\\.[^/]*|__MACOSX|__pycache__|node_modules|site-packages|CMakeFiles|(gradle|maven)-wrapper\\.jar)(/|$)");
    private static final Pattern DOCUMENT = Pattern.compile(
            "(?i)(.*/)?(readme[^/]*|licen[cs]e[^/]*|(run|requirements)(\\.txt)+|[^/]*\\.(pdf|docx?|odt|rtf|md|pptx?))");
    private static final Pattern CODE =
            Pattern.compile("(?is).*\\.(py|java|class|jar|[cm]?js|c|cc|cpp|cxx|h|hh|hpp|sh)|(.*/)?parlor\\.toml");

    private final Path folder;
    private final List<String> names;
    private final Map<String, String> texts = new HashMap<>();

    Tree(Path folder) throws IOException {
        this.folder = folder;
        try (Stream<Path> files = Files.walk(folder)) {
            names = files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(CLUTTER.asPredicate().negate())
                    .sorted(Comparator.comparingInt(Tree::depth).thenComparing(Comparator.naturalOrder()))
                    .toList();
        }
    }

    /** Those nearest the top come first. */
    List<String> names() {
        return names;
    }

    /** The files whose last name matches, in any case. */
    List<String> named(String pattern) {
        Pattern wanted = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
        return names.stream()
                .filter(name -> wanted.matcher(lastName(name)).matches())
                .toList();
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    /** The start of a file, with a character for each byte: good for finding keywords and magic numbers. */
    String text(String name) {
        return texts.computeIfAbsent(name, unused -> {
            try (InputStream in = Files.newInputStream(path(name))) {
                return new String(in.readNBytes(MOST_BYTES_READ), StandardCharsets.ISO_8859_1);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The file that somebody meant by a path from their own machine: the one whose path ends most like it. */
    Optional<String> meantBy(String written) {
        List<String> wanted = partsFromLast(written);
        ToIntFunction<String> likeness = name -> {
            List<String> parts = partsFromLast(name);
            int mismatch = Arrays.mismatch(parts.toArray(), wanted.toArray());
            return mismatch < 0 ? parts.size() : mismatch;
        };
        return names.contains(written)
                ? Optional.of(written)
                : names.stream()
                        .filter(name -> likeness.applyAsInt(name) > 0)
                        .min(Comparator.comparingInt(name -> -likeness.applyAsInt(name)));
    }

    /** The files that a program might open by a relative path. */
    List<String> data() {
        return names.stream()
                .filter(name -> !isDocument(name) && !CODE.matcher(name).matches())
                .toList();
    }

    static boolean isDocument(String name) {
        return DOCUMENT.matcher(name).matches();
    }

    static String lastName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    static String stem(String name) {
        return lastName(name).replaceFirst("\\.[^.]*$", "");
    }

    /** The folder of a file, ending in a slash; or nothing, at the top. */
    static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    static int depth(String name) {
        return (int) name.chars().filter(letter -> letter == '/').count();
    }

    /** The name in a form that no tool takes for an option. */
    static String asArgument(String name) {
        return name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    }

    private static List<String> partsFromLast(String path) {
        List<String> parts = new ArrayList<>(List.of(Normalizer.normalize(path, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .split("/", -1)));
        parts.removeIf(part -> part.equals("."));
        Collections.reverse(parts);
        return parts;
    }
}
