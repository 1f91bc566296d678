package dev.parlor.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Confinement, tried on folders and a loopback listener of the test's own. */
@Timeout(180)
class ConfinementTest {
    private static final Sandbox.Limits LIMITS = new Sandbox.Limits(512, 48);
    private static final String WIN = "echo take 1";

    @TempDir
    Path base;

    @BeforeEach
    void layOutAClass() throws IOException {
        Needs.program("bwrap");
        Needs.program("prlimit");
        Needs.program("python3");
        write("bee/player.sh", WIN);
        write("grades.csv", "secret");
        write("records/game.jsonl", "secret");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            python3 | ant/p.py   | print('take 1')
            node    | ant/p.js   | console.log('take 1')
            java    | ant/P.java | class P { public static void main(String[] a) { System.out.println("take 1"); } }
            """)
    void interpretersRunInside(String interpreter, String file, String source) throws IOException {
        if (!interpreter.equals("java")) {
            Needs.program(interpreter);
        }
        write(file, source);

        assertThat(play(in(base, interpreter + " " + file)).forfeit(0)).isEmpty();
    }

    @Test
    void aCompiledProgramRunsInside() throws Exception {
        Needs.program("cc");
        write("ant/p.c", "#include <stdio.h>\nint main(void) { puts(\"take 1\"); }");
        assertThat(new ProcessBuilder("cc", "-o", "ant/p", "ant/p.c")
                        .directory(base.toFile())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(play(in(base, "ant/p")).forfeit(0)).isEmpty();
    }

    @Test
    void aProgramSeesItsOwnFolderAndNoOtherFiles() throws IOException {
        write("ant/data.txt", "mine");
        String look =
                "import os\nreport([os.path.exists(p) for p in ['ant/data.txt', 'bee/player.sh', 'grades.csv', 'records', '"
                        + System.getProperty("user.home") + "']])";

        assertThat(reportOf(look, true)).isEqualTo("[True, False, False, False, False]");
        assertThat(reportOf(look, false)).isEqualTo("[True, True, True, True, True]");
    }

    @Test
    void inASharedFolderAProgramSeesOnlyItsOwnFile() throws IOException {
        write("bee/other.sh", "test -e bee/player.sh || " + WIN);

        assertThat(play(in(base, "sh bee/other.sh")).forfeit(0)).isEmpty();
    }

    @Test
    void othersAndRecordsAreHiddenEvenInsideAFolderThatItIsGiven() throws IOException {
        write("all/peek.sh", "test -e ok && ! test -e rival/p.sh && ! test -s game.jsonl && ! touch rival/x && " + WIN);
        write("all/ok", "");
        write("all/game.jsonl", "secret");
        write("all/rival/p.sh", WIN);
        PlayerSpec peek = in(base.resolve("all"), "sh peek.sh");
        Confinement confinement = new Confinement(
                LIMITS, base, List.of(peek, in(base, "sh all/rival/p.sh")), List.of(base.resolve("all/game.jsonl")));

        assertThat(play(peek, confinement).forfeit(0)).isEmpty();
    }

    @Test
    void aRecordMayNotBeWrittenIntoAProgramsFolder() throws IOException {
        write("ant/p.sh", WIN);
        PlayerSpec program = in(base.resolve("ant"), "sh p.sh");
        Confinement confinement = new Confinement(LIMITS, base, List.of(program), List.of(base.resolve("ant/g.jsonl")));

        assertThatThrownBy(() -> play(program, confinement)).hasMessageEndingWith("which would lie in its own folder");
    }

    @Test
    void aLinkInASubmissionLeadsNowhere() throws IOException {
        write("ant/p.sh", "test -e ant/lib/player.sh || " + WIN);
        Files.createSymbolicLink(base.resolve("ant/lib"), base.resolve("bee"));

        assertThat(play(in(base, "sh ant/p.sh ant/lib")).forfeit(0)).isEmpty();
    }

    @Test
    void nothingIsWritableButAPrivateTemporaryFolder() throws IOException {
        String marker = "/tmp/" + base.getFileName() + ".left";
        String scribble = "report([works(lambda: open(p, 'w')) for p in ['ant/new', 'ant/p.py', '/new', '/dev/new', '"
                + marker + "']])";

        assertThat(reportOf(scribble, true)).isEqualTo("[False, False, False, False, True]");
        assertThat(Path.of(marker)).doesNotExist();
    }

    @Test
    void thereIsNoNetwork() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            String call = "import socket\nreport(works(lambda: socket.create_connection(('127.0.0.1', "
                    + listener.getLocalPort() + "), 30)))";

            assertThat(reportOf(call, true)).isEqualTo("False");
            assertThat(reportOf(call, false)).isEqualTo("True");
        }
    }

    @Test
    void theEnvironmentIsClean() throws IOException {
        assertThat(reportOf("import os\nreport(' '.join(sorted(os.environ)))", true))
                .isEqualTo("HOME JAVA_TOOL_OPTIONS LANG LOGNAME OMP_NUM_THREADS PARLOR_GRACE_MS PARLOR_SEAT"
                        + " PARLOR_STARTUP_MS PARLOR_TIMEOUT_MS PATH PWD TMPDIR USER");
    }

    @Test
    void memoryAndProcessesAreLimited() throws IOException {
        String greed = """
                import subprocess
                children = sum(works(lambda: subprocess.Popen(['sleep', '20'])) for _ in range(60))
                report([works(lambda: bytearray(16 << 20)), works(lambda: bytearray(600 << 20)), 30 < children < 48])
                """;

        assertThat(reportOf(greed, true)).isEqualTo("[True, False, True]");
    }

    @Test
    void aProgramThatIsToldItsFilesSeesJustThose() throws IOException {
        write("shared/book.txt", "");
        write("ant/notes.txt", "");
        write("ant/p.sh", "test -e shared/book.txt && ! test -e ant/notes.txt && " + WIN);

        PlayerSpec told = in(base, "sh ant/p.sh").withFilesFound(List.of("ant/p.sh", "shared"));

        assertThat(play(told).forfeit(0)).isEmpty();
    }

    @Test
    void aProgramCannotLeaveItsCores() throws IOException {
        Needs.require(Cores.ofMachine().ids().size() >= 2, "Linux with taskset and two cores");
        String escape = "import os\nown = os.sched_getaffinity(0)\nos.sched_setaffinity(0, range(os.cpu_count()))\n"
                + "report(os.sched_getaffinity(0) == own)";

        assertThat(reportOf(escape, true)).isEqualTo("True");
        assertThat(reportOf(escape, false)).isEqualTo("False");
    }

    @Test
    void aProgramHasAUserNameAndAHome() throws IOException {
        write("ant/P.java", """
                class P { public static void main(String[] a) {
                    System.err.println(System.getProperty("user.name") + " " + System.getProperty("user.home")); } }""");
        String ask = "import getpass, grp, os, pwd\n"
                + "report([getpass.getuser(), pwd.getpwuid(os.getuid()).pw_dir, grp.getgrgid(os.getgid()).gr_name])";

        assertThat(reportOf(ask, true)).isEqualTo("['player', '/tmp', 'player']");
        assertThat(play(in(base, "java ant/P.java")).forfeit(0).orElseThrow().stderr())
                .endsWith("player /tmp");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            open('log.txt', 'w')  | it exited with code 1. Confinement lets it write only in /tmp, and at most 256 MiB.
            bytearray(600 << 20)  | it exited with code 1. Confinement allows each process 512 MiB of memory (memory_mb).
            1 / 0                 | it exited with code 1.
            """)
    void confinementNamesItselfWhenItCausedACrash(String python, String detail) throws IOException {
        write("ant/p.py", python);

        assertThat(play(in(base, "python3 ant/p.py")).forfeit(0).orElseThrow().detail())
                .isEqualTo(detail);
    }

