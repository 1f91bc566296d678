package dev.parlor.morris.internal.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.Scores;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndgameTest {
    /** The conformance files go up to 10 stones: {@code -Dmorris.stones=10} checks all of them. */
    private static final int STONES = Integer.getInteger("morris.stones", 7);

    private static final Material SMALLEST = Material.onBoard(3, 3);
    private static final long WON_IN_13 = Packing.pack(Position.parse("...o.b.b...b..oo........ b 0 0 0"));

    @TempDir
    static Path folder;

    private static TestTables run;
    private static Tablebase tables;

    @BeforeAll
    static void solve() throws IOException {
        run = TestTables.solve(folder, STONES);
        tables = Tablebase.open(folder, run::warning);
    }

    @Test
    void winsDrawsAndLossesAreCountedRight() {
        List<long[]> rows = Conformance.rows("morris-endgame-counts.tsv").stream()
                .map(row -> row.stream().mapToLong(Long::parseLong).toArray())
                .filter(row -> row[0] + row[1] <= STONES)
                .toList();
        assertThat(rows)
                .isNotEmpty()
                .allSatisfy(row -> assertThat(run.censuses)
                        .containsEntry(
                                Material.onBoard((int) row[0], (int) row[1]), new Census(row[3], row[4], row[5])));
    }

    @Test
    void aResultHoldsOnlyWhileEnoughMovesAreLeft() {
        assertThat(knownValues()).allSatisfy(known -> {
            int needed = Math.abs(known.value());
            assertThat(tables.probe(known.position())).isEqualTo(known.value());
            if (needed > 0) {
                assertThat(tables.probe(Packed.withClock(known.position(), needed)))
                        .isEqualTo(known.value());
                assertThat(tables.probe(Packed.withClock(known.position(), needed - 1)))
                        .isZero();
            }
        });
    }

    @Test
    void whatTheSearchProvesAloneAgreesWithTheTables() {
        Engine engine = new Engine(Settings.of(Network.shipped()).withTableKilobytes(256));
        int proofs = 0;
        for (Known known : knownValues()) {
            // The same stones with ever fewer moves left, through one transposition table.
            for (int clock = 7; clock > 0; clock--) {
                long position = Packed.withClock(known.position(), clock);
                int score = Packed.isOver(position)
                        ? 0
                        : engine.search(position, SearchLimits.NONE.withNodes(1_500))
                                .best()
                                .score();
                if (Scores.isProven(score)) {
                    assertThat(Integer.signum(score)).isEqualTo(Integer.signum(tables.probe(position)));
                    proofs++;
                }
            }
        }
        assertThat(proofs).isGreaterThan(10);
    }

    @Test
    void withTablesEvenAShallowSearchWinsWithNoMoveToSpare() {
        Engine engine = new Engine(
                Settings.of(Network.shipped()).withTableKilobytes(256).withOracle(tables));
        long position = Packed.withClock(WON_IN_13, 13);
        int moves = 0;
        for (; !Packed.isOver(position); moves++) {
            int move = engine.search(position, SearchLimits.NONE.withDepth(1))
                    .best()
                    .firstMove();
            position = Packed.play(position, move, Packed.STANDARD_CLOCK);
        }
        assertThat(moves).isEqualTo(13);
        assertThat(Packed.ownTotal(position)).isEqualTo(2);
    }

    @Test
    void aSecondRunSolvesOnlyWhatIsMissing(@TempDir Path other) throws IOException {
        for (Material material : Material.onBoard(4, 3).withReverse()) {
            Files.copy(folder.resolve(material.fileName()), other.resolve(material.fileName()));
        }
        Files.writeString(other.resolve(SMALLEST.fileName() + ".partial"), "cut off by a kill");
        TestTables again = TestTables.solve(other, 7);
        assertThat(again.solved).containsExactly(SMALLEST);
        assertThat(again.warnings).isEmpty();
        assertThat(run.censuses).containsAllEntriesOf(again.censuses);
    }

    @Test
    void aDamagedTableIsNeverReadAndIsWrittenAgain(@TempDir Path other) throws IOException {
        byte[] bytes = smallestTable();
        TableIndex index = new TableIndex(SMALLEST);
        bytes[bytes.length - index.size() + index.entry(WON_IN_13)] ^= 2;
        Files.write(other.resolve(SMALLEST.fileName()), bytes);
        List<String> warnings = new ArrayList<>();
        assertThat(Tablebase.open(other, warnings::add).probe(WON_IN_13)).isEqualTo(Oracle.UNKNOWN);
        assertThat(warnings).singleElement().asString().contains(SMALLEST.fileName(), "checksum");

        assertThat(TestTables.solve(other, 6).solved).containsExactly(SMALLEST);
        assertThat(other.resolve(SMALLEST.fileName())).hasBinaryContent(smallestTable());
    }

    @Test
    void aShortTableOrOneOfAnotherVersionIsRefused(@TempDir Path other) throws IOException {
        byte[] laterVersion = smallestTable();
        laterVersion[9] = 2;
        for (byte[] bytes : List.of(laterVersion, Arrays.copyOf(smallestTable(), 1000))) {
            Files.write(other.resolve(SMALLEST.fileName()), bytes);
            List<String> warnings = new ArrayList<>();
            assertThat(Tablebase.open(other, warnings::add).probe(WON_IN_13)).isEqualTo(Oracle.UNKNOWN);
            assertThat(warnings).hasSize(1);
        }
    }

    @Test
    void aVersion1TableStillReads(@TempDir Path other) throws IOException {
        try (var sample = new GZIPInputStream(getClass().getResourceAsStream("/version-1-3v3.table.gz"))) {
            Files.copy(sample, other.resolve("3+0v3+0.table"));
        }
        assertThat(Tablebase.open(other, run::warning).probe(WON_IN_13)).isEqualTo(13);
    }

    private static byte[] smallestTable() throws IOException {
        return Files.readAllBytes(folder.resolve(SMALLEST.fileName()));
    }

    private record Known(long position, int value) {}

    private static List<Known> knownValues() {
        List<Known> values = Conformance.rows("morris-endgame-values.tsv").stream()
                .map(row -> new Known(
                        Packing.pack(Position.parse(row.get(0))),
                        Integer.parseInt(row.get(2)) * (row.get(1).equals("loss") ? -1 : 1)))
                .filter(known -> Packed.ownTotal(known.position()) + Packed.otherTotal(known.position()) <= STONES)
                .toList();
        assertThat(values).isNotEmpty();
        return values;
    }
}
