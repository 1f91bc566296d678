package dev.parlor.game;

import dev.parlor.internal.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that fixes a game before its first move, apart from who plays.
 *
 * @param options values by {@link GameOption#name}
 * @param chance what {@link Game#drawChance} decided
 */
public record Setup(Map<String, String> options, List<String> chance) {
    public static final Setup NONE = new Setup(Map.of(), List.of());

    public Setup {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        chance = List.copyOf(chance);
    }

    /**
     * A game's options, with no chance yet. Defaults are written out, so that a record does not depend on them.
     *
     * @throws BadInputException if the game has no such option
     */
    public static Setup of(Game game, Map<String, String> options) {
        List<String> known = game.options().stream().map(GameOption::name).toList();
        for (String name : options.keySet()) {
            if (!known.contains(name)) {
                throw BadInputException.unknown("option of " + game.id(), name, known);
            }
        }
        Map<String, String> complete = new TreeMap<>(options);
        for (GameOption option : game.options()) {
            if (!option.defaultValue().isEmpty()) {
                complete.putIfAbsent(option.name(), option.defaultValue());
            }
        }
        return new Setup(complete, List.of());
    }

    /** Readies a new game: its options as {@link #of} gives them, and whatever chance decides. */
    public static Setup draw(Game game, Map<String, String> options, int players, Chance chance) {
        Setup undrawn = of(game, options);
        return new Setup(undrawn.options, game.drawChance(undrawn, players, chance));
    }

    public String text(GameOption option) {
        return options.getOrDefault(option.name(), option.defaultValue());
    }

    /** The option as a whole number within the bounds, or else a {@link BadInputException}. */
    public int number(GameOption option, int least, int most) {
        return (int) Text.wholeNumber(option.name(), text(option), least, most);
    }
}
