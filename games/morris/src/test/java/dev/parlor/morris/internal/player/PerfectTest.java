package dev.parlor.morris.internal.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.View;
import dev.parlor.internal.HasExam;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.endgame.Material;
import dev.parlor.morris.internal.endgame.TestTables;
import dev.parlor.morris.internal.exam.ExamFile;
import dev.parlor.morris.internal.game.LaskerMorris;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Oracle;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PerfectTest {
    private static final Game GAME = new LaskerMorris();
    private static final Duration AMPLE = Duration.ofMinutes(1);
    static final List<HasExam.Item> THREE_A_SIDE = ExamFile.shipped().stream()
            .filter(item ->
                    Material.of(Packing.pack(Position.parse(item.position()))).equals(new Material(3, 3)))
            .toList();

    @Test
    void itKeepsTheResultEvenWithNoTimeToThink() {
        Bot perfect = perfect(TestTables.smallest());

        assertThat(THREE_A_SIDE)
                .hasSizeGreaterThan(300)
                .allSatisfy(item -> assertThat(
                                perfect.choose(viewOf(Map.of("position", item.position())), Duration.ZERO))
                        .isIn(item.bestMoves()));
    }

    @Test
    void itWinsWithNoMoveToSpare() {
        Bot perfect = perfect(TestTables.smallest());
        State state =
                GAME.start(Setup.of(GAME, Map.of("position", "...o.b.b...b..oo........ b 0 0 7")), GAME.seatNames());
        int moves = 0;
        for (; state.result().isEmpty(); moves++) {
            state = state.play(perfect.choose(state.view(state.turn()), AMPLE)).orThrow();
        }

        assertThat(moves).isEqualTo(13);
        assertThat(state.result().orElseThrow().scores()).containsExactly(1.0, 0.0);
    }

    @Test
    void itRefusesWhatItCannotPlayPerfectlyAndSaysWhatToDo() {
        Bot perfect = perfect(TestTables.smallest());

        assertThatThrownBy(() -> perfect(Oracle.NONE)).hasMessageContaining("parlor morris solve --all");
        assertThatThrownBy(() -> perfect.choose(viewOf(Map.of("position", "........................ b 8 7 0")), AMPLE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("parlor morris solve --each 8");
        assertThatThrownBy(() -> perfect.choose(viewOf(Map.of("draw-after", "30")), AMPLE))
                .hasMessageContaining("draw after 20 moves");
    }

    private static Bot perfect(Oracle tables) {
        return new Perfect(AMPLE, Chance.seeded(1), tables);
    }

    private static View viewOf(Map<String, String> options) {
        State state = GAME.start(Setup.of(GAME, options), GAME.seatNames());
        return state.view(state.turn());
    }
}
