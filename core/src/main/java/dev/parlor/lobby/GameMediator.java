package dev.parlor.lobby;

/** Stands between the players, so that none of them needs to know another. */
public interface GameMediator {
    String OK = "OK";
    String NOT_STARTED = "NOT_STARTED";
    String ENDED = "ENDED";
    String NOT_YOUR_TURN = "NOT_YOUR_TURN";
    String INVALID_MOVE = "INVALID_MOVE";

    /** Tries a player's move, and answers {@link #OK} or why it was refused. */
    String play(Player player, String move);
}
