package dev.parlor.course.internal.history;

import dev.parlor.io.internal.JsonBinding;
import dev.parlor.runner.internal.PlayedGame;
import dev.parlor.store.internal.StoredGame;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a course keeps of a game beside its record. It is stored as JSON.
 *
 * @param key stands for what was played: the conditions, the players' versions and the seeds
 * @param attempt how often the teacher had it played again before
 * @param isGrading whether it was against a reference opponent, rather than in the tournament
 * @param players in seat order
 * @param results in seat order; none until it has been played
 */
public record GameSummary(
        long key, int attempt, boolean isGrading, List<Player> players, List<StoredGame.SeatResult> results) {
    /** {@code version} is 0 for a player that is no team. */
    public record Player(String name, int version) {
        public Player {
            // A course may hold a million games among a thousand names.
            name = name.intern();
        }

        public boolean isTeam(String team) {
            return version > 0 && name.equals(team);
        }
    }

    public static GameSummary parse(String json) {
        return JsonBinding.STORED.readValue(json, GameSummary.class);
    }

    public String json() {
        return JsonBinding.STORED.writeValueAsString(this);
    }

    public GameSummary after(PlayedGame game) {
        List<StoredGame.SeatResult> seats = IntStream.range(0, players.size())
                .mapToObj(seat -> game.seatResult(seat, seat))
                .toList();
        return new GameSummary(key, attempt, isGrading, players, seats);
    }

    public List<String> names() {
        return players.stream().map(Player::name).toList();
    }

    /** The seat of a team, or -1 if it did not play. */
    public int seatOf(String team) {
        return IntStream.range(0, players.size())
                .filter(seat -> players.get(seat).isTeam(team))
                .findFirst()
                .orElse(-1);
    }
}
