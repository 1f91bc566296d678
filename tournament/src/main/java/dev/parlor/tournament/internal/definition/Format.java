package dev.parlor.tournament.internal.definition;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.parlor.game.BadInputException;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of tournament. */
public enum Format {
    GROUPS,
    ROUND_ROBIN,
    GAUNTLET,
    SWISS,
    KNOCKOUT;

    /** The name in files. */
    @JsonValue
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Format of(String code) {
        String wanted = code.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
        return Stream.of(values())
                .filter(format -> format.code().equals(wanted))
                .findFirst()
                .orElseThrow(() -> BadInputException.unknown(
                        "format", code, Stream.of(values()).map(Format::code).toList()));
    }
}
