package dev.parlor.cli.internal;

import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;

/** The entry point of {@code parlor.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Parlor.run(new Context(Console.system(), System.getenv()), args));
    }
}
