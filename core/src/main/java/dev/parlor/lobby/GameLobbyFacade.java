package dev.parlor.lobby;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A free-form {@link GameSession} whose players are known by name. */
public final class GameLobbyFacade {
    private final GameSession session = new GameSession();
    private final Map<String, Player> players = new HashMap<>();

    public GameLobbyFacade() {}

    /** False for an empty or taken name, and after the start. */
    public boolean join(@Nullable String name) {
        if (name == null || name.isEmpty() || players.containsKey(name)) {
            return false;
        }
        Player player = new Player(name, session);
        if (!session.join(player)) {
            return false;
        }
        players.put(name, player);
        return true;
    }

    public boolean start() {
        return session.start();
    }

    public String currentTurn() {
        return session.currentTurn();
    }

    public int playerCount() {
        return session.playerCount();
    }

    /** The session's answer, or {@code UNKNOWN} for a name that is not in the lobby. */
    public String play(String name, String move) {
        Player player = players.get(name);
        return player == null ? "UNKNOWN" : player.makeMove(move);
    }

    public boolean leave(String name) {
        Player player = players.remove(name);
        return player != null && session.leave(player);
    }

    /** What the player has been told, oldest first. Empty for a name that is not in the lobby. */
    public String[] log(String name) {
        Player player = players.get(name);
        return player == null ? new String[0] : player.log().toArray(String[]::new);
    }
}
