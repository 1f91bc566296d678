package dev.parlor.game;

import dev.parlor.internal.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What follows a built-in's name, such as {@code movetime=300,threads=1}. */
public final class BotSettings {
    private final String owner;
    private final Map<String, String> values;

    private BotSettings(String owner, Map<String, String> values) {
        this.owner = owner;
        this.values = values;
    }

    static BotSettings parse(String owner, String text, List<String> keys) {
        Map<String, String> values = new HashMap<>();
        for (String setting : text.split(",", -1)) {
            if (setting.isBlank()) {
                continue;
            }
            String[] pair = setting.split("=", 2);
            String key = pair[0].strip().toLowerCase(Locale.ROOT);
            if (!keys.contains(key)) {
                throw BadInputException.unknown("setting of " + owner, key, keys);
            }
            if (pair.length == 1 || values.put(key, pair[1].strip()) != null) {
                throw new BadInputException(owner + ": give " + key + " once, as " + key + "=VALUE");
            }
        }
        return new BotSettings(owner, values);
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The setting, if given, as a whole number within the bounds, or else a {@link BadInputException}. */
    public Optional<Integer> number(String key, int least, int most) {
        return text(key).map(text -> (int) Text.wholeNumber(owner + ": " + key, text, least, most));
    }

    Optional<Long> seed() {
        return text("seed").map(text -> Text.wholeNumber(owner + ": seed", text, Long.MIN_VALUE, Long.MAX_VALUE));
    }
}
