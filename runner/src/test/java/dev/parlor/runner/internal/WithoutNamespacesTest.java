package dev.parlor.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class WithoutNamespacesTest {
    private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));
    private static final Sandbox.Limits LIMITS = new Sandbox.Limits(512, 48);

    @TempDir
    Path base;

    @Test
    void itIsRefusedToAllButRoot() {
        assumeTrue(!IS_ROOT, "needs a user other than root");

        assertThatThrownBy(() -> Confinement.withoutNamespaces(LIMITS, base))
                .hasMessageContaining("not running as root");
    }

    @Test
    void onlyWhatWorksInTheUntrustedFolderIsRestricted() throws IOException {
        String report = "echo $(id -u) $(ulimit -d) $HOME $(grep NoNewPrivs /proc/self/status) >&2";

        assertThat(stderrOf("untrusted/ant", report)).matches("60\\d{3} 524288 /tmp NoNewPrivs: 1");
        assertThat(stderrOf("teacher", report)).startsWith("0 ");
    }

    @Test
    void nothingOfAProgramSurvivesIt() throws Exception {
        String[] left = stderrOf("untrusted/ant", "env -i setsid sleep 100 <&- >&- 2>&- & echo $! $(mktemp) >&2")
                .split(" ", -1);

        Path commandLine = Path.of("/proc", left[0], "cmdline");
        while (Files.exists(Path.of(left[1]))) {
            Thread.sleep(20);
        }
        // A process that is dead, but that nobody has waited for, has no command line.
        assertThat(Files.exists(commandLine) ? Files.readString(commandLine) : "")
                .isEmpty();
    }

    private String stderrOf(String folder, String script) throws IOException {
        assumeTrue(IS_ROOT, "needs root");
        Needs.program("setpriv");
        Files.setPosixFilePermissions(base, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.writeString(Files.createDirectories(base.resolve(folder)).resolve("p.sh"), script);
        Launcher launcher =
                new Launcher(false, Set.of(), Confinement.withoutNamespaces(LIMITS, base.resolve("untrusted")));
        PlayerSpec program = PlayerSpec.of("ant", "sh p.sh").in(base.resolve(folder));
        return new Runner(launcher::programOf, Cores.SHARED)
                .play(RunnerTest.countdown(1, program, PlayerSpec.of("house", "@random")))
                .forfeit(0)
                .orElseThrow()
                .stderr();
    }
}
