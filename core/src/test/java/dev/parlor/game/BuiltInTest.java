package dev.parlor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.sample.Countdown;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInTest {
    private final Game game = new Countdown(2, 2);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @bets:depth=1         | unknown built-in player of countdown: "@bets". Did you mean @best?
            @x                    | unknown built-in player of countdown: "@x". Choose from: @best, @endless, @broken, @random.
            @best:dept=1          | unknown setting of @best: "dept". Did you mean depth?
            @best:depth           | @best: give depth once, as depth=VALUE
            @best:depth=1,depth=2 | @best: give depth once, as depth=VALUE
            @best:depth=10        | @best: depth must be a whole number from 1 to 9, not "10"
            """)
    void aMistakeIsNamed(String text, String complaint) {
        assertThatThrownBy(() -> BuiltIn.create(game, text, Chance.seeded(1))).hasMessage(complaint);
    }

    @Test
    void aSeedSettingTakesThePlaceOfTheGivenChance() {
        assertThat(moves("@Random: seed = 5", 1))
                .isEqualTo(moves("@random:seed=5", 2))
                .isNotEqualTo(moves("@random", 2));
    }

    private List<String> moves(String text, long seed) {
        View view = game.start(Countdown.pileOf(9), List.of("a", "b")).view(0);
        Bot bot = BuiltIn.create(game, text, Chance.seeded(seed));
        return Stream.generate(() -> bot.choose(view, Duration.ZERO)).limit(20).toList();
    }
}
