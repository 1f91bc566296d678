package dev.parlor.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the packaged program's output when a shell sends it elsewhere. */
@EnabledOnOs(OS.LINUX)
class OutputIT {
    @TempDir
    Path folder;

    @BeforeEach
    void playATournament() throws IOException {
        Path file = Files.writeString(
                folder.resolve("t.toml"), "game = 'tictactoe'\n[agents]\na = '@random'\nb = '@random'");
        assertThat(Cli.in(folder.resolve("home")).run("tournament", file).status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standings --json", "standings --games", "morris moves start", "--help"})
    void outputThatCannotBeWrittenIsAFailure(String command) throws Exception {
        Cli.Outcome outcome = shell("\"$@\" " + command + " > /dev/full");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err().lines()).containsExactly("parlor: cannot write the output: No space left on device");
    }

    @Test
    void aClosedPipeIsNoFailure() throws Exception {
        Cli.Outcome outcome = shell("{ \"$@\" standings --csv /dev/stdout; echo status $? >&2; } | true");

        assertThat(outcome.err().lines()).containsExactly("status 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"| cat", "> all.txt; cat all.txt"})
    void aReportToStandardOutputFollowsWhatWasPrinted(String redirection) throws Exception {
        assertThat(shell("\"$@\" standings --csv /dev/stdout " + redirection).out())
                .containsSubsequence("Name", "Points", "rank,name,points");
    }

    /** Runs a script in which {@code "$@"} is Parlor. */
    private Cli.Outcome shell(String script) throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        command.addAll(Launched.jar());
        return Launched.in(folder, Map.of("LC_ALL", "C.UTF-8"), command).finish();
    }
}
