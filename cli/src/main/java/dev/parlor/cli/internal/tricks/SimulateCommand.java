package dev.parlor.cli.internal.tricks;

import dev.parlor.cli.internal.match.RefereeOptions;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.Progress;
import dev.parlor.tricks.Scoring;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor tricks simulate}. */
@Command(
        name = "simulate",
        description = "Play many deals, each from all four seats, and report points with error bars.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  parlor tricks simulate @greedy @random --deals 1000",
            "  parlor tricks simulate \"python3 mine.py\" @champion --scoring H=-1,QS=-13 --json"
        })
final class SimulateCommand implements Runnable {
    private static final int MOST_DEALS = 10_000_000;

    private final Context context;

    @Parameters(
            paramLabel = "PLAYER",
            description =
                    "Up to four built-ins or commands. The last fills the other seats. Default: @champion @greedy.")
    List<String> players = List.of("@champion", "@greedy");

    @Option(names = "--deals", paramLabel = "N", description = "How many deals. Each is four games. Default: 25.")
    String deals = "25";

    @Option(
            names = "--scoring",
            paramLabel = "TABLE",
            description = "The points for captured cards. Default: ${DEFAULT-VALUE}.")
    String scoring = Scoring.standard().toString();

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the deals and the built-ins' choices.")
    @Nullable
    Long seed;

    @Option(names = "--json", description = "Print the result as JSON, and nothing else.")
    boolean json;

    @Mixin
    RefereeOptions referee = new RefereeOptions();

    SimulateCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        long count = Text.wholeNumber("--deals", deals, 2, MOST_DEALS);
        Scoring table = Scoring.parse(scoring);
        Game game = context.games().named("tricks");
        Console console = context.console();
        Chance cards = seed == null ? Chance.secure() : Chance.seeded(seed);
        Chance choices = seed == null ? Chance.secure() : Chance.seeded(~seed);
        Simulation simulation;
        try (Progress status = new Progress(console, false)) {
            simulation = new Simulation(game, players, referee, context, status::note);
            for (int deal = 1; deal <= count; deal++) {
                Setup setup = Setup.draw(game, Map.of("scoring", table.toString()), 4, cards);
                if (!simulation.playFromEverySeat(setup, choices)) {
                    return;
                }
                String progress = "Deal " + deal + " of " + count;
                status.show(() -> List.of(progress));
            }
        }

        SimulationReport report = new SimulationReport(table, count, simulation.tallies());
        if (json) {
            console.printJson(report.json());
        } else {
            console.print(report.lines());
        }
    }
}
