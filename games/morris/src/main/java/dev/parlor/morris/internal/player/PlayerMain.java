package dev.parlor.morris.internal.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.internal.BotProgram;
import dev.parlor.morris.internal.game.LaskerMorris;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.List;

/** The stand-alone player: {@code @champion} on standard input and output, for any referee of the course's protocol. */
public final class PlayerMain {

    private static final String USAGE = """
            Usage: java -jar parlor-morris-player.jar [SETTING=VALUE...]
            Plays one game of Lasker Morris on standard input and output, within 5 seconds a move or PARLOR_TIMEOUT_MS.
            Settings: level (1-8), movetime (ms), nodes, threads, hash (MiB), tables (0 or 1), seed.
            Example: java -jar parlor-morris-player.jar movetime=1000 threads=2""";

    private PlayerMain() {}

    public static void main(String[] args) throws IOException {
        if (List.of(args).contains("--help") || List.of(args).contains("-h")) {
            System.out.println(USAGE);
            return;
        }
        Game game = new LaskerMorris();
        try (Bot bot = BuiltIn.create(game, "@champion:" + String.join(",", args), Chance.seeded(System.nanoTime()))) {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            BotProgram.run(
                    game.client(Setup.NONE),
                    bot,
                    BotProgram.clock(BotProgram.announcedLimit(System.getenv())),
                    in,
                    new OutputStreamWriter(System.out, UTF_8));
        } catch (BadInputException e) {
            System.err.println("parlor-morris-player: " + e.getMessage());
            System.exit(2);
        }
    }
}
