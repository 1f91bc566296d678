package dev.parlor.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Games;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.RecordReader;
import dev.parlor.record.internal.CheckedRecord;
import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.sample.Countdown;
import dev.parlor.sample.Eventually;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RunnerTest {
    private static final TimeControl PATIENT = new TimeControl(Duration.ofMinutes(1), Duration.ZERO, Duration.ZERO);
    private static final Launcher PLAIN = new Launcher(false, Set.of(), null);
    private static final PlayerSpec RANDOM = PlayerSpec.of("dice", "@random");

    private final Runner runner = new Runner(PLAIN::programOf, Cores.ofMachine());

    @TempDir
    Path folder;

    static MatchSpec countdown(int pile, PlayerSpec... players) {
        return MatchSpec.of(new Countdown(2, 4), Countdown.pileOf(pile), List.of(players), PATIENT, Chance.seeded(1));
    }

    @Test
    void aRecordSaysWhenWhereUnderWhichClockAndWithWhichFiles() throws IOException {
        PlayerSpec ant = program("ant", "echo because >&2; echo take 1");
        Instant before = Instant.now().minusSeconds(1);

        String record = runner.play(countdown(1, ant, RANDOM)).record();

        JsonObject header = Json.readObject(record.lines().findFirst().orElseThrow());
        assertThat(header.number("version")).isEqualTo(2);
        assertThat(Instant.parse(header.text("started"))).isBetween(before, Instant.now());
        assertThat(header.object("time_control").number("timeout_ms")).isEqualTo(60_000);
        assertThat(header.object("machine").number("cores"))
                .isEqualTo(Runtime.getRuntime().availableProcessors());
        assertThat(header.objects("programs"))
                .extracting(entry -> entry.text("command"))
                .containsExactly("sh ant.sh", "@random");
        assertThat(header.objects("programs").get(0).text("digest"))
                .isEqualTo(ant.files().digest());
    }

    @Test
    void theNotesAreCheckedLikeTheMovesAndVisitorsGetARecordWithoutThePrivateOnes() throws IOException {
        Games games = new Games(List.of(new Countdown(2, 4)));
        String record = runner.play(countdown(1, program("ant", "echo because >&2; echo take 1"), RANDOM))
                .record();

        String shown = new CheckedRecord(record, games).forVisitors();

        assertThat(shown).contains("digest", "cpu_ms").doesNotContain("because", "ant.sh", "machine");
        assertThat(RecordReader.read(shown, games).frames())
                .isEqualTo(RecordReader.read(record, games).frames());
        assertThatThrownBy(() -> RecordReader.read(record.replace("because", "despite"), games))
                .hasMessageStartingWith("line 2: the checksum does not match");
        assertThatThrownBy(() -> RecordReader.read(record.replace("60000", "5000"), games))
                .hasMessageStartingWith("line 1: the checksum does not match");
    }

    @Test
    void aPlayerMayHaveATimeoutOfItsOwn() throws IOException {
        PlayerSpec slow = program("slow", "echo $PARLOR_TIMEOUT_MS >&2; sleep 600");
        PlayerSpec hurried = new PlayerSpec(
                slow.name(), slow.kind(), slow.command(), slow.folder(), slow.files(), Duration.ofSeconds(1));

        Forfeit forfeit = runner.play(countdown(9, hurried, RANDOM)).forfeit(0).orElseThrow();

        assertThat(forfeit.detail()).startsWith("no move came within 1 s.");
        assertThat(forfeit.stderr()).isEqualTo("1000");
    }

    @Test
    void anInterruptAbortsTheGameAndEndsItsPrograms() throws Exception {
        MatchSpec match = countdown(9, program("thinker", "echo $$ > self; sleep 600"), RANDOM);
        CompletableFuture<PlayedGame> game = new CompletableFuture<>();
        Thread thread = new Thread(() -> game.complete(runner.play(match)));
        thread.start();
        long pid = Eventually.pidIn(folder.resolve("self"));

        thread.interrupt();

        assertThat(game.get().result().isAborted()).isTrue();
        assertThat(game.get().forfeit(0)).isEmpty();
        Eventually.ends(pid);
    }

    @Test
    void aProgramThatCannotStartPlaysNoGameAndLeavesNoOtherRunning() throws Exception {
        MatchSpec match =
                countdown(9, program("waiting", "sleep 600"), PlayerSpec.of("gone", "no-such-program 'two words'"));

        assertThatThrownBy(() -> runner.play(match))
                .isInstanceOf(BadInputException.class)
                .hasMessage("cannot start [\"no-such-program\", \"two words\"]: \"no-such-program\" is not on PATH");
        Eventually.until(
                "the first program is gone",
                () -> ProcessHandle.current()
                        .children()
                        .noneMatch(
                                child -> child.info().commandLine().orElse("").contains("waiting.sh")));
    }

    @Test
    void aBatchGivesResultsInTheOrderOfItsJobsAndNoTwoRunningGamesACore() throws Exception {
        Cores machine = Cores.ofMachine();
        Needs.require(machine.ids().size() >= 2, "Linux with taskset and two cores");
        String tell = "grep Cpus_allowed_list /proc/self/status >&2; ";
        List<PlayerSpec> programs = List.of(
                program("last", tell + "until [ -e done ]; do sleep 0.02; done; sleep 0.5"),
                program("first", tell + "touch done"));
        Batch batch = new Batch(9, new Cores(machine.ids().subList(0, 2), true));
        List<String> results = new ArrayList<>();

        batch.run(
                programs.stream()
                        .map(player -> new Batch.Job<>(
                                countdown(9, player, RANDOM),
                                PLAIN,
                                game -> player.name()
                                        + game.forfeit(0).orElseThrow().stderr())),
                results::add);

        assertThat(batch.concurrency()).isEqualTo(2);
        assertThat(results.get(0)).startsWith("last");
        assertThat(results)
                .extracting(result -> result.replaceFirst(".*\t", ""))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void aGameThatWasLostToStarvationIsPlayedAgainAndNeverCounted() throws Exception {
        Cores machine = Cores.ofMachine();
        Needs.require(!machine.isShared(), "Linux with taskset");
        String spin = "while :; do :; done";
        Process hog = new ProcessBuilder(
                        "timeout", "60", "taskset", "-c", machine.ids().get(0).toString(), "sh", "-c", spin)
                .start();
        PlayerSpec modest =
                program("modest", "echo >> starts; read seat; read go; exec nice -n 15 sh -c '" + spin + "'");
        MatchSpec match = MatchSpec.of(
                new Countdown(2, 2),
                Countdown.pileOf(9),
                List.of(modest, RANDOM),
                PATIENT.withTimeout(Duration.ofMillis(700)),
                Chance.seeded(1));
        try {
            Batch batch = new Batch(1, new Cores(machine.ids().subList(0, 1), true));

            assertThatThrownBy(() -> batch.play(new Batch.Job<>(match, PLAIN, game -> game)))
                    .hasMessage("cannot play modest against dice fairly");
            assertThat(Files.readAllLines(folder.resolve("starts"))).hasSize(3);
        } finally {
            hog.destroy();
        }
    }

    private PlayerSpec program(String name, String script) throws IOException {
        Files.writeString(folder.resolve(name + ".sh"), script);
        return PlayerSpec.of(name, "sh " + name + ".sh").in(folder).withFilesFound(List.of());
    }
}
