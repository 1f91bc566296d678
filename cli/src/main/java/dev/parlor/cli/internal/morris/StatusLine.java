package dev.parlor.cli.internal.morris;

import dev.parlor.io.internal.Console;

/** Progress on standard error: one line that a terminal overwrites, and otherwise a line for each change. */
final class StatusLine {
    private static final String ERASE_LINE = "\r\u001b[K";

    private final Console console;
    private String shown = "";

    StatusLine(Console console) {
        this.console = console;
    }

    void show(String text) {
        if (console.canRedraw()) {
            console.err().print(ERASE_LINE + text);
            console.err().flush();
        } else if (!text.isEmpty() && !text.equals(shown)) {
            console.note(text);
        }
        shown = text;
    }

    void clear() {
        show("");
    }
}
