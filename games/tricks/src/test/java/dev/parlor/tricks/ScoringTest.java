package dev.parlor.tricks;

import static dev.parlor.tricks.Fixtures.cards;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    @Test
    void fivesTensAndKingsScoreByDefault() {
        assertThat(cards("5C TD KS AH 2C").stream().map(Scoring.standard()::points))
                .containsExactly(5, 10, 10, 0, 0);
    }

    @Test
    void theMostSpecificKeyCounts() {
        Scoring scoring = Scoring.parse("QS=-13,Q=2,S=1,2S=0");
        assertThat(cards("QS QH 3S 2S KH").stream().map(scoring::points)).containsExactly(-13, 2, 1, 0, 0);
        assertThat(Scoring.parse("H=1,Q=2").points(Card.of("QH"))).isEqualTo(2);
    }

    @Test
    void aTableIsReadAsPeopleWriteIt() {
        assertThat(Scoring.parse(" 5 = 5, 10=+10  k=10,"))
                .isEqualTo(Scoring.standard())
                .hasToString("5=5,T=10,K=10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5=5,K         | "K": write KEY=POINTS
            X=1           | "X=1": a key is a rank
            K=ten         | "K=ten": points are a whole number
            K=10001       | from -10000 to 10000
            K=99999999999 | from -10000 to 10000
            T=1,10=2      | T is in the table twice
            ,             | is empty
            """)
    void aBadTableIsRefusedWithTheEntryAtFault(String table, String message) {
        assertThatThrownBy(() -> Scoring.parse(table))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
