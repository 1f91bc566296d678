package dev.parlor.referee.internal.confinement;

import dev.parlor.referee.internal.Environment;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What holds in every kind of sandbox: the variables, the user and the limits. */
final class Restrictions {
    static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));
    static final int FILE_MEBIBYTES = 256;
    static final long FILE_BYTES = (long) FILE_MEBIBYTES << 20;

    private Restrictions() {}

    static Map<String, String> variables(Sandbox.Limits limits, Environment environment) {
        Map<String, String> variables = new TreeMap<>(Map.of(
                "PATH", Executables.SYSTEM_PATH,
                "LANG", "C.UTF-8",
                "USER", "player",
                "LOGNAME", "player",
                "HOME", "/tmp",
                "TMPDIR", "/tmp"));
        // Left alone, the JVM and numerical libraries size themselves by the whole machine, and fail to start.
        variables.put(
                "JAVA_TOOL_OPTIONS",
                "-XX:MaxRAM=" + limits.memoryMebibytes() + "m -XX:MaxRAMPercentage=60 -XX:ActiveProcessorCount=2");
        variables.put("OMP_NUM_THREADS", "1");
        variables.putAll(environment.variablesOver(Executables.SYSTEM_PATH));
        return variables;
    }

    /** The words that make root run a command as this user, for good. */
    static List<String> asUser(int user) {
        return List.of(
                tool("setpriv"),
                "--reuid=" + user,
                "--regid=" + user,
                "--clear-groups",
                "--inh-caps=-all",
                "--no-new-privs");
    }

    /** It limits data rather than addresses, because a JVM reserves far more addresses than it uses. */
    static List<String> within(Sandbox.Limits limits) {
        return List.of(
                tool("prlimit"),
                "--core=0",
                "--fsize=" + FILE_BYTES,
                "--nproc=" + limits.processes(),
                "--data=" + ((long) limits.memoryMebibytes() << 20),
                "--");
    }

    /** Gives a folder to a user, with all in it that the folder's owner has. No link is followed. */
    static void handOver(Path folder, int user) throws IOException {
        Object owner = Files.getAttribute(folder, "unix:uid");
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.toList()) {
                if (Files.getAttribute(path, "unix:uid", LinkOption.NOFOLLOW_LINKS)
                        .equals(owner)) {
                    Files.setAttribute(path, "unix:uid", user, LinkOption.NOFOLLOW_LINKS);
                }
            }
        }
    }

    /** The system's own, whatever an environment puts first on PATH. */
    private static String tool(String name) {
        return Executables.find(name, Path.of("/"), Executables.SYSTEM_PATH)
                .map(Path::toString)
                .orElse(name);
    }
}
