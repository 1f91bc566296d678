package dev.parlor.course.internal.build;

import dev.parlor.internal.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies the libraries that a pom asks for into the team's folder, since a stored command cannot name the repository. */
final class MavenLibraries {
    static final String FOLDER = "parlor-libraries/";

    private static final int MOST_LIBRARIES = 100;
    private static final Pattern NOT_FOR_RUNNING = Pattern.compile(
            "(?s)<!--.*?(?:-->|\\z)|<(dependencyManagement|build|profiles|reporting|exclusions)>.*?(?:</\\1>|\\z)");
    private static final Pattern DEPENDENCY = Pattern.compile("(?s)<dependency>(.*?)(?:</dependency>|\\z)");
    private static final Pattern COORDINATE = Pattern.compile("\\w[\\w.-]{0,100}");

    private MavenLibraries() {}

    /** Returns notes on what the repository lacks, or holds only in another version. */
    static List<String> copy(Tree tree, Optional<Path> repository) throws IOException {
        List<String> notes = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Deque<String> poms = new ArrayDeque<>(
                tree.named("pom\\.xml").stream().map(tree::text).toList());
        while (!poms.isEmpty()) {
            String pom = NOT_FOR_RUNNING.matcher(poms.remove()).replaceAll("");
            for (String dependency : DEPENDENCY
                    .matcher(pom)
                    .results()
                    .map(found -> found.group(1))
                    .toList()) {
                String group = element(dependency, "groupId");
                String artifact = element(dependency, "artifactId");
                if (!isNeeded(dependency) || seen.size() >= MOST_LIBRARIES || !seen.add(group + ":" + artifact)) {
                    continue;
                }
                String written = element(dependency, "version");
                String version = written.matches("\\$\\{.+}") ? element(pom, written.replaceAll("[${}]", "")) : written;
                Optional<Path> jar = repository.flatMap(
                        root -> jarOf(root.resolve(group.replace('.', '/')).resolve(artifact), artifact, version));
                if (jar.isEmpty()) {
                    notes.add("The environment lacks the Maven library " + group + ":" + artifact + ".");
                    continue;
                }
                String name = String.valueOf(jar.get().getFileName());
                if (!version.isEmpty() && !name.equals(artifact + "-" + version + ".jar")) {
                    notes.add(
                            "Took " + name + " for version " + Text.quote(version) + ", which the environment lacks.");
                }
                copyInto(tree, jar.get(), name);
                Path itsPom = jar.get().resolveSibling(name.replaceFirst("jar$", "pom"));
                poms.add(Files.exists(itsPom) ? Files.readString(itsPom, StandardCharsets.ISO_8859_1) : "");
            }
        }
        return notes;
    }

    private static void copyInto(Tree tree, Path jar, String name) throws IOException {
        Path copy = tree.path(FOLDER + name);
        if (!Files.isRegularFile(tree.path(FOLDER)) && !Files.exists(copy)) {
            Files.createDirectories(tree.path(FOLDER));
            Files.copy(jar, copy);
        }
    }

    private static boolean isNeeded(String dependency) {
        return element(dependency, "scope").matches("|compile|runtime")
                && !element(dependency, "optional").equals("true")
                && COORDINATE.matcher(element(dependency, "groupId")).matches()
                && COORDINATE.matcher(element(dependency, "artifactId")).matches();
    }

    /** The version that is wanted, or else the last one by name. */
    private static Optional<Path> jarOf(Path folder, String artifact, String wanted) {
        String[] versions = folder.toFile().list();
        return Stream.of(versions == null ? new String[0] : versions)
                .sorted(Comparator.comparing((String version) -> version.equals(wanted))
                        .thenComparing(Comparator.naturalOrder())
                        .reversed())
                .map(version -> folder.resolve(version).resolve(artifact + "-" + version + ".jar"))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static String element(String xml, String name) {
        Matcher found =
                Pattern.compile(Pattern.quote("<" + name + ">") + "([^<]*+)<").matcher(xml);
        return found.find() ? found.group(1).strip() : "";
    }
}
