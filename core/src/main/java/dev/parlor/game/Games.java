package dev.parlor.game;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The games that are installed. */
public final class Games {
    private final Map<String, Game> byId = new TreeMap<>();

    public Games(Iterable<Game> games) {
        for (Game game : games) {
            if (byId.put(game.id(), game) != null) {
                throw new BadInputException("two installed games are called " + game.id());
            }
        }
    }

    /** The games that the class loader's jars announce. */
    public static Games load(ClassLoader loader) {
        return new Games(ServiceLoader.load(Game.class, loader));
    }

    /** All of them, by id. */
    public List<Game> all() {
        return List.copyOf(byId.values());
    }

    /** The game with this id, or else a {@link BadInputException}. */
    public Game named(String id) {
        Game game = byId.get(id.toLowerCase(Locale.ROOT));
        if (game == null) {
            throw BadInputException.unknown("game", id, byId.keySet());
        }
        return game;
    }
}
