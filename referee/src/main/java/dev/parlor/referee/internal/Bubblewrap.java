package dev.parlor.referee.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.IoErrors;
import dev.parlor.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The command that runs a program under bubblewrap and prlimit.
 *
 * @param canSizeTmp whether this bubblewrap is new enough to limit the temporary folder
 */
record Bubblewrap(Path executable, boolean canSizeTmp) {
    static final String PATH = "/usr/local/bin:/usr/bin:/bin";

    private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));
    private static final long TMP_BYTES = 256L << 20;
    private static final int FIRST_SPARE_USER = 61_000;
    private static final int SPARE_USERS = 4000;
    private static final String ADVICE =
            ". It needs Linux with bubblewrap and util-linux (sudo apt install bubblewrap util-linux),"
                    + " and a kernel that allows user namespaces.";

    private static @Nullable Bubblewrap found;

    /** A bubblewrap that has been seen to work, or else a {@link BadInputException}. */
    static synchronized Bubblewrap find() {
        if (found == null) {
            Path executable = ProgramFiles.executable("bwrap", Path.of("").toAbsolutePath(), ProgramFiles.searchPath())
                    .orElseThrow(() -> unavailable("bwrap is not on PATH"));
            Bubblewrap candidate = new Bubblewrap(
                    executable, run(List.of(executable.toString(), "--help")).contains("--size"));
            run(candidate.command(
                    Mounts.showing(Set.of(), Set.of(), Path.of("/")), Sandbox.Limits.DEFAULT, List.of("true")));
            found = candidate;
        }
        return found;
    }

    List<String> command(List<String> mounts, Sandbox.Limits limits, List<String> words) {
        List<String> command = new ArrayList<>(List.of(executable.toString()));
        add(command, "--die-with-parent --new-session --cap-drop ALL");
        add(command, IS_ROOT ? "--cap-add CAP_SETUID --cap-add CAP_SETGID" : "--unshare-user");
        add(command, "--unshare-net --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try");
        add(command, "--proc /proc --dir /dev --symlink /tmp /dev/shm --symlink /proc/self/fd /dev/fd");
        List<String> streams = List.of("stdin", "stdout", "stderr");
        streams.forEach(
                stream -> add(command, "--symlink /proc/self/fd/" + streams.indexOf(stream) + " /dev/" + stream));
        Stream.of("null", "zero", "random", "urandom")
                .forEach(device -> add(command, "--dev-bind /dev/" + device + " /dev/" + device));
        add(command, (canSizeTmp ? "--size " + TMP_BYTES + " " : "") + "--perms 1777 --tmpfs /tmp");
        command.addAll(mounts);
        add(
                command,
                "--remount-ro / --setenv PATH " + PATH
                        + " --setenv HOME /tmp --setenv TMPDIR /tmp --setenv LANG C.UTF-8");
        // Left alone, the JVM and numerical libraries size themselves by the whole machine, and fail to start.
        command.addAll(List.of(
                "--setenv",
                "JAVA_TOOL_OPTIONS",
                "-XX:MaxRAM=" + limits.memoryMebibytes() + "m -XX:MaxRAMPercentage=60 -XX:ActiveProcessorCount=2"));
        add(command, "--setenv OMP_NUM_THREADS 1 --");
        if (IS_ROOT) {
            // No limit on processes binds root. A user of its own also keeps one program from using up another's share.
            int user = FIRST_SPARE_USER + ThreadLocalRandom.current().nextInt(SPARE_USERS);
            add(
                    command,
                    "setpriv --reuid=" + user + " --regid=" + user + " --clear-groups --inh-caps=-all --no-new-privs");
        }
        // --data rather than --as, because a JVM reserves far more addresses than it uses.
        add(
                command,
                "prlimit --core=0 --fsize=" + TMP_BYTES + " --nproc=" + limits.processes() + " --data="
                        + ((long) limits.memoryMebibytes() << 20) + " --");
        command.addAll(words);
        return command;
    }

    boolean letsProgramsRead(Path path) {
        try {
            return !IS_ROOT || Files.getPosixFilePermissions(path).contains(PosixFilePermission.OTHERS_READ);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static void add(List<String> command, String words) {
        command.addAll(List.of(words.split(" ", -1)));
    }

    private static String run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw unavailable(Text.tidy(output));
            }
            return output;
        } catch (IOException e) {
            throw unavailable(IoErrors.explain(e));
        }
    }

    private static BadInputException unavailable(String why) {
        return new BadInputException("confinement was asked for, and is not available: " + why + ADVICE);
    }
}
