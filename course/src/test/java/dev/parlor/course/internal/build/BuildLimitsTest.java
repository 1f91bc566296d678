package dev.parlor.course.internal.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parlor.referee.internal.Sandbox;
import dev.parlor.runner.internal.Confinement;
import dev.parlor.runner.internal.Launcher;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildLimitsTest extends Submissions {
    @BeforeEach
    void handInAPlayer() throws IOException {
        handIn("player.py", starter("player.py"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ln -s ../other peek                     | "peek" is a link or a special file
            mkfifo pipe                             | "pipe" is a link or a special file
            truncate -s 65M big                     | it is too large
            touch $(seq 2000)                       | it is too large
            truncate -s 200M a b c; sleep 100       | its build writes far more
            mkdir -p $(printf 'folder/%.0s' $(seq 700)) | is too long
            """)
    void whatABuildLeavesIsChecked(String build, String problem) throws Exception {
        assertThat(problem(new Commands(build, null))).contains(problem);
    }

    @Test
    void aBuildIsEndedAtTheTimeLimit() throws Exception {
        buildTimeout = Duration.ofMillis(300);

        assertThat(problem(new Commands("sleep 100", null))).isEqualTo("its build takes longer than 0.3 s");
    }

    @Test
    void theLogKeepsItsStartAndCannotSteerATerminal() throws Exception {
        Build build = ready(new Commands("printf 'first\\033[2J\\n'; seq 100000", null));

        assertThat(build.log()).contains("\nfirst\\x1b[2J\n1\n").hasSizeLessThanOrEqualTo(32 * 1024);
    }

    @Test
    void aConfinedBuildHasItsOwnFolderAndNothingElse() throws Exception {
        confine();
        Path secret = write("built/other/player.py", "secret");

        String build = "! test -e " + secret + " && ! touch /new && umask 077 && touch own";

        assertThat(build(GAME, new Commands(build, null)).problem()).isEmpty();

        assertThat(Files.getPosixFilePermissions(target().resolve("own"))).contains(PosixFilePermission.OTHERS_READ);
    }

    @Test
    void aProgramThatDependsOnWhereItWasBuiltIsBrokenAtOnce() throws Exception {
        assertThat(problem(new Commands("echo python3 $PWD/player.py > run.sh", "sh run.sh")))
                .contains("No such file");
    }

    @Test
    void anInterruptIsNotTheTeamsFailure() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> build(GAME, new Commands("sleep 100", null))).isInstanceOf(InterruptedException.class);
        assertThat(target()).doesNotExist();
    }

    @Test
    void withoutNamespacesATeamIsBuiltAndTriedAsASpareUser() throws Exception {
        Needs.program("setpriv");
        assumeTrue("root".equals(System.getProperty("user.name")), "needs root");
        UntrustedFolders.permit(course, "rwxr-xr-x");
        launcher = new Launcher(false, Set.of(), Confinement.withoutNamespaces(Sandbox.Limits.DEFAULT, course));
        handIn("Player.java", starter("Player.java"));

        ready(new Commands("test $(id -u) != 0 && javac Player.java", "test $(id -u) != 0 && java Player"));
    }
}
