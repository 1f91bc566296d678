package dev.parlor.referee.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.referee.internal.Cores;
import dev.parlor.sample.Eventually;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class CpuGuardTest {
    /** The system reaps these workers by itself, and adds their time to nobody's. */
    private static final String UNCOUNTED_WORKERS =
            "$SIG{CHLD} = 'IGNORE'; while (1) { unless (fork) { $n++ while $n < 200000; exit } wait }";

    private final List<Runnable> tidyUp = new ArrayList<>();
    private Cores core;
    private ProcessTree tree;
    private long idleMillis;
    private long pausedAt;
    private boolean wasPaused;

    @BeforeEach
    void findACore() {
        Cores machine = Cores.ofMachine();
        Needs.require(!machine.isShared(), "Linux with taskset");
        core = new Cores(machine.ids().subList(0, 1), false);
    }

    @AfterEach
    void endTheProgram() {
        tidyUp.forEach(Runnable::run);
    }

    @Test
    void aProgramThatHidesItsOwnWorkIsNotStarved() throws Exception {
        assertThat(isStarvedWithHiddenWork(this::idleWhileItIsPaused)).isFalse();
    }

    @Test
    void aProgramWhoseProcessesComeAndGoIsStarvedIfItsCoreStaysBusyWithoutIt() throws Exception {
        assertThat(isStarvedWithHiddenWork(() -> 0)).isTrue();
    }

    @Test
    void workThatHasSinceEndedCountsUnlessTheProgramMayHaveCausedIt() {
        CoreUsage early = new CoreUsage(0, 0, 0, 0);

        assertThat(new CoreUsage(1000, 300, 100, 0).outsidersMillisSince(early)).isEqualTo(600);
        assertThat(new CoreUsage(1000, 300, 700, 0).outsidersMillisSince(early)).isZero();
        assertThat(new CoreUsage(1000, 300, 100, 1).outsidersMillisSince(early)).isZero();
    }

    @Test
    void aProgramThatIsStillPausedInItsTurnIsResumedAgain() throws Exception {
        CpuGuard guard = guard(() -> 0, "sh", "-c", "while :; do :; done");
        long pid = tree.root().pid();
        Eventually.until("it is paused out of turn", () -> ProcessTable.isPaused(pid));
        guard.beginTurn();
        Eventually.until("it runs", () -> !ProcessTable.isPaused(pid));

        new ProcessBuilder("sh", "-c", "kill -STOP " + pid).start().waitFor();
        long before = tree.cpuMillis();

        Eventually.until("it works again", () -> tree.cpuMillis() > before + 50);
    }

    private boolean isStarvedWithHiddenWork(LongSupplier idle) throws Exception {
        Needs.program("perl");
        CpuGuard guard = guard(idle, "perl", "-e", UNCOUNTED_WORKERS);
        guard.beginTurn();
        Eventually.until(
                "it has been busy for a while",
                () -> guard.activity().orElseThrow().busyMillis() > 700);
        CpuGuard.Activity activity = guard.activity().orElseThrow();

        assertThat((double) activity.cpuMillis()).isLessThan(CpuGuard.FAIR_SHARE * activity.busyMillis());
        return guard.wasStarvedByOthers(activity);
    }

    /** Stands for a core with no other work, which a machine that runs tests cannot promise. */
    private synchronized long idleWhileItIsPaused() {
        long now = System.nanoTime();
        boolean isPaused = ProcessTable.isPaused(tree.root().pid());
        idleMillis += wasPaused && isPaused ? (now - pausedAt) / 1_000_000 : 0;
        wasPaused = isPaused;
        pausedAt = now;
        return idleMillis;
    }

    private CpuGuard guard(LongSupplier idle, String... command) throws IOException {
        tree = ProcessTree.start(new ProcessBuilder(Affinity.command(core, List.of(command))));
        CpuGuard guard = new CpuGuard(tree, core, idle);
        tidyUp.addAll(List.of(tree::kill, guard::close));
        return guard;
    }
}
