package dev.parlor.cli.internal.tricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.JsonObject;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
    @TempDir
    Path home;

    @Test
    void playersThatPlayAlikeScoreExactlyParAsEachHoldsEveryHand() {
        assertThat(simulate("@lowest", "--deals", 3, "--scoring", "A=2").out().lines())
                .startsWith("3 deals from all four seats: 12 games. Scoring A=2; par is 2.")
                .filteredOn(line -> line.matches("lowest-\\d +2\\.00 +0\\.00 +\\d+ +0"))
                .hasSize(4);
    }

    @Test
    void aBetterPlayerComesOutClearlyAbovePar() {
        JsonObject result = simulate("@greedy", "@random", "--deals", 20, "--seed", 1, "--json")
                .json();
        JsonObject greedy = result.objects("players").get(0);
        assertThat(result.number("games")).isEqualTo(80);
        assertThat(greedy.text("name")).isEqualTo("greedy");
        assertThat(greedy.decimal("points") - 2 * greedy.decimal("standard_error"))
                .isGreaterThan(result.decimal("par"));
    }

    @Test
    void aSeedGivesTheDealsAndTheJsonOfTheFirstRelease() {
        assertThat(simulate("@greedy", "@lowest", "--deals", 3, "--seed", 7, "--json")
                        .out()
                        .strip())
                .isEqualTo("""
{"deals":3,"games":12,"scoring":"5=5,T=10,K=10","par":25,"players":[\
{"name":"greedy","points":23.75,"standard_error":3.307189138830738,"wins":3,"forfeits":0},\
{"name":"lowest-1","points":22.5,"standard_error":0.7216878364870323,"wins":3,"forfeits":0},\
{"name":"lowest-2","points":22.916666666666668,"standard_error":0.4166666666666364,"wins":4,"forfeits":0},\
{"name":"lowest-3","points":30.833333333333332,"standard_error":3.6324157862839015,"wins":2,"forfeits":0}]}""");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void forfeitsAreCountedAndTheFirstIsExplained() {
        String firstLegalCard = "sh -c 'while read word card rest; do [ $word = turn ] && echo $card; done'";
        Cli.Outcome outcome = simulate("sh -c 'exit 3'", firstLegalCard, "@lowest", "--deals", 2, "--json");
        assertThat(outcome.json().objects("players"))
                .extracting(p -> p.number("forfeits"))
                .containsExactly(8, 0, 0, 0);
        assertThat(outcome.err()).containsOnlyOnce("forfeits (crash)");
    }

    @Test
    void badArgumentsAreRefused() {
        assertThat(simulate("--deals", 1).refusal()).contains("--deals must be a whole number from 2");
        assertThat(simulate("@gredy").refusal()).contains("Did you mean @greedy?");
        assertThat(simulate("@lowest", "@lowest", "@lowest", "@lowest", "@lowest")
                        .refusal())
                .contains("not 5");
    }

    private Cli.Outcome simulate(Object... args) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of("tricks", "simulate"), Stream.of(args))
                        .toArray());
    }
}
