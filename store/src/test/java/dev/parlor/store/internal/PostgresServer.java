package dev.parlor.store.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.sample.Needs;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A real PostgreSQL server of a test's own, on a free loopback port. */
public final class PostgresServer implements AutoCloseable {
    public static final String PASSWORD = "s3cr@t/pass word";

    private final Path programs;
    private final Path folder;
    private final int port;

    private PostgresServer(Path programs) throws IOException {
        this.programs = programs;
        folder = Files.createTempDirectory("parlor-postgres");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    public static PostgresServer start() throws Exception {
        Optional<Path> programs = findPrograms();
        Needs.require(programs.isPresent(), "PostgreSQL's initdb and pg_ctl");
        PostgresServer server = new PostgresServer(programs.orElseThrow());
        Files.writeString(server.folder.resolve("password"), PASSWORD);
        if (isRoot()) {
            server.run(List.of("chown", "-R", "nobody", "."));
        }
        server.runAsOwner(
                "initdb",
                "-D",
                "data",
                "-U",
                "teacher",
                "--pwfile=password",
                "-A",
                "scram-sha-256",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync");
        server.runAsOwner(
                "pg_ctl", "-D", "data", "-l", "log", "-w", "-o", "-h 127.0.0.1 -k '' -F -p " + server.port, "start");
        return server;
    }

    public String url() {
        return "postgresql://teacher:" + URLEncoder.encode(PASSWORD, UTF_8).replace("+", "%20") + "@127.0.0.1:" + port
                + "/postgres";
    }

    @Override
    public void close() throws Exception {
        runAsOwner("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop");
        run(List.of("rm", "-r", folder.toString()));
    }

    private static Optional<Path> findPrograms() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        Stream.of(versions).map(version -> version.toPath().resolve("bin")))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst();
    }

    /** PostgreSQL refuses to run as root. */
    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    private void runAsOwner(String program, String... args) throws Exception {
        List<String> command = new ArrayList<>(isRoot() ? List.of("setpriv", "--reuid=nobody") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(args));
        run(command);
    }

    private void run(List<String> command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s:%n%s", command, output).isZero();
    }
}
