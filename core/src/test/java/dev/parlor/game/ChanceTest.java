package dev.parlor.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChanceTest {
    @Test
    void aSeedGivesTheNumbersOfSplitMix64() {
        Chance chance = Chance.seeded(0);

        assertThat(List.of(chance.nextLong(), chance.nextLong()))
                .containsExactly(0xe220a8397b1dcdafL, 0x6e789e6aa1b965f4L);
    }

    @Test
    void everyOrderIsAboutEquallyLikely() {
        Chance chance = Chance.seeded(1);

        Map<List<Integer>, Long> counts = Stream.generate(() -> chance.shuffled(List.of(1, 2, 3)))
                .limit(60_000)
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));

        assertThat(counts.values())
                .hasSize(6)
                .allSatisfy(count -> assertThat(count).isBetween(9_600L, 10_400L));
    }
}
