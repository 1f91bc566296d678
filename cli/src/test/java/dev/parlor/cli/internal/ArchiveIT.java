package dev.parlor.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.sample.Needs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
    @TempDir
    Path folder;

    @Test
    void theArchiveRunsFromAFolderWithSpacesAndAccentsInItsPath() throws Exception {
        Needs.program("unzip");
        Path place = Files.createDirectories(folder.resolve("Zoë's programs"));
        String version = System.getProperty("parlor.version");
        Path zip = Launched.CHECKOUT.resolve("cli/target/parlor-" + version + ".zip");
        assertThat(Launched.in(place, List.of("unzip", "-q", zip.toString()))
                        .finish()
                        .status())
                .isZero();
        Path root = place.resolve("parlor-" + version);
        Files.writeString(place.resolve("été.toml"), "game = 'tricks'\n[agents]\n'Zoë' = '@greedy'\nbee = '@random'");

        Cli.Outcome outcome = Launched.in(
                        place,
                        Map.of("LC_ALL", "C"),
                        List.of(root.resolve("parlor").toString(), "tournament", "été.toml", "--quiet"))
                .finish();

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).startsWith("été: tricks, groups, 4 games").contains("Zoë");
        assertThat(root.resolve("parlor.cmd")).content().contains("\r\n");
        assertThat(root.resolve("lib/parlor-morris-player.jar")).isNotEmptyFile();
        assertThat(root.resolve("completion/parlor.bash")).content().contains("tournament", "--concurrency");
    }
}
