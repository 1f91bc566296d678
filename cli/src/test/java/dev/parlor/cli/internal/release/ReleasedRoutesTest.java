package dev.parlor.cli.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.sample.Eventually;
import dev.parlor.web.internal.ApiTour;
import java.io.IOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedRoutesTest {
    /** Addresses outside the API that people bookmark, or that the API's description names. */
    private static final List<String> PAGES = List.of(
            "/",
            "/t/any",
            "/t/any/replay",
            "/tournaments",
            "/tournaments/1",
            "/tournaments/1/games/1",
            "/games/laskermorris/view.js",
            "/games/laskermorris/view.css");

    @TempDir
    Path home;

    private int port;

    @Test
    void everyReleasedRouteStillAnswersWithItsFields() throws Exception {
        Files.copy(Releases.HALF_PLAYED, home.resolve("parlor.db"));
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        FutureTask<Cli.Outcome> serve = new FutureTask<>(() -> Cli.in(home).run("serve", "--port", port));
        Thread server = new Thread(serve);
        server.start();
        List<String> lines = new ArrayList<>();
        try {
            Eventually.until("the server answers", () -> serve.isDone() || isUp());
            assertThat(serve.isDone() ? serve.get().err() : null)
                    .as("why the server stopped")
                    .isNull();
            for (String page : PAGES) {
                lines.add("GET " + page + " " + status(page));
            }
            ApiTour.ofServerOn(port).forEach(message -> describe(message).forEach(lines::add));
        } finally {
            server.interrupt();
            server.join();
        }
        Releases.assertNothingIsLost("routes.txt", lines);
    }

    private static Stream<String> describe(ApiTour.Message message) {
        String label = message.method() + " " + message.route() + " " + message.part();
        if (!message.isJson() || message.route().endsWith("openapi.json")) {
            return Stream.of((label + " " + message.mediaType()).strip());
        }
        String type = (" " + message.json().path("type").asString("")).stripTrailing();
        // What is inside a view's data is the game's own affair.
        return JsonPaths.of(label + type, message.json()).filter(line -> !line.contains(".view.data."));
    }

    private boolean isUp() throws IOException {
        try {
            return status("/healthz") == 200;
        } catch (ConnectException notYet) {
            return false;
        }
    }

    private int status(String path) throws IOException {
        HttpURLConnection page = (HttpURLConnection)
                URI.create("http://127.0.0.1:" + port + path).toURL().openConnection();
        try {
            return page.getResponseCode();
        } finally {
            page.disconnect();
        }
    }
}
