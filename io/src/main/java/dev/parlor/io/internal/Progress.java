package dev.parlor.io.internal;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Progress on stderr. On a terminal it is drawn over and over in place; elsewhere its first line is logged now and then. */
public final class Progress implements AutoCloseable {
    private static final Duration REDRAW = Duration.ofMillis(300);
    private static final Duration LOG = Duration.ofSeconds(10);

    private static final int REST_AFTER_DRAWING = 20;

    private final Console console;
    private final boolean quiet;
    private long shownAt = System.nanoTime();
    private int drawn;

    public Progress(Console console, boolean quiet) {
        this.console = console;
        this.quiet = quiet;
    }

    /** The lines are asked for only when it is time to show them. */
    public synchronized void show(Supplier<List<String>> lines) {
        long now = System.nanoTime();
        if (quiet || now - shownAt < (console.canRedraw() ? REDRAW : LOG).toNanos()) {
            return;
        }
        shownAt = now;
        if (console.canRedraw()) {
            draw(lines.get());
        } else {
            console.note(lines.get().get(0));
        }
        // The ratings of a large field take a while, and that must not crowd out its games.
        shownAt += (System.nanoTime() - now) * REST_AFTER_DRAWING;
    }

    /** Prints a line that stays. */
    public synchronized void note(String line) {
        close();
        console.note(line);
    }

    @Override
    public synchronized void close() {
        if (drawn > 0) {
            draw(List.of());
        }
    }

    /** Wrapping is turned off meanwhile, so that each line takes one row however narrow the window is. */
    private void draw(List<String> lines) {
        String erase = drawn == 0 ? "" : "\u001b[" + drawn + "F\u001b[J";
        console.err()
                .print(erase + "\u001b[?7l"
                        + lines.stream().map(line -> line + "\n").collect(Collectors.joining()) + "\u001b[?7h");
        console.err().flush();
        drawn = lines.size();
    }
}
