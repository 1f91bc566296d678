package dev.parlor.tricks;

import static dev.parlor.tricks.Fixtures.cards;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardTest {
    @ParameterizedTest
    @ValueSource(strings = {"TD", "td", "10d", "10D", " Td\r"})
    void aCardIsReadAsPeopleWriteIt(String text) {
        assertThat(Card.parse(text)).hasValue(new Card(Rank.TEN, Suit.DIAMONDS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "T", "1D", "DT", "TX", "11D", "T D", "TD TD"})
    void otherTextIsNoCard(String text) {
        assertThat(Card.parse(text)).isEmpty();
    }

    @Test
    void handsSortBySuitThenByRisingRank() {
        assertThat(cards("2S AC TH 9H 2D KC").stream().sorted()).isEqualTo(cards("KC AC 2D 9H TH 2S"));
    }

    @Test
    void lowestIsByRankThenBySuit() {
        assertThat(cards("AC 2S 3C 2D").stream().sorted(Card.LOWEST_FIRST)).isEqualTo(cards("2D 2S 3C AC"));
    }
}
