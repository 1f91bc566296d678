package dev.parlor.morris.internal.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.morris.internal.game.LaskerMorris;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChampionTest {
    private static final Game GAME = new LaskerMorris();
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final String QUICK = "@champion:nodes=1000,tables=0";

    private record Played(List<String> moves, List<Double> scores) {}

    @Test
    void itBeatsRandomPlayInBothColours() {
        for (int seed = 0; seed < 5; seed++) {
            assertThat(play(Setup.NONE, QUICK, "@random", seed).scores()).containsExactly(1.0, 0.0);
            assertThat(play(Setup.NONE, "@random", QUICK, seed).scores()).containsExactly(0.0, 1.0);
        }
    }

    @Test
    void gamesVaryUnlessTheSeedIsTheSame() {
        Played first = play(Setup.NONE, QUICK, QUICK, 1);
        assertThat(play(Setup.NONE, QUICK, QUICK, 1)).isEqualTo(first);
        assertThat(play(Setup.NONE, QUICK, QUICK, 2).moves()).isNotEqualTo(first.moves());
    }

    @Test
    void aHigherLevelBeatsALowerOne() {
        double score = IntStream.range(0, 10)
                .mapToDouble(seed -> play(Setup.NONE, "@champion:level=1", "@champion:level=3", seed)
                        .scores()
                        .get(1))
                .average()
                .orElseThrow();
        assertThat(score).isGreaterThan(0.75);
    }

    @Test
    void itPlaysUnderAnyDrawLimit() {
        assertThat(play(drawAfter(1), QUICK, QUICK, 1).moves()).hasSize(1);
        assertThat(play(drawAfter(500), QUICK, "@random", 1).scores()).containsExactly(1.0, 0.0);
    }

    @Test
    void withTheNodesToLookForPitfallsItPlaysAnotherGameWhichRepeats() {
        String thorough = "@champion:nodes=300000,movetime=60000,tables=0";
        // The search counts its nodes in batches, so one less changes nothing else.
        String plain = "@champion:nodes=299999,movetime=60000,tables=0";

        assertThat(play(drawAfter(6), thorough, thorough, 1))
                .isEqualTo(play(drawAfter(6), thorough, thorough, 1))
                .isNotEqualTo(play(drawAfter(6), plain, plain, 1));
    }

    /** Marks are given for beating these levels, so the numbers stay. They are hashes of the moves of release 0.1.0. */
    @ParameterizedTest
    @CsvSource({
        "1, -1676398728",
        "2, 275913401",
        "3, 1966945553",
        "4, 1157683991",
        "5, -1360812895",
        "6, -1628050245",
        "7, 1231988630"
    })
    void thePracticeLevelsPlayAsReleased(int level, int hash) {
        String player = "@champion:movetime=60000,level=" + level;

        assertThat(IntStream.range(0, 3)
                        .mapToObj(seed -> play(Setup.NONE, player, player, seed).moves())
                        .toList()
                        .hashCode())
                .isEqualTo(hash);
    }

    @Test
    void withNoTimeLeftItStillMoves() {
        State start = GAME.start(Setup.NONE, GAME.seatNames());
        try (Bot bot = BuiltIn.create(GAME, "@champion:movetime=86400000,hash=1,tables=0", Chance.seeded(1))) {
            assertThat(bot.choose(start.view(0), Duration.ZERO))
                    .isIn(start.view(0).legalMoves());
        }
    }

    private static Setup drawAfter(int moves) {
        return new Setup(Map.of("draw-after", String.valueOf(moves)), List.of());
    }

    private static Played play(Setup setup, String blue, String orange, long seed) {
        Chance chance = Chance.seeded(seed);
        List<Bot> bots = List.of(BuiltIn.create(GAME, blue, chance), BuiltIn.create(GAME, orange, chance));
        List<String> moves = new ArrayList<>();
        State state = GAME.start(setup, GAME.seatNames());
        while (state.result().isEmpty()) {
            String move = bots.get(state.turn()).choose(state.view(state.turn()), AMPLE);
            moves.add(move);
            state = state.play(move).orThrow();
        }
        return new Played(moves, state.result().orElseThrow().scores());
    }
}
