package dev.parlor.tricks.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PlayerTotalsTest {
    @Test
    void theErrorIsTakenOverDealsAndNotOverGames() {
        PlayerTotals tally = new PlayerTotals("ann");
        for (int mean : new int[] {20, 30, 40}) {
            tally.addGame(mean - 20, false);
            tally.addGame(mean + 20, true);
            tally.closeDeal();
        }
        assertThat(tally.mean()).isEqualTo(30);
        assertThat(tally.standardError()).isCloseTo(10 / Math.sqrt(3), within(1e-9));
    }
}