    @Test
    void aCommandThatOnlyConfinementHidesIsNotTheProgramsLoss() throws IOException {
        write("tools/interpreter", "#!/bin/sh\n" + WIN);
        assertThat(base.resolve("tools/interpreter").toFile().setExecutable(true, false))
                .isTrue();
        write("ant/early.sh", base.resolve("tools/interpreter").toString());
        write("ant/late.sh", "read seat || exit; " + base.resolve("tools/interpreter"));

        for (String script : List.of("ant/early.sh", "ant/late.sh")) {
            assertThatThrownBy(() -> play(in(base, "sh " + script)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("tools/interpreter does not run under confinement");
        }
    }

    /** Runs some Python as the agent "ant", and returns what it reports. */
    private String reportOf(String python, boolean confined) throws IOException {
        write("ant/p.py", """
                import sys
                def works(action):
                    try:
                        action()
                        return True
                    except (OSError, MemoryError):
                        return False
                def report(value):
                    sys.exit(str(value))
                """ + python);
        PlayerSpec program = in(base, "python3 ant/p.py");
        return (confined ? play(program) : play(program, null))
                .forfeit(0)
                .orElseThrow()
                .stderr();
    }

    private PlayedGame play(PlayerSpec program) {
        return play(
                program,
                new Confinement(
                        LIMITS,
                        base,
                        List.of(program, in(base, "sh bee/player.sh")),
                        List.of(base.resolve("records"))));
    }

    private static PlayedGame play(PlayerSpec program, Confinement confinement) {
        return new Runner(new Launcher(false, Set.of(), confinement)::programOf, Cores.ofMachine())
                .play(RunnerTest.countdown(1, program, PlayerSpec.of("house", "@random")));
    }

    private static PlayerSpec in(Path folder, String command) {
        return PlayerSpec.of("ant", command).in(folder);
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(base.resolve(file).getParent());
        Files.writeString(base.resolve(file), text + "\n");
    }
}
