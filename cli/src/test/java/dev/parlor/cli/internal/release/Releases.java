package dev.parlor.cli.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The samples of what each release did. docs/contributing.md says how to add a release. */
final class Releases {
    static final Path SAMPLES = Path.of("src/test/resources/samples");
    static final Path HALF_PLAYED = SAMPLES.resolve("release-0.1.0/tournaments/half-played.db");

    private Releases() {}

    static List<Path> folders() throws IOException {
        List<Path> folders = list(SAMPLES, "release-.*");
        assertThat(folders).isNotEmpty();
        return folders;
    }

    static List<Path> list(Path folder, String namePattern) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(namePattern))
                    .sorted()
                    .toList();
        }
    }

    /** Fails if a line of any release's sample of this name is not among today's. */
    static void assertNothingIsLost(String sample, Collection<String> today) throws IOException {
        saveForNextRelease(sample, today.stream().distinct().sorted().toList());
        for (Path release : folders()) {
            List<String> released = Files.readAllLines(release.resolve(sample));
            assertThat(released).isNotEmpty();
            assertThat(released.stream().filter(line -> !today.contains(line)))
                    .as("the lines of %s that no longer hold", release.resolve(sample))
                    .isEmpty();
        }
    }

    static void saveForNextRelease(String sample, List<String> lines) throws IOException {
        Path file = Path.of("target/next-release", sample);
        Files.createDirectories(file.getParent());
        Files.writeString(file, String.join("\n", lines) + "\n");
    }
}
