package dev.parlor.store.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.DatabaseVariables;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a database is. The password is kept apart, so that the rest is safe to show. */
public sealed interface DatabaseUrl {
    /** A file on this machine. */
    record Sqlite(Path file) implements DatabaseUrl {
        @Override
        public String toString() {
            return file.toString();
        }
    }

    /**
     * A server that many machines can share.
     *
     * @param address the host, port and database
     * @param properties the driver's settings, the user and password among them
     */
    record Postgres(String address, Map<String, String> properties) implements DatabaseUrl {
        @Override
        public String toString() {
            return "postgresql://" + address;
        }
    }

    /** The database that needs no set-up. */
    static DatabaseUrl in(Path home) {
        return new Sqlite(home.resolve("parlor.db"));
    }

    /**
     * Reads {@code postgresql://user:password@host:port/database} or {@code sqlite:FILE}, with or without
     * {@code jdbc:} in front. A password may also come from PGPASSWORD. A refusal never repeats the text.
     */
    static DatabaseUrl parse(String text, Map<String, String> environment) {
        String url = text.strip().replaceFirst("^jdbc:", "");
        if (url.startsWith("sqlite:") && url.length() > "sqlite:".length()) {
            return new Sqlite(Path.of(url.substring("sqlite:".length())).toAbsolutePath());
        }
        // A password may hold anything, so the user's part runs to the last @ that a host follows.
        Matcher parts = Pattern.compile(
                        "postgres(?:ql)?://(?:([^:/?@]*)(?::(.*))?@)?([\\w.:,\\[\\]-]+/[^?@&=]*)(?:\\?(.*))?")
                .matcher(url);
        if (!parts.matches()) {
            throw new BadInputException(
                    "the database must be given as postgresql://USER@HOST:PORT/DATABASE or as sqlite:FILE");
        }
        Map<String, String> properties = new HashMap<>();
        put(properties, "user", parts.group(1));
        put(properties, "password", parts.group(2));
        for (String setting : Objects.requireNonNullElse(parts.group(4), "").split("&", -1)) {
            String[] pair = setting.split("=", 2);
            put(properties, pair[0], pair.length == 2 ? pair[1] : null);
        }
        Optional.ofNullable(environment.get("PGPASSWORD"))
                .ifPresent(password -> properties.putIfAbsent("password", password));
        return new Postgres(parts.group(3), Map.copyOf(properties));
    }

    /** The environment variables that would let a program into this database, or into PostgreSQL at large. */
    default Set<String> secretsIn(Map<String, String> environment) {
        Set<String> secrets = new HashSet<>(DatabaseVariables.NAMES);
        String password = this instanceof Postgres server ? server.properties().getOrDefault("password", "") : "";
        environment.forEach((name, value) -> {
            if (!password.isEmpty() && (holds(value, password) || holds(decode(value), password))) {
                secrets.add(name);
            }
        });
        return secrets;
    }

    /** A weak password may be a common word, which PATH or HOME could hold by chance. */
    private static boolean holds(String value, String password) {
        return value.equals(password) || value.contains(":" + password + "@") || value.contains("=" + password);
    }

    private static void put(Map<String, String> properties, String key, @Nullable String encoded) {
        if (encoded != null && !encoded.isEmpty()) {
            properties.put(key, decode(encoded));
        }
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException aPlainPercentSign) {
            return text;
        }
    }
}
