package dev.parlor.cli.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An interpreter or a sandbox that does not work is the machine's fault, and costs no program a game. */
class InterpreterIT {
    @TempDir
    Path folder;

    @BeforeEach
    void handIn() throws IOException {
        Needs.program("bwrap");
        Needs.program("python3");
        Files.createDirectories(folder.resolve("ant"));
        Files.writeString(folder.resolve("ant/p.py"), "import sys; sys.exit('ran in Python')");
    }

    @Test
    void aVersionManagersShimLeadsToTheRealInterpreterUnderConfinement() throws Exception {
        script("manager/libexec/run", "exec /usr/bin/python3 \"$@\"");
        script("manager/shims/python3.99", "exec " + folder.resolve("manager/libexec/run") + " \"$@\"");

        assertThat(tournament("confine = true", "python3.99").out()).contains("ran in Python");
    }

    @Test
    void aShimThatCannotBeSeenThroughFailsTheCheck() throws Exception {
        script("manager/libexec/run", "exec /usr/bin/python3 \"$@\"");
        script("manager/shims/snake", "exec " + folder.resolve("manager/libexec/run") + " \"$@\"");

        assertThat(tournament("confine = true", "snake", "--check").refusal())
                .contains("ant: cannot start", "\"snake\" itself does not run under confinement");
    }

    @Test
    void aShimWithNoVersionBehindItStopsTheTournamentAndNobodyForfeits() throws Exception {
        script("manager/shims/snake", "echo 'manager: snake: command not found' >&2; exit 127");

        assertThat(tournament("", "snake").refusal()).contains("\"snake\" itself does not run. It said: manager:");
        assertThat(Cli.in(folder.resolve("home"))
                        .run("standings", "--json")
                        .json()
                        .number("games"))
                .isZero();
    }

    @Test
    void appArmorsRefusalIsExplained() throws Exception {
        script(
                "manager/shims/bwrap",
                "[ \"$1\" = --help ] && exit; echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");

        assertThat(tournament("confine = true", "python3", "--check").refusal())
                .contains("AppArmor", "Ubuntu 24.04", "kernel.apparmor_restrict_unprivileged_userns=0");
    }

    private Cli.Outcome tournament(String setting, String interpreter, String... flags) throws Exception {
        Files.writeString(
                folder.resolve("t.toml"),
                "game = 'tictactoe'\ntimeout = 60\n" + setting + "\n[agents]\nant = '" + interpreter
                        + " ant/p.py'\nbee = '@random'");
        List<String> command = new ArrayList<>(Launched.jar("tournament", "t.toml"));
        command.addAll(List.of(flags));
        return Launched.in(folder, Map.of("PATH", folder.resolve("manager/shims") + ":/usr/bin:/bin"), command)
                .finish();
    }

    private void script(String name, String body) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        assertThat(Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body + "\n")
                        .toFile()
                        .setExecutable(true, false))
                .isTrue();
    }
}
