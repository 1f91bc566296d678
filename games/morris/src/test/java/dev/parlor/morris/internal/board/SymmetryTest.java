package dev.parlor.morris.internal.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.longs;

import org.junit.jupiter.api.Test;

class SymmetryTest {
    @Test
    void everySymmetryKeepsNeighboursAndMillsAndCanBeUndone() {
        qt().withFixedSeed(1)
                .forAll(integers().between(0, Symmetry.COUNT - 1), longs().between(0, Points.ALL))
                .checkAssert((symmetry, set) -> {
                    long image = Symmetry.apply(symmetry, set);
                    assertThat(Points.neighbours(image)).isEqualTo(Symmetry.apply(symmetry, Points.neighbours(set)));
                    assertThat(Points.completing(image)).isEqualTo(Symmetry.apply(symmetry, Points.completing(set)));
                    assertThat(Symmetry.apply(Symmetry.inverse(symmetry), image))
                            .isEqualTo(set);
                });
    }

    @Test
    void theFirstMoveHasFourKinds() {
        int[] moves = MoveGenerator.legalMoves(Packed.START);
        assertThat(Symmetry.distinctMoves(Packed.START, moves)).hasSize(4);
    }
}
