package dev.parlor.cli.internal.match;

import dev.parlor.cli.internal.show.Commentator;
import dev.parlor.cli.internal.show.Summary;
import dev.parlor.cli.internal.web.Visual;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameListener;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Match;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Wiretap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seats the players that a command line names, and plays their game on the console. */
final class ConsoleMatch {
    private static final String HUMAN = "@human";

    private final Context context;
    private final Game game;
    private final MatchOptions options;
    private final GameListener log;
    private final Console screen;

    ConsoleMatch(Context context, Game game, MatchOptions options, GameListener log) {
        this.context = context;
        this.game = game;
        this.options = options;
        this.log = log;
        screen = options.json ? context.console().aside() : context.console();
    }

    void play(List<String> given, boolean randomOrder, Map<String, String> gameOptions) {
        List<String> players = new ArrayList<>(given);
        while (players.size() < game.fewestPlayers()) {
            players.add(game.housePlayer());
        }
        Match.checkSeats(game, players.size());
        List<String> names = PlayerNames.of(players, options.names);

        // The deal has a stream of its own, so that a seed gives the same deal whoever plays.
        Long seed = options.seed;
        Setup setup =
                Setup.draw(game, gameOptions, players.size(), seed == null ? Chance.secure() : Chance.seeded(seed));
        Chance chance = Chance.seeded(seed == null ? System.nanoTime() : ~seed);
        List<Integer> order = IntStream.range(0, players.size()).boxed().toList();
        order = randomOrder ? chance.shuffled(order) : order;
        List<String> seated = order.stream().map(players::get).toList();

        List<Integer> people = IntStream.range(0, seated.size())
                .filter(seat -> isHuman(seated.get(seat)))
                .boxed()
                .toList();
        boolean silent = people.isEmpty() && (options.quiet || options.json);
        Commentator commentator = new Commentator(screen, game, people);
        List<Path> secrets = Stream.concat(Stream.of(context.home()), Stream.ofNullable(options.record))
                .toList();
        UnaryOperator<Program> confine = options.referee.confinement(players, secrets);
        List<Entrant> entrants = new ArrayList<>();
        for (int index : order) {
            entrants.add(entrant(names.get(index), players.get(index), chance.nextLong(), commentator, confine));
        }
        Match match = new Match(game, setup, entrants, options.referee.timeControl(), options.referee.lenient());
        GameListener commentary = silent ? log : log.andThen(commentator);
        if (options.inBrowser) {
            Visual.show(context, match, options.port, browser -> play(match, commentary.andThen(browser)));
        } else {
            play(match, commentary);
        }
    }

    private void play(Match match, GameListener commentary) {
        Summary summary = new Summary();
        try (RecordFile record = new RecordFile(options.record, context.home(), game)) {
            // The result is printed from here, and not after the game, because Ctrl-C leaves no time after it.
            match.play(record.andThen(commentary).andThen(summary).andThen((event, state) -> {
                if (event instanceof Event.Ended) {
                    finish(summary, record.path());
                }
            }));
        }
    }

    private void finish(Summary summary, Path record) {
        Console console = context.console();
        summary.forfeitReports().forEach(console::note);
        if (options.json) {
            Map<String, Object> json = summary.json();
            json.put("record", record.toString());
            console.printJson(json);
            return;
        }
        console.print(summary.lastLine());
        if (!options.quiet) {
            console.note("Record: " + Text.escape(record.toString()));
        }
    }

    private Entrant entrant(
            String name, String player, long seed, Commentator commentator, UnaryOperator<Program> confine) {
        if (isHuman(player)) {
            return new Entrant(name, table -> new HumanSeat(name, screen, commentator));
        }
        if (Entrant.isBuiltIn(player)) {
            return Entrant.builtIn(name, player, seed);
        }
        return Entrant.program(name, confine.apply(Program.of(player)), options.debug ? debugTap(name) : Wiretap.NONE);
    }

    private Wiretap debugTap(String name) {
        return (channel, line) -> {
            String mark = switch (channel) {
                case INPUT -> " <- ";
                case OUTPUT -> " -> ";
                case ERROR -> " stderr: ";
            };
            context.console().note(name + mark + Text.escape(line));
        };
    }

    private static boolean isHuman(String player) {
        return player.strip().equalsIgnoreCase(HUMAN);
    }
}
