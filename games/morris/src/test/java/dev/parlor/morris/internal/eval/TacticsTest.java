package dev.parlor.morris.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.game.Packing;
import org.junit.jupiter.api.Test;

class TacticsTest {
    private final Tactics tactics = new Tactics();

    @Test
    void everySummaryStaysWithinItsOwnTable() {
        for (Position position : Conformance.livePositions()) {
            tactics.examine(Packing.pack(position));
            assertThat(tactics.ownFreedom()).isBetween(0, Tactics.FREEDOMS - 1);
            assertThat(tactics.otherFreedom()).isBetween(0, Tactics.FREEDOMS - 1);
            assertThat(tactics.threats()).isBetween(0, Tactics.THREATS - 1);
            assertThat(tactics.race()).isBetween(0, Tactics.RACES - 1);
            assertThat(tactics.mills()).isBetween(0, Tactics.MILLS - 1);
            assertThat(tactics.forks()).isBetween(0, Tactics.FORKS - 1);
        }
    }

    @Test
    void bothSidesAreSummedUpAlike() {
        for (Position position : Conformance.livePositions()) {
            long packed = Packing.pack(position);
            tactics.examine(packed);
            int freedom = tactics.ownFreedom();
            int threats = tactics.threats();
            int mills = tactics.mills();
            int forks = tactics.forks();
            tactics.examine(Packed.of(
                    Packed.other(packed), Packed.own(packed), Packed.otherHand(packed), Packed.ownHand(packed), 1));
            assertThat(tactics.otherFreedom()).isEqualTo(freedom);
            assertThat(tactics.threats()).isEqualTo(transposed(threats, Tactics.THREATS));
            assertThat(tactics.mills()).isEqualTo(transposed(mills, Tactics.MILLS));
            assertThat(tactics.forks()).isEqualTo(transposed(forks, Tactics.FORKS));
        }
    }

    private static int transposed(int summary, int values) {
        int perSide = (int) Math.sqrt(values);
        return summary % perSide * perSide + summary / perSide;
    }
}
