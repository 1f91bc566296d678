package dev.parlor.cli.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Game;
import dev.parlor.game.Palette;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.MoveAsker;
import dev.parlor.morris.internal.game.LaskerMorris;
import dev.parlor.sample.Needs;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefereedAskerTest {
    private static final String BLUE_FLIES = "bb.b.................ooo b 0 0 0";
    private static final String ORANGE_FLIES = "bb.b.................ooo o 0 0 0";

    /** Skips every line that it does not know, and so takes any position for the start. */
    private static final String SKIPS_POSITIONS =
            "sh -c 'while read line; do case $line in blue) echo h1 d2 r0;; END*) exit;; esac; done'";

    private final Game morris = new LaskerMorris();
    private RefereedAsker asker;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        PrintWriter nowhere = new PrintWriter(new StringWriter());
        Console console = new Console(new BufferedReader(new StringReader("")), nowhere, nowhere, Palette.PLAIN, false);
        asker = new RefereedAsker(new Context(console, Map.of("PARLOR_HOME", home.toString())));
        asker.referee.timeout = 60;
    }

    @Test
    void answersComeInTheOrderOfTheRequestsForEitherSide() {
        List<MoveAsker.Answer> answers = ask(
                "sh -c 'read position; read colour; case $colour in blue) echo b2 a7 g1;; *) echo g1 d1 r0;; esac'",
                BLUE_FLIES,
                ORANGE_FLIES,
                BLUE_FLIES);

        assertThat(answers)
                .extracting(answer -> answer.move().orElseThrow())
                .containsExactly("b2 a7 g1", "g1 d1 r0", "b2 a7 g1");
    }

    @Test
    void anIllegalAnswerIsAForfeitWithItsReason() {
        MoveAsker.Answer answer = ask(SKIPS_POSITIONS, BLUE_FLIES).get(0);

        assertThat(answer.move()).isEmpty();
        assertThat(answer.forfeitLines().get(0)).contains("\"h1 d2 r0\" is not legal");
    }

    @Test
    void aProgramThatSkipsThePositionLineDoesNotPassForOneThatKnowsIt() {
        assertThat(ask(SKIPS_POSITIONS, "b......................o b 9 9 2")
                        .get(0)
                        .move())
                .isPresent();

        assertThat(asker.failureAtPositions(morris, SKIPS_POSITIONS)).isPresent();
    }

    private List<MoveAsker.Answer> ask(String player, String... positions) {
        Needs.program("sh");
        List<MoveAsker.Answer> answers = new ArrayList<>();
        asker.ask(
                morris,
                player,
                Stream.of(positions).map(position -> MoveAsker.Request.at(morris, Map.of(), position)),
                answers::add);
        return answers;
    }
}
