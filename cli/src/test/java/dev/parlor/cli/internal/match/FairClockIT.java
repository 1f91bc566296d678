package dev.parlor.cli.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.internal.JsonObject;
import dev.parlor.referee.internal.Cores;
import dev.parlor.sample.Eventually;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clock and the cores, with the packaged Parlor as a process that can be paused and killed. */
class FairClockIT {
    private static final String SPIN = "while :; do :; done";

    @TempDir
    Path folder;

    @BeforeEach
    void needLinux() {
        Needs.program("taskset");
    }

    @Test
    void aMoveThatWasWrittenInTimeCountsThoughParlorWasPausedUntilJustAfterTheLimit() throws Exception {
        Files.writeString(
                folder.resolve("p.sh"),
                "read -r _; echo b2; read -r other; kill -STOP $PPID; [ $other = a1 ] && echo a2 || echo a1;"
                        + " sleep 2.1; kill -CONT $PPID");

        JsonObject game = Launched.in(
                        folder,
                        Launched.jar(
                                "match",
                                "tictactoe",
                                "sh p.sh",
                                "@random",
                                "--order",
                                "given",
                                "-t",
                                2,
                                "--grace",
                                0,
                                "--json"))
                .finish()
                .json();

        assertThat(game.number("moves")).isEqualTo(4);
        assertThat(game.text("reason")).isEqualTo("crash");
    }

    @ParameterizedTest
    @CsvSource({"TERM, false", "KILL, false", "KILL, true"})
    void aPausedProgramDoesNotOutliveParlor(String signal, boolean isConfined) throws Exception {
        Needs.program("bwrap");
        String name = folder.getFileName() + "-hog.sh";
        Files.writeString(folder.resolve(name), "env -i sh -c '" + SPIN + "' " + name + " & " + SPIN);
        List<String> command = new ArrayList<>(
                List.of("taskset", "-c", Cores.ofMachine().ids().get(0).toString()));
        command.addAll(Launched.jar("match", "tictactoe", "sleep 600", "sh " + name, "--order", "given", "-t", 600));
        command.addAll(isConfined ? List.of("--confine") : List.of());
        Launched parlor = Launched.in(folder, command);
        List<ProcessHandle> hogs = new ArrayList<>();
        Eventually.until("both spinners are paused", () -> {
            hogs.clear();
            parlor.process()
                    .descendants()
                    .filter(process -> isPausedShell(process, name))
                    .forEach(hogs::add);
            return hogs.size() == 2;
        });

        new ProcessBuilder(
                        "sh", "-c", "kill -" + signal + " " + parlor.process().pid())
                .start()
                .waitFor();

        for (ProcessHandle hog : hogs) {
            Eventually.ends(hog.pid());
        }
    }

    @Test
    void moreGamesAtOnceThanCoresNeedTheOptionToShareThem() throws IOException {
        Path file =
                Files.writeString(folder.resolve("t.toml"), "game = 'tictactoe'\n[agents]\na = 'false'\nb = '@random'");
        int cores = Cores.ofMachine().ids().size();

        assertThat(Cli.in(folder).run("tournament", file, "-j", cores + 1).err())
                .contains("at a time, not " + (cores + 1), "--share-cores");
        assertThat(Cli.in(folder)
                        .run("tournament", file, "-j", cores + 1, "--share-cores", "--fresh")
                        .err())
                .contains((cores + 1) + " at a time on this machine");
    }

    private static boolean isPausedShell(ProcessHandle process, String name) {
        try {
            Path entry = Path.of("/proc/" + process.pid());
            return Files.readString(entry.resolve("cmdline")).contains(name)
                    && Files.readString(entry.resolve("status")).matches("(?s)Name:\tsh\n.*State:\tT.*");
        } catch (IOException gone) {
            return false;
        }
    }
}
