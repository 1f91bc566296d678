package dev.parlor.cli.internal;

/** The entry point of {@code parlor.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Parlor.run(new Context(Console.system(), System.getenv()), args));
    }
}
