package dev.parlor.bench.morris;

import java.nio.file.Path;

/** What each of these tools is given: a file or folder, and how much work to do. */
record Arguments(Path path, int amount) {
    /** Ends the program with its usage if they are wrong. */
    static Arguments of(String[] args, String usage, int most) {
        if (args.length != 2 || !args[1].matches("[1-9][0-9]{0,8}") || Integer.parseInt(args[1]) > most) {
            System.err.println("Usage: " + usage + " (1 to " + most + ")");
            System.exit(2);
        }
        return new Arguments(Path.of(args[0]), Integer.parseInt(args[1]));
    }
}
