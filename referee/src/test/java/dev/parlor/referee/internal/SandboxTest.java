package dev.parlor.referee.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.sample.Needs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Confinement, tried on folders and a loopback listener of the test's own. */
@Timeout(180)
class SandboxTest {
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

        assertThat(play(Program.in(base, interpreter + " " + file)).forfeits()).isEmpty();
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

        assertThat(play(Program.in(base, "ant/p")).forfeits()).isEmpty();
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

        assertThat(play(Program.in(base, "sh bee/other.sh")).forfeits()).isEmpty();
    }

    @Test
    void othersAndRecordsAreHiddenEvenInsideAFolderThatItIsGiven() throws IOException {
        write("all/peek.sh", "test -e ok && ! test -e rival/p.sh && ! test -s game.jsonl && ! touch rival/x && " + WIN);
        write("all/ok", "");
        write("all/game.jsonl", "secret");
        write("all/rival/p.sh", WIN);
        Program peek = Program.in(base.resolve("all"), "sh peek.sh");
        Sandbox sandbox = new Sandbox(
                LIMITS,
                base,
                List.of(peek, Program.in(base, "sh all/rival/p.sh")),
                List.of(base.resolve("all/game.jsonl")));

        assertThat(playAsItIs(sandbox.confine(peek)).forfeits()).isEmpty();
    }

    @Test
    void aRecordMayNotBeWrittenIntoAProgramsFolder() throws IOException {
        write("ant/p.sh", WIN);
        Program program = Program.in(base.resolve("ant"), "sh p.sh");
        Sandbox sandbox = new Sandbox(LIMITS, base, List.of(program), List.of(base.resolve("ant/g.jsonl")));

        assertThatThrownBy(() -> sandbox.confine(program)).hasMessageEndingWith("which would lie in its own folder");
    }

    @Test
    void aLinkInASubmissionLeadsNowhere() throws IOException {
        write("ant/p.sh", "test -e ant/lib/player.sh || " + WIN);
        Files.createSymbolicLink(base.resolve("ant/lib"), base.resolve("bee"));

        assertThat(play(Program.in(base, "sh ant/p.sh ant/lib")).forfeits()).isEmpty();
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
                .isEqualTo("HOME JAVA_TOOL_OPTIONS LANG OMP_NUM_THREADS PARLOR_SEAT PATH PWD TMPDIR");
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
        Program program = Program.in(base, "python3 ant/p.py");
        return (confined ? play(program) : playAsItIs(program)).forfeit().stderr();
    }

    private PlayedGame play(Program program) {
        Sandbox sandbox = new Sandbox(
                LIMITS, base, List.of(program, Program.in(base, "sh bee/player.sh")), List.of(base.resolve("records")));
        return playAsItIs(sandbox.confine(program));
    }

    private static PlayedGame playAsItIs(Program program) {
        return PlayedGame.play(
                1, Entrant.program("ant", program, Wiretap.NONE), Entrant.builtIn("house", "@random", 1));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(base.resolve(file).getParent());
        Files.writeString(base.resolve(file), text + "\n");
    }
}
