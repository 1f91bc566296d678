package dev.parlor.web.internal.http;

import static java.util.Objects.requireNonNull;

import dev.parlor.web.internal.table.Limits;
import dev.parlor.web.internal.table.Refusal;
import io.javalin.http.Context;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Decides who gets in: by the Host and Origin of a request, and by how much its network address has used. */
final class Gate {
    private static final Pattern IP_LITERAL = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");
    private static final Pattern PRIVATE_PEER =
            Pattern.compile("(127|10|192\\.168|172\\.(1[6-9]|2\\d|3[01]))\\.[\\d.]+|\\[?(0:){7}1]?");
    private static final int SOCKETS_PER_ADDRESS = 500;

    private final Address address;
    private final int scale;
    private final Map<String, Usage> usage = new ConcurrentHashMap<>();

    /** A whole class may share one address, so these are generous. */
    private final class Usage {
        final Allowance requests = new Allowance(100.0 * scale, 1_000.0 * scale);
        final Allowance tables = new Allowance(0.2 * scale, 100.0 * scale);
    }

    Gate(Address address, Limits limits) {
        this.address = address;
        scale = limits.perAddress();
    }

    void admit(Context request) {
        String host = Objects.requireNonNullElse(request.header("Host"), "").toLowerCase(Locale.ROOT);
        if (!isOurs(host.replaceFirst(":\\d+$", ""))) {
            throw Refusal.Code.FORBIDDEN.because(
                    "This server does not answer to that name. Its operator can add one with --public-url.");
        }
        String origin = request.header("Origin");
        if (origin != null && !isOurPage(origin.toLowerCase(Locale.ROOT), host)) {
            throw Refusal.Code.FORBIDDEN.because("Pages of other sites may not use this server.");
        }
        if (request.path().startsWith("/api/")) {
            usageOf(request).requests.spend("requests");
        }
    }

    void admitTable(Context request) {
        usageOf(request).tables.spend("new tables");
    }

    void admitSocket(Context request, Collection<Connection> open) {
        String visitor = visitor(request);
        long own =
                open.stream().filter(socket -> socket.visitor().equals(visitor)).count();
        if (open.size() >= Limits.SOCKETS || own >= (long) SOCKETS_PER_ADDRESS * scale) {
            throw Refusal.Code.TOO_MANY.because("Too many connections.");
        }
    }

    /** The visitor's network address. Only a proxy that the operator announced is believed about it. */
    String visitor(Context request) {
        String peer = request.req().getRemoteAddr();
        String forwarded = request.header("X-Forwarded-For");
        boolean proxied = forwarded != null
                && address.publicUrl().isPresent()
                && PRIVATE_PEER.matcher(peer).matches();
        return proxied
                ? requireNonNull(forwarded)
                        .substring(forwarded.lastIndexOf(',') + 1)
                        .strip()
                : peer;
    }

    void sweep() {
        usage.values().removeIf(used -> used.requests.isUntouched() && used.tables.isUntouched());
    }

    /** DNS rebinding needs a name that the attacker owns, so a bare number is always safe to answer to. */
    private boolean isOurs(String name) {
        return name.equals("localhost")
                || IP_LITERAL.matcher(name).matches()
                || name.equalsIgnoreCase(address.host())
                || address.publicUrl()
                        .filter(url -> name.equalsIgnoreCase(url.getHost()))
                        .isPresent();
    }

    private boolean isOurPage(String origin, String host) {
        return origin.equals("http://" + host)
                || (address.publicUrl().isPresent() && origin.equalsIgnoreCase(address.url(0)));
    }

    private Usage usageOf(Context request) {
        return usage.computeIfAbsent(visitor(request), visitor -> new Usage());
    }
}
