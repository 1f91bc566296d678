package dev.parlor.cli.internal;

import dev.parlor.internal.SystemLocale;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;

/** The entry point of {@code parlor.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Console console = Console.system();
        String folder = System.getProperty("user.dir");
        // If Java cannot name the working folder, it looks for every relative path in the wrong place. A bot opens
        // none.
        boolean isBot = args.length > 0 && args[0].equals("bot");
        System.exit(
                isBot || SystemLocale.canPass(folder)
                        ? Parlor.run(new Context(console, System.getenv()), args)
                        : Parlor.report(SystemLocale.refusalOf(folder), console));
    }
}
