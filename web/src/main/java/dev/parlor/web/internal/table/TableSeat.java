package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Names;
import dev.parlor.internal.Text;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.web.internal.api.ApiJson;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One seat of a table.
 *
 * @param player null while the seat is open
 * @param key the fingerprint of a visitor's token, or the id of an opponent in the catalogue
 * @param isInvitation whether the seat is only kept for its player, who has yet to accept a rematch
 */
record TableSeat(@Nullable PlayerSpec player, String key, boolean isInvitation) {
    static final TableSeat OPEN = new TableSeat(null, "", false);

    TableSeat(PlayerSpec player, String key) {
        this(player, key, false);
    }

    static TableSeat ofVisitor(String name, boolean isProgram, Token token) {
        String tidy = Names.checked(Text.tidy(name));
        if (tidy.length() > Limits.NAME_LENGTH) {
            throw new BadInputException("a name can have at most " + Limits.NAME_LENGTH + " characters");
        }
        return new TableSeat(
                PlayerSpec.visitor(tidy, isProgram ? PlayerSpec.Kind.REMOTE : PlayerSpec.Kind.PERSON),
                token.fingerprint());
    }

    /** The reverse of {@link #kind}. The catalogue knows the rest of an opponent by its key. */
    static TableSeat of(String kind, String name, String key) {
        return switch (kind) {
            case "open" -> OPEN;
            case "invited" -> new TableSeat(PlayerSpec.visitor(name, PlayerSpec.Kind.PERSON), key, true);
            case "agent" -> new TableSeat(PlayerSpec.visitor(name, PlayerSpec.Kind.PROGRAM), key);
            default ->
                new TableSeat(
                        PlayerSpec.visitor(
                                name,
                                PlayerSpec.Kind.valueOf(
                                        kind.toUpperCase(Locale.ROOT).replace('-', '_'))),
                        key);
        };
    }

    /** What the API calls this seat. */
    String kind() {
        if (player == null || isInvitation) {
            return isInvitation ? "invited" : "open";
        }
        return player.isProgram() ? "agent" : ApiJson.word(player.kind());
    }

    String name() {
        return player == null ? "" : player.name();
    }

    boolean isSeated() {
        return player != null && !isInvitation;
    }

    boolean isVisitor() {
        return isSeated() && requireNonNull(player).isVisitor();
    }

    TableSeat named(String name) {
        return player == null ? this : new TableSeat(player.named(name), key, isInvitation);
    }

    TableSeat accepted() {
        return new TableSeat(player, key, false);
    }

    /** A person is asked again. A remote program has exited, so its seat is open. */
    TableSeat forRematch() {
        if (!isVisitor()) {
            return this;
        }
        return requireNonNull(player).kind() == PlayerSpec.Kind.PERSON ? new TableSeat(player, key, true) : OPEN;
    }
}
