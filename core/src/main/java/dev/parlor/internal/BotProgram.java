package dev.parlor.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Bot;
import dev.parlor.game.Client;
import dev.parlor.game.View;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a built-in player as a program: protocol lines in, and nothing but moves out. */
public final class BotProgram {
    /** The environment variable in which Parlor tells a program its limit for a move. */
    public static final String TIMEOUT_VARIABLE = "PARLOR_TIMEOUT_MS";

    private static final Duration COURSE_LIMIT = Duration.ofSeconds(5);
    private static final Duration START_UP = Duration.ofSeconds(4);

    private BotProgram() {}

    /** The limit for a move that the referee has announced, or else the course's. */
    public static Duration announcedLimit(Map<String, String> environment) {
        String millis = environment.get(TIMEOUT_VARIABLE);
        return millis == null
                ? COURSE_LIMIT
                : Duration.ofMillis(Text.wholeNumber(TIMEOUT_VARIABLE, millis, 0, Integer.MAX_VALUE));
    }

    /** The time for each move under a referee's limit. The first has less: the JVM was starting on that same clock. */
    public static Supplier<Duration> clock(Duration limit) {
        Duration first = limit.minus(
                Collections.min(List.of(START_UP, limit.multipliedBy(4).dividedBy(5))));
        return Stream.iterate(first, previous -> limit).iterator()::next;
    }

    /**
     * Plays one game, until an END line, a bare {@code Draw!}, or the end of input.
     *
     * @param clock gives the time left for a move, when that move falls due
     */
    public static void run(Client client, Bot bot, Supplier<Duration> clock, BufferedReader in, Writer out)
            throws IOException {
        int number = 0;
        for (String raw = in.readLine(); raw != null; raw = in.readLine()) {
            number++;
            String line = Text.tidy(raw);
            if (line.startsWith("END") || line.startsWith("Draw!")) {
                return;
            }
            if (line.isEmpty()) {
                continue;
            }
            try {
                client.hear(line);
            } catch (BadInputException e) {
                throw e.at("input line " + number + ", " + Text.quote(line));
            }
            for (Optional<View> view = client.due(); view.isPresent(); view = client.due()) {
                String move = bot.choose(view.get(), clock.get());
                out.write(move + "\n");
                out.flush();
                client.played(move);
            }
        }
    }
}
