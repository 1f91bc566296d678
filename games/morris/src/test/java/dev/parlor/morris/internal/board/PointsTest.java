package dev.parlor.morris.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointsTest {
    @Test
    void twoPointsOfALineGiveTheThirdOnExactlyOneOfItsTwoLines() {
        int[] firsts = new int[Points.COUNT];
        int[] seconds = new int[Points.COUNT];
        for (long a : singlePoints()) {
            for (long b : singlePoints()) {
                long first = Points.onFirstLineWith(a, b);
                long second = Points.onSecondLineWith(a, b);
                assertThat(first | second).isEqualTo(Points.completing(a | b));
                assertThat(first & second).isZero();
                if (first != 0) {
                    firsts[Points.first(first)]++;
                }
                if (second != 0) {
                    seconds[Points.first(second)]++;
                }
            }
        }
        // Each line is found with its other two points in either order.
        assertThat(firsts).containsOnly(2);
        assertThat(seconds).containsOnly(2);
    }

    private static List<Long> singlePoints() {
        List<Long> points = new ArrayList<>();
        for (int point = 0; point < Points.COUNT; point++) {
            points.add(1L << point);
        }
        return points;
    }
}
