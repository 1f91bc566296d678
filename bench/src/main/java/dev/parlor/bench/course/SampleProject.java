package dev.parlor.bench.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The kinds of Lasker Morris project that teams write, each made from a starter. */
enum SampleProject {
    PYTHON,
    JAVA,
    C,
    PYTHON_WITH_HELPER,
    JAVASCRIPT,
    JAVA_PACKAGES,
    CPP_WITH_MAKEFILE,
    C_WITH_MAKEFILE,
    CPP;

    private static final String STARTERS = "/parlor/games/laskermorris/starters/";

    /** The project's files by path, with the main program first. The team's name makes them differ from all others. */
    Map<String, String> files(String team) {
        String signature = "// By " + team + "\n";
        Map<String, String> files = new LinkedHashMap<>();
        switch (this) {
            case PYTHON -> files.put("player.py", "# By " + team + "\n" + starter("player.py"));
            case PYTHON_WITH_HELPER -> {
                files.put(
                        "player.py",
                        "# By " + team + "\n"
                                + replace(
                                        replace(starter("player.py"), "import random\n", "import strategy\n"),
                                        "random.choice(",
                                        "strategy.pick("));
                files.put("strategy.py", "import random\n\n\ndef pick(moves):\n    return random.choice(moves)\n");
                files.put("run.txt", team + "\r\npython player.py\r\n");
            }
            case JAVASCRIPT -> files.put("player.mjs", signature + starter("player.mjs"));
            case JAVA -> files.put("Player.java", signature + starter("Player.java"));
            case JAVA_PACKAGES -> {
                files.put(
                        "src/edu/sample/Player.java",
                        signature + "package edu.sample;\n\n"
                                + replace(starter("Player.java"), "new Random()", "edu.sample.util.Dice.create()"));
                files.put("src/edu/sample/util/Dice.java", """
                        package edu.sample.util;

                        public class Dice {
                            public static java.util.Random create() {
                                return new java.util.Random();
                            }
                        }
                        """);
            }
            case C, C_WITH_MAKEFILE -> files.put("player.c", signature + starter("player.c"));
            case CPP, CPP_WITH_MAKEFILE ->
                files.put(
                        "player.cpp",
                        signature + "#include <iostream>\n"
                                + replace(starter("player.c"), "fflush(stdout);", "std::cout.flush();"));
        }
        if (this == C_WITH_MAKEFILE) {
            files.put("Makefile", "morris: player.c\n\t$(CC) -O2 -o morris player.c\n");
        } else if (this == CPP_WITH_MAKEFILE) {
            files.put("Makefile", "all: agent\n\nagent: player.cpp\n\tg++ -O2 -o $@ $<\n\nclean:\n\trm -f agent\n");
        }
        return files;
    }

    boolean isPython() {
        return this == PYTHON || this == PYTHON_WITH_HELPER;
    }

    private static String replace(String source, String old, String with) {
        if (!source.contains(old)) {
            throw new IllegalStateException("the starter no longer has " + old);
        }
        return source.replace(old, with);
    }

    private static String starter(String name) {
        try (InputStream in = requireNonNull(SampleProject.class.getResourceAsStream(STARTERS + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
