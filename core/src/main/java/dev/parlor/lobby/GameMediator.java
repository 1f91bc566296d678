package dev.parlor.lobby;

import java.time.Duration;

/** Stands between the players, so that none of them needs to know another. */
public interface GameMediator {
    String OK = "OK";
    String NOT_STARTED = "NOT_STARTED";
    String ENDED = "ENDED";
    String NOT_YOUR_TURN = "NOT_YOUR_TURN";
    String INVALID_MOVE = "INVALID_MOVE";

    /** Tries a player's move, and answers {@link #OK} or why it was refused. */
    String play(Player player, String move);

    /** As {@link #play}, for a move that was timed, and with the reason for a refusal where the mediator has one. */
    default MoveOutcome submit(Player player, String move, Duration took) {
        return MoveOutcome.of(play(player, move));
    }
}
