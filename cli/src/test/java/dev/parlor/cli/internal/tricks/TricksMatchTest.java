package dev.parlor.cli.internal.tricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TricksMatchTest {
    @TempDir
    Path home;

    @Test
    void aMatchShowsTheHandsEachTrickAndTheTotals() {
        List<String> lines = match("--seed", 1).out().lines().toList();
        assertThat(lines)
                .filteredOn(line -> line.matches("  \\w+ +\\S+( +[2-9TJQKA][CDHS]){13}"))
                .hasSize(4);
        assertThat(lines)
                .filteredOn(line -> line.matches("Trick .* -> \\w+ takes \\d+ points"))
                .hasSize(13);
        assertThat(lines.get(lines.size() - 2)).matches("Totals: north \\d+, east \\d+, south \\d+, west \\d+");
        assertThat(lines.get(lines.size() - 1)).startsWith("END: ");
    }

    @Test
    void theSameSeedPrintsTheSameText() {
        assertThat(match("--seed", 7).out())
                .isEqualTo(match("--seed", 7).out())
                .isNotEqualTo(match("--seed", 8).out());
    }

    @Test
    void eachDealAddsAHundredPoints() {
        JsonObject result = match("--deals", 3, "--json").json();
        assertThat(result.text("reason")).isEqualTo("points");
        assertThat(result.number("moves")).isEqualTo(156);
        assertThat(total(result)).isEqualTo(300);
    }

    @Test
    void aPersonSeesOnlyTheirOwnHand() {
        String out = Cli.in(home)
                .typing("2C\n4C\nresign\n")
                .run("match", "tricks", "@human", "@lowest", "@lowest", "@lowest", "--order", "given", "--seed", 1)
                .out();
        assertThat(out).contains("4C 6C TC JC  6D QD", "north does not hold 2C", "Trick  1: north 4C  east 7C");
        assertThat(out.substring(0, out.indexOf("->"))).doesNotContain("KC", "AC", "KS");
    }

    @Test
    void aReplayRepeatsTheGameAndCanScoreItUnderAnotherTable() {
        Path record = home.resolve("game.jsonl");
        String shown = match("--deals", 2, "--record", record).out();
        assertThat(Cli.in(home).run("replay", record).out()).isEqualTo(shown);
        assertThat(total(Cli.in(home)
                        .run("replay", record, "--scoring", "H=-1,QS=-13", "--json")
                        .json()))
                .isEqualTo(-52);
    }

    @Test
    void aRecordOfVersionOneStillReplays() throws Exception {
        Path record = Path.of(Objects.requireNonNull(getClass().getResource("record-v1.jsonl"))
                .toURI());
        assertThat(Cli.in(home).run("replay", record).lastLine())
                .isEqualTo("END: greedy WINS! random 25, sh 70 (out), greedy 65, lowest 40");
    }

    @Test
    void aBadTableIsRefusedBeforeAnyCard() {
        assertThat(match("--scoring", "5=5,X=1").refusal()).contains("scoring entry \"X=1\"");
    }

    @Test
    void aBuiltInSpeaksTheProtocol() {
        String lines = """
                seat east
                scoring AS=-50
                hand 6D 7D 8D 9D 5H 6H 7H 2S 3S 4S 5S 6S AS
                played north 2C
                turn 6D 7D 8D 9D 5H 6H 7H 2S 3S 4S 5S 6S AS
                END: over
                """;
        assertThat(Cli.in(home)
                        .typing(lines)
                        .run("bot", "tricks", "@champion")
                        .out()
                        .lines())
                .containsExactly("AS");
    }

    private Cli.Outcome match(Object... flags) {
        Stream<String> command =
                Stream.of("match", "tricks", "@champion:playouts=300", "@greedy", "@lowest", "@random");
        return Cli.in(home).run(Stream.concat(command, Stream.of(flags)).toArray());
    }

    private static double total(JsonObject result) {
        return result.decimals("scores").stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }
}
