package dev.parlor.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An exit before the first move is the machine's fault only if the program could never have moved here. */
@Timeout(180)
class HostFaultTest {
    @TempDir
    Path base;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ruby0.1 bot.rb",
                "#!/bin/sh\n# Our player\nset -e\ncd \"$(dirname \"$0\")\"\necho starting >&2\nexec ruby0.1 bot.rb \"$@\"",
                "./lost"
            })
    void aWrapperAroundAMissingInterpreterIsNotTheProgramsLoss(String script) throws IOException {
        write("ant/run.sh", script);
        write("ant/lost", "#!/usr/bin/env ruby0.1");

        assertThatThrownBy(() -> play("sh run.sh", false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("\"ruby0.1\" itself does not run");
    }

    @Test
    void aFirstLineThatLeadsToADeadShimIsNotTheProgramsLoss() throws IOException {
        write("env/bin/python3", "#!/bin/sh\necho 'manager: no version is set' >&2; exit 127");
        write("ant/bot", "#!/usr/bin/env python3");

        assertThatThrownBy(() -> play("./bot", false)).hasMessageContaining("\"python3\" itself does not run");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo 'sh: 1: ruby0.1: not found' >&2; exit 127",
                "echo 'TOOL: not found' >&2; exit 127",
                "read seat; [ \"$seat\" = 'seat 1' ] && echo take 1; ruby0.1",
                "read seat; [ \"$seat\" = 'seat 1' ] && echo take 1 # >&2\nTOOL",
                "ruby0.1; ./sly",
                "X=$(./sly); ruby0.1",
                "./crlf"
            })
    void aProgramCannotHaveTheMachineBlamed(String script) throws IOException {
        Needs.program("bwrap");
        write("tools/hidden", "#!/bin/sh");
        write("ant/sly", "#!/bin/sh\ncat /dev/null; exit 127");
        write("ant/crlf", "#!/bin/sh\r\necho take 1\r");
        write("ant/run.sh", script.replace("TOOL", base.resolve("tools/hidden").toString()));

        assertThat(play("sh run.sh", true).forfeit(0).orElseThrow().detail()).startsWith("it exited with code 127.");
    }

    private PlayedGame play(String command, boolean isConfined) throws IOException {
        PlayerSpec ant = PlayerSpec.of("ant", command).in(base.resolve("ant"));
        Confinement confinement =
                isConfined ? new Confinement(Sandbox.Limits.DEFAULT, base, List.of(ant), List.of()) : null;
        Launcher launcher = new Launcher(false, Set.of(), confinement)
                .withEnvironment(Files.createDirectories(base.resolve("env")));
        return new Runner(launcher::programOf, Cores.SHARED)
                .play(RunnerTest.countdown(1, ant, PlayerSpec.of("house", "@random")));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(base.resolve(file).getParent());
        assertThat(Files.writeString(base.resolve(file), text + "\n").toFile().setExecutable(true, false))
                .isTrue();
    }
}
