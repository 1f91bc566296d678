package dev.parlor.tricks;

import static dev.parlor.tricks.Fixtures.after;
import static dev.parlor.tricks.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TotalsTest {
    @Test
    void onlyFinishedTricksCountAndDealsAddUp() {
        History history = after("2H 5H TH KH KS").history();
        Totals once = Totals.ZERO.plus(history, Scoring.standard());

        assertThat(once.points()).containsExactly(0, 0, 0, 25);
        assertThat(once.plus(history.table(), Scoring.standard())).isEqualTo(once);
        assertThat(once.plus(history, Scoring.parse("H=-1")).of(Seat.WEST)).isEqualTo(21);
    }

    @Test
    void equalHighestTotalsShareTheWinInSeatOrder() {
        assertThat(new Totals(List.of(10, 40, 10, 40)).winners()).containsExactly(Seat.EAST, Seat.WEST);
        assertThat(new Totals(List.of(-9, -13, -1, -3)).winners()).containsExactly(Seat.SOUTH);
    }

    @Test
    void aSeatThatHasGoneCannotWin() {
        Totals totals = new Totals(List.of(20, 60, 20, 0));

        assertThat(totals.winnersWithout(Set.of(Seat.EAST))).containsExactly(Seat.NORTH, Seat.SOUTH);
        assertThat(totals.winnersWithout(Set.of(Seat.values()))).isEmpty();
    }

    @Test
    void thereIsOneTotalForEachSeat() {
        assertRefused(() -> new Totals(List.of(1, 2, 3)), "totals are 4 numbers, one for each seat, not 3");
    }
}
