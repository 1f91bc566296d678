package dev.parlor.referee.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.Text;
import dev.parlor.lobby.Forfeit;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The seat of a program that speaks the protocol on its standard input and output. */
final class ProgramSeat implements Seat {
    static final int MAX_LINE_BYTES = 64 * 1024;

    /** Time for an exit code to follow the end of output. */
    private static final Duration DYING = Duration.ofMillis(250);

    /** Ctrl-C and a reboot can reach a program a moment before they reach us, and must not count as its crash. */
    private static final Duration SIGNAL_LAG = Duration.ofMillis(150);

    private static final Duration SIGNAL_LAG_AFTER_A_SIGNAL = Duration.ofSeconds(1);
    private static final Set<Integer> HANGUP_INTERRUPT_TERMINATE = Set.of(129, 130, 143);

    private final Program program;
    private final ProcessTree tree;
    private final Process process;
    private final Entrant.Table table;
    private final Wiretap wiretap;
    private final Outbox input;
    private final StderrTail stderr;
    private boolean isClosed;
    private volatile Duration farewell = Duration.ZERO;
    private volatile long dismissedAt = System.nanoTime();

    ProgramSeat(Program program, Entrant.Table table, Wiretap wiretap) {
        this.program = program;
        tree = program.start();
        this.table = table;
        this.wiretap = wiretap;
        process = tree.root();
        input = new Outbox(process.getOutputStream());
        stderr = new StderrTail(process.getErrorStream(), wiretap);
    }

    @Override
    public void begin(Voice voice) {
        Threads.run(() -> listen(voice));
    }

    @Override
    public void tell(List<String> lines) {
        lines.forEach(line -> wiretap.on(Wiretap.Channel.INPUT, line));
        input.send((String.join("\n", lines) + "\n").getBytes(UTF_8));
    }

    @Override
    public Optional<String> death() {
        return process.isAlive() ? Optional.empty() : Optional.of("it exited with code " + process.exitValue() + ".");
    }

    @Override
    public String stderr() {
        return stderr.text();
    }

    @Override
    public void dismiss(String endLine) {
        tree.noteDescendants();
        tell(List.of(endLine));
        input.close();
        dismissedAt = System.nanoTime();
        farewell = program.farewell();
        // The others may play on for a long time, and must not share the cores with it.
        Threads.run(this::close);
    }

    @Override
    public synchronized void close() {
        if (!isClosed && exitsWithin(farewell.minusNanos(System.nanoTime() - dismissedAt))) {
            wiretap.exited(process.exitValue());
        }
        isClosed = true;
        tree.kill();
    }

    private void listen(Voice voice) {
        LineReader output = new LineReader(process.getInputStream(), MAX_LINE_BYTES);
        try {
            for (LineReader.Line line = output.next(); line != null; line = output.next()) {
                if (!pass(line, voice)) {
                    return;
                }
            }
            voice.fail(Forfeit.Reason.CRASH, awaitDeath());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean pass(LineReader.Line line, Voice voice) {
        wiretap.on(Wiretap.Channel.OUTPUT, line.text());
        if (!line.isWhole() || !line.isUtf8()) {
            String problem = line.isWhole() ? "bytes that are not UTF-8" : "a line of more than 64 KiB";
            voice.fail(Forfeit.Reason.INVALID, "it wrote " + problem + ": " + Text.quote(line.text()));
            return false;
        }
        String words = Text.tidy(line.text());
        boolean skipped = words.isEmpty() || (table.lenient() && !table.game().looksLikeMove(words));
        return skipped || voice.say(words, line.arrivedAt());
    }

    private String awaitDeath() throws InterruptedException {
        boolean signalled = exitsWithin(DYING) && HANGUP_INTERRUPT_TERMINATE.contains(process.exitValue());
        Thread.sleep((signalled ? SIGNAL_LAG_AFTER_A_SIGNAL : SIGNAL_LAG).toMillis());
        return death().orElse("it closed its standard output.");
    }

    private boolean exitsWithin(Duration time) {
        try {
            return process.waitFor(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
