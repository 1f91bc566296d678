package dev.parlor.morris.internal.solver;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.endgame.Material;
import dev.parlor.morris.internal.endgame.Tablebase;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Fills a folder with tables, the smallest first. It keeps the sound ones, so a killed run carries on. */
public final class Solver {
    /** Writing a step's tables takes about as long as so many of its rounds. */
    private static final int ROUNDS_FOR_WRITING = 8;

    private final Path folder;
    private final Plan plan;
    private final Listener listener;

    private final Attack attack;
    private final long allWork;
    private long workDone;

    /** Hears how the work is going. */
    public interface Listener {
        /** There is work to do, and room for it. */
        void planned(Plan plan);

        /** {@code done} is the share of the whole run, from 0 to 1. */
        void solving(Material material, double done);

        /** A wanted table is there, whether or not this run has made it. */
        void finished(Material material, Tablebase tables);

        void warning(String message);
    }

    private Solver(Path folder, Plan plan, Listener listener) {
        this.folder = folder;
        this.plan = plan;
        this.listener = listener;
        attack = new Attack(plan.mostWords());
        allWork = plan.steps().stream()
                        .flatMap(step -> step.withReverse().stream())
                        .mapToLong(Solver::workOf)
                        .sum()
                * (Packed.STANDARD_CLOCK + ROUNDS_FOR_WRITING);
    }

    /**
     * Throws {@link BadInputException} if the memory or the disk is short.
     *
     * @param isWanted true of a material only if it is of its reverse, and of those with fewer stones
     */
    public static void solve(Path folder, Predicate<Material> isWanted, Listener listener) throws IOException {
        Path lock = Files.createDirectories(folder).resolve("solver.lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                throw new IOException("another solver is at work there");
            }
            List<Material> wanted = Material.ALL.stream().filter(isWanted).toList();
            Tablebase tables = Tablebase.open(folder, listener::warning);
            Plan plan = new Plan(
                    folder,
                    wanted.stream().filter(material -> !tables.check(material)).collect(Collectors.toSet()));
            Solver solver = plan.steps().isEmpty() ? null : start(folder, plan, listener);
            for (Material material : wanted) {
                if (solver != null && plan.steps().contains(material)) {
                    solver.solve(material, tables);
                }
                listener.finished(material, tables);
            }
        }
    }

    private static Solver start(Path folder, Plan plan, Listener listener) throws IOException {
        long free = Files.getFileStore(folder).getUsableSpace();
        if (plan.diskBytes() > free) {
            throw new BadInputException("these tables need about " + (plan.diskBytes() >> 20)
                    + " MiB of disk while they are" + " solved, and " + folder + " has " + (free >> 20)
                    + ". Solve fewer stones, or set PARLOR_HOME");
        }
        String shortOfMemory = "these tables need about " + (plan.memoryBytes() >> 20) + " MiB of heap and "
                + (plan.diskBytes() >> 20) + " MiB of disk, and Java has a heap of "
                + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB; solve fewer stones, or raise it with -Xmx in PARLOR_JAVA_OPTS";
        if (plan.memoryBytes() > Runtime.getRuntime().maxMemory()) {
            throw new BadInputException(shortOfMemory);
        }
        listener.planned(plan);
        try {
            return new Solver(folder, plan, listener);
        } catch (OutOfMemoryError e) {
            // Some collectors keep a third of the heap for young objects.
            throw new BadInputException(shortOfMemory, e);
        }
    }

    private void solve(Material step, Tablebase tables) throws IOException {
        try (ValueLog own = logOf(step);
                ValueLog ofReverse = step.own() == step.other() ? null : logOf(step.reverse())) {
            Function<Material, ValueLog> logs = material -> material.equals(step) ? own : requireNonNull(ofReverse);
            for (Material attacker : step.withReverse()) {
                runAttack(attacker, logs.apply(attacker), logs.apply(attacker.reverse()));
            }
            for (Material material : step.withReverse()) {
                if (plan.isMissing(material)) {
                    new Tabulation(material, logs.apply(material)).write(folder);
                    tables.load(material);
                }
                if (!tables.check(material)) {
                    throw new IOException("the table of " + material + " does not read back as it was written");
                }
                report(material, ROUNDS_FOR_WRITING);
            }
        }
        for (Plan.Handover used : plan.inputsOf(step).toList()) {
            Files.delete(plan.fileOf(used));
        }
    }

    private void runAttack(Material attacker, ValueLog wins, ValueLog losses) throws IOException {
        for (Plan.Handover input : plan.inputsOf(attacker)
                .filter(plane -> plane.to().equals(attacker))
                .toList()) {
            planeOf(input).load(plan.fileOf(input), input.layout());
        }
        attack.solve(attacker, wins, losses, round -> report(attacker, 1));
        for (Plan.Handover output : plan.outputsOf(attacker)
                .filter(plane -> plane.from().equals(attacker))
                .toList()) {
            planeOf(output).save(plan.fileOf(output));
        }
    }

    private Plane planeOf(Plan.Handover handover) {
        return handover.isWon() ? attack.won : attack.lost;
    }

    private ValueLog logOf(Material material) throws IOException {
        return new ValueLog(folder.resolve(material.own() + "v" + material.other() + "-values.scratch"));
    }

    private void report(Material material, int rounds) {
        workDone += rounds * workOf(material);
        listener.solving(material, (double) workDone / allWork);
    }

    private static long workOf(Material material) {
        return material.layout().words();
    }
}
