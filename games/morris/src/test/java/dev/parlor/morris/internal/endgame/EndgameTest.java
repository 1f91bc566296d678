package dev.parlor.morris.internal.endgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.Chance;
import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.Scores;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndgameTest {
    /** The conformance files cover the whole game. {@code -Dmorris.each=10} checks all of it. */
    private static final int EACH = Integer.getInteger("morris.each", 4);

    /** {@code -Dmorris.tables=FOLDER} checks the tables there, and solves only what it lacks. */
    private static final String SOLVED_BEFORE = System.getProperty("morris.tables");

    private static final Predicate<Material> WANTED =
            material -> Math.max(material.own(), material.other()) <= EACH || material.own() + material.other() <= 9;
    private static final Predicate<Material> UP_TO_FOUR = material -> material.own() <= 4 && material.other() <= 4;
    private static final Material SMALLEST = new Material(3, 3);
    private static final String SMALLEST_FILE = CompressedTable.fileName(SMALLEST);
    private static final long WON_IN_13 = Packing.pack(Position.parse("...o.b.b...b..oo........ b 0 0 0"));

    private static Path folder;
    private static TestTables run;
    private static Tablebase tables;

    @BeforeAll
    static void solve(@TempDir Path fresh) throws IOException {
        folder = SOLVED_BEFORE == null ? fresh : Path.of(SOLVED_BEFORE);
        run = TestTables.solve(folder, WANTED);
        tables = Tablebase.open(folder, run::warning);
    }

    @Test
    void winsDrawsAndLossesAreCountedRight() {
        List<long[]> rows = Conformance.rows("morris-counts.tsv").stream()
                .map(row -> row.stream().mapToLong(Long::parseLong).toArray())
                .filter(row -> WANTED.test(materialOf(row)))
                .toList();
        assertThat(rows)
                .hasSizeGreaterThan(150)
                .allSatisfy(row -> assertThat(tables.census(materialOf(row), (int) row[0], (int) row[2]))
                        .isEqualTo(new Census(row[5], row[6], row[7])));
    }

    @Test
    void theCountsWithEmptyHandsAreThoseOfTheTablesOfVersion1() {
        assertThat(Conformance.rows("morris-endgame-counts.tsv").stream()
                        .map(row -> row.stream().mapToLong(Long::parseLong).toArray())
                        .filter(row -> WANTED.test(new Material((int) row[0], (int) row[1]))))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(
                                tables.census(new Material((int) row[0], (int) row[1]), (int) row[0], (int) row[1]))
                        .isEqualTo(new Census(row[3], row[4], row[5])));
    }

    @Test
    void everyValueFollowsFromThoseAfterEachMove() {
        Chance chance = Chance.seeded(1);
        List<Material> materials = Material.ALL.stream().filter(WANTED).toList();
        for (int tries = 0; tries < 1000; tries++) {
            long position = anyPosition(chance.pick(materials), chance);
            int clock = 1 + chance.below(Packed.STANDARD_CLOCK);
            long timed = Packed.withClock(position, clock);
            int best = Arrays.stream(MoveGenerator.legalMoves(timed))
                    .map(move -> -resultOf(Packed.play(timed, move, Packed.STANDARD_CLOCK)))
                    .max()
                    .orElse(-1);
            assertThat(Integer.signum(tables.probe(timed))).as("%x", timed).isEqualTo(best);
        }
    }

    @Test
    void theValuesAroundAPositionAreThoseOfSingleProbes() {
        Chance chance = Chance.seeded(3);
        long position = anyPosition(new Material(5, 4), chance);
        Oracle around = tables.around(position);

        assertThat(LongStream.range(0, 3000)
                        .map(unused -> anyPosition(new Material(5, 4), chance))
                        .filter(any -> (Packed.own(any) & Packed.other(position)) == 0)
                        .map(any -> Packed.of(
                                Packed.own(any),
                                Packed.other(position),
                                Packed.ownHand(any),
                                Packed.otherHand(position),
                                Packed.STANDARD_CLOCK))
                        .filter(near -> around.probe(near) != Oracle.UNKNOWN)
                        .boxed())
                .hasSizeGreaterThan(10)
                .allSatisfy(near -> assertThat(around.probe(near)).isEqualTo(tables.probe(near)));
    }

    @Test
    void shapesAreCountedAsTheyAreListed() {
        assertThat(IntStream.rangeClosed(0, 8).boxed())
                .allSatisfy(size -> assertThat(Shapes.count(size))
                        .isEqualTo(SymmetryClasses.of(size).count()));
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
    void aStoppedRunCarriesOnAndLeavesOnlyTheTables(@TempDir Path other) throws IOException {
        TestTables.solveUntil(other, UP_TO_FOUR, new Material(3, 4));
        Files.writeString(other.resolve("4v4.table.partial"), "cut off by a kill");

        TestTables again = TestTables.solve(other, UP_TO_FOUR);
        assertThat(again.solved).containsExactly(new Material(4, 4));
        assertThat(again.warnings).isEmpty();
        assertThat(other.resolve("4v4.table")).hasSameBinaryContentAs(folder.resolve("4v4.table"));
        assertThat(other.toFile().list())
                .containsExactlyInAnyOrder("3v3.table", "4v3.table", "3v4.table", "4v4.table", "solver.lock");
        assertThat(TestTables.solve(other, UP_TO_FOUR).solved).isEmpty();
    }

    @Test
    void aDamagedScratchFileIsNeverBuiltOn(@TempDir Path other) throws IOException {
        TestTables.solveUntil(other, UP_TO_FOUR, SMALLEST);
        Path scratch = other.resolve("3v3-won.scratch");
        Files.write(scratch, damaged(Files.readAllBytes(scratch), 99));

        assertThatThrownBy(() -> TestTables.solve(other, UP_TO_FOUR))
                .hasMessageContaining("3v3-won.scratch was damaged");
        TestTables.solve(other, UP_TO_FOUR);
        assertThat(other.resolve("4v3.table")).hasSameBinaryContentAs(folder.resolve("4v3.table"));
    }

    @Test
    void anInterruptDoesNotMakeASoundTableLookDamaged() {
        List<String> warnings = new ArrayList<>();

        Thread.currentThread().interrupt();
        Tablebase opened = Tablebase.open(folder, warnings::add);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(warnings).isEmpty();
        assertThat(opened.probe(WON_IN_13)).isEqualTo(13);
    }

    @Test
    void aDamagedTableNeverGivesAWrongValueAndIsWrittenAgain(@TempDir Path other) throws IOException {
        byte[] sound = Files.readAllBytes(folder.resolve(SMALLEST_FILE));
        Chance chance = Chance.seeded(2);
        List<byte[]> files = new ArrayList<>(List.of(new byte[0], Arrays.copyOf(sound, sound.length - 1)));
        IntStream.of(9, 15, 100, sound.length - 1).forEach(at -> files.add(damaged(sound, at)));
        IntStream.range(0, 40).forEach(unused -> files.add(damaged(sound, sound.length - 1 - chance.below(60_000))));

        for (int number = 0; number < files.size(); number++) {
            Path own = Files.createDirectory(other.resolve("copy" + number));
            Files.write(own.resolve(SMALLEST_FILE), files.get(number));
            List<String> warnings = new ArrayList<>();
            Tablebase damaged = Tablebase.open(own, warnings::add);
            assertThat(damaged.probe(WON_IN_13)).isIn(13, Oracle.UNKNOWN);
            assertThat(damaged.check(SMALLEST)).isFalse();
            assertThat(warnings).singleElement().asString().contains(SMALLEST_FILE);
        }
        assertThat(TestTables.solve(other.resolve("copy9"), SMALLEST::equals).solved)
                .containsExactly(SMALLEST);
        assertThat(other.resolve("copy9").resolve(SMALLEST_FILE)).hasBinaryContent(sound);
    }

    @ParameterizedTest
    @CsvSource({"version-1-3v3.table.gz, 3+0v3+0.table", "version-2-3v3.table.gz, 3v3.table"})
    void aStoredTableStillReads(String sample, String name, @TempDir Path other) throws IOException {
        Files.write(other.resolve(name), unzipped(sample));
        Tablebase stored = Tablebase.open(other, run::warning);

        assertThat(knownValues().stream()
                        .filter(known -> Material.of(known.position()).equals(SMALLEST)))
                .filteredOn(known -> Long.bitCount(Packed.bothSides(known.position())) == 6)
                .isNotEmpty()
                .allSatisfy(known -> assertThat(stored.probe(known.position())).isEqualTo(known.value()));
    }

    @Test
    void aDamagedOrShortTableOfVersion1IsNeverRead(@TempDir Path other) throws IOException {
        byte[] sound = unzipped("version-1-3v3.table.gz");
        TableIndex index = new TableIndex(SMALLEST);
        int entry = sound.length - index.size() + index.entry(WON_IN_13);
        for (byte[] bytes : List.of(damaged(sound, entry), damaged(sound, 9), Arrays.copyOf(sound, 1000))) {
            Files.write(other.resolve("3+0v3+0.table"), bytes);
            List<String> warnings = new ArrayList<>();
            assertThat(Tablebase.open(other, warnings::add).probe(WON_IN_13)).isEqualTo(Oracle.UNKNOWN);
            assertThat(warnings).singleElement().asString().contains("3+0v3+0.table");
        }
    }

    private static byte[] unzipped(String sample) throws IOException {
        try (InputStream in = new GZIPInputStream(EndgameTest.class.getResourceAsStream("/" + sample))) {
            return in.readAllBytes();
        }
    }

    private static byte[] damaged(byte[] sound, int at) {
        byte[] bytes = sound.clone();
        bytes[at] ^= 2;
        return bytes;
    }

    private static Material materialOf(long[] row) {
        return new Material((int) (row[0] + row[1]), (int) (row[2] + row[3]));
    }

    private static long anyPosition(Material material, Chance chance) {
        List<Long> points = chance.shuffled(
                LongStream.range(0, Points.COUNT).mapToObj(point -> 1L << point).toList());
        int own = chance.below(material.own() + 1);
        int other = chance.below(material.other() + 1);
        return Packed.of(
                points.stream().limit(own).reduce(0L, Long::sum),
                points.stream().skip(own).limit(other).reduce(0L, Long::sum),
                material.own() - own,
                material.other() - other,
                Packed.STANDARD_CLOCK);
    }

    private static int resultOf(long position) {
        return Packed.clock(position) == 0 ? 0 : Packed.isLost(position) ? -1 : Integer.signum(tables.probe(position));
    }

    private record Known(long position, int value) {}

    private static List<Known> knownValues() {
        List<Known> values = Stream.of("morris-endgame-values.tsv", "morris-values.tsv")
                .flatMap(name -> Conformance.rows(name).stream())
                .map(row -> new Known(
                        Packing.pack(Position.parse(row.get(0))),
                        Integer.parseInt(row.get(2)) * (row.get(1).equals("loss") ? -1 : 1)))
                .filter(known -> WANTED.test(Material.of(known.position())))
                .toList();
        assertThat(values).isNotEmpty();
        return values;
    }
}
