package dev.parlor.lobby;

/**
 * What came of a player's move.
 *
 * @param answer {@link GameMediator#OK}, or the mediator's code for its refusal
 * @param reason why it was refused, in words, or empty if the code says all. A {@link GameSession} gives one for
 *     {@link GameMediator#INVALID_MOVE}: the rule that the move broke.
 */
public record MoveOutcome(String answer, String reason) {
    public static MoveOutcome of(String answer) {
        return new MoveOutcome(answer, "");
    }

    public boolean isPlayed() {
        return answer.equals(GameMediator.OK);
    }
}
