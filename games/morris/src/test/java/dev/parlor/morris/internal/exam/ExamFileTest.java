package dev.parlor.morris.internal.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.internal.HasExam;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.coach.Coach;
import dev.parlor.morris.internal.coach.Judgement;
import dev.parlor.morris.internal.endgame.TestTables;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamFileTest {
    private static final String POSITION = "bo..b..o.boo.oobbboobo.b o 0 0 0";
    private static final String CLEAN =
            "position\tvalue\tplies_needed\tbest_moves\n" + POSITION + "\twin\t5\td2 b2 r0,d6 d5 r0\n";
    private static final List<HasExam.Item> ITEMS =
            List.of(new HasExam.Item(POSITION, "win", List.of("d2 b2 r0", "d6 d5 r0")));

    @Test
    void aFileAsASpreadsheetSavesItReadsLikeACleanOne() {
        assertThat(List.of(
                        CLEAN,
                        "Week 3: endings\n\n" + CLEAN.toUpperCase(Locale.ROOT) + "\t\t\t\n\n",
                        CLEAN.replace("d2 b2 r0,d6 d5 r0", "\"d2 b2 r0,d6 d5 r0\"")
                                .replace('\t', ','),
                        CLEAN.replace('\t', ';'),
                        CLEAN.replace(' ', '\u00a0'),
                        CLEAN.substring(CLEAN.indexOf('\n')),
                        ExamFile.write(ITEMS)))
                .allSatisfy(text -> assertThat(ExamFile.read(text)).isEqualTo(ITEMS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d6 d5 r0          | d6 a1 r0 | line 2: d6 a1 r0
            d2 b2 r0,d6 d5 r0 | none     | line 2: there is no best move
            d6 d5 r0          | d6 d5    | line 2: "d6 d5" is not a move
            d6 d5 r0          | d6 d55 r0 | line 2: "d6 d55 r0" is not a move
            win               | good     | line 2: there is no value
            bo..b..o          | bo..b..  | line 2: BOARD needs 24 characters
            o 0 0 0           | o        | line 2: there is no position
            """)
    void aFaultIsNamedWithItsLine(String sound, String faulty, String message) {
        assertThatThrownBy(() -> ExamFile.read(CLEAN.replace(sound, faulty))).hasMessageContaining(message);
    }

    @Test
    void theShippedBestMovesAreThoseThatTheTablesHold() {
        Settings settings = Settings.of(Network.shipped()).withOracle(TestTables.smallest());
        Coach coach = new Coach(settings.withTableKilobytes(256));

        assertThat(ExamFile.shipped()).hasSize(4000);
        assertThat(ExamFile.shipped().stream()
                        .filter(item -> settings.oracle().probe(Packing.pack(Position.parse(item.position())))
                                != Oracle.UNKNOWN))
                .hasSizeGreaterThan(300)
                .allSatisfy(item -> {
                    Position position = Position.parse(item.position());
                    Judgement judgement =
                            coach.judge(position, position.legalMoves().get(0), SearchLimits.NONE.withNodes(1));
                    assertThat(judgement.held())
                            .map(Move::toString)
                            .containsExactlyInAnyOrderElementsOf(item.bestMoves());
                    assertThat(judgement.best().verdict().proven()).contains(item.value());
                });
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0, 0.2775", "81, 263, 0.2553, 0.3662", "1, 29, 0.0061, 0.1718"})
    void theIntervalIsWilsons(int errors, int positions, double low, double high) {
        assertThat(ErrorRate.of(errors, positions).low()).isCloseTo(low, within(0.0001));
        assertThat(ErrorRate.of(errors, positions).high()).isCloseTo(high, within(0.0001));
    }
}
