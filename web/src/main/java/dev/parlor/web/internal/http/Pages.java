package dev.parlor.web.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.game.Game;
import dev.parlor.web.internal.table.Catalogue;
import dev.parlor.web.internal.table.Refusal;
import dev.parlor.web.internal.table.Token;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The browser client's files: its one page, its modules, their two libraries, and each game's own view. */
final class Pages {
    private static final String OWN = "parlor/web/";
    private static final List<String> PAGES =
            List.of("/t/{id}", "/t/{id}/replay", "/tournaments", "/tournaments/{id}", "/tournaments/{id}/games/{game}");
    private static final Map<String, String> LIBRARIES = Map.of(
            "lib/preact.js", "META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js",
            "lib/hooks.js", "META-INF/resources/webjars/preact/10.28.0/hooks/dist/hooks.module.js",
            "lib/htm.js", "META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");
    private static final Map<String, String> TYPES = Map.of(
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "html", "text/html; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml",
            "png", "image/png");
    private static final Pattern FILE_NAME = Pattern.compile("(?:[\\w-]+/)*[\\w-]+\\.(\\w+)");
    private static final Pattern IMPORT_MAP =
            Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);

    private final Catalogue catalogue;
    private final String policy;

    Pages(Catalogue catalogue) {
        this.catalogue = catalogue;
        String page = new String(read(own("index.html").orElseThrow()), UTF_8).replace("\r\n", "\n");
        String importMap =
                IMPORT_MAP.matcher(page).results().findFirst().orElseThrow().group(1);
        policy = "default-src 'self'; script-src 'self' 'sha256-" + Token.digest(importMap)
                + "'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    }

    /** The front page leads to the {@code landing}, if there is one. */
    void addTo(RoutesConfig routes, Optional<String> landing) {
        routes.before(request -> request.header("Content-Security-Policy", policy)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", request.path().startsWith(Routes.API) ? "no-store" : "no-cache"));
        Handler page = request -> send(request, "index.html", Pages::own);
        routes.get("/", landing.isEmpty() ? page : request -> request.redirect(landing.get()));
        PAGES.forEach(path -> routes.get(path, page));
        routes.get(Routes.API + "/openapi.json", request -> send(request, "openapi.json", Pages::own));
        routes.get("/assets/<file>", request -> send(request, request.pathParam("file"), Pages::own));
        routes.get("/games/{game}/<file>", request -> {
            Game game = catalogue.game(request.pathParam("game"));
            send(request, request.pathParam("file"), name -> Catalogue.file(game, name));
        });
    }

    private static Optional<URL> own(String name) {
        return Optional.ofNullable(Pages.class.getClassLoader().getResource(LIBRARIES.getOrDefault(name, OWN + name)));
    }

    private static void send(Context request, String name, Function<String, Optional<URL>> finder) {
        Matcher parts = FILE_NAME.matcher(name);
        String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
        Optional<URL> file = type == null ? Optional.empty() : finder.apply(name);
        byte[] bytes = read(file.orElseThrow(() -> Refusal.Code.NOT_FOUND.because("There is no such file.")));
        // Javalin answers 304 by itself when this tag is the one that the browser has.
        request.contentType(requireNonNull(type))
                .header("ETag", "\"" + Token.digest(new String(bytes, StandardCharsets.ISO_8859_1)) + "\"")
                .result(bytes);
    }

    private static byte[] read(URL file) {
        try (InputStream in = file.openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
