package dev.parlor.tournament.internal.definition;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Setup;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.tournament.internal.Conditions;
import dev.parlor.tournament.internal.Definition;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a tournament file, and checks all of it before any game is played. */
public final class TournamentFile {
    static final int MOST_AGENTS = 256;
    private static final int MOST_GAMES_PER_PAIR = 1_000_000;
    private static final int MOST_ROUNDS = 100;

    /** These may stand at the top or under [settings]. */
    private static final List<String> SETTINGS =
            List.of("timeout", "grace", "startup", "lenient", "confine", "memory_mb", "processes");

    /** The course's keys that have no bearing here: colours always alternate, and no game is shown. */
    private static final List<String> COURSE_SETTINGS = List.of("visual", "random_assignment", "debug", "port");

    private static final List<String> KEYS = List.of(
            "title",
            "game",
            "format",
            "games_per_pair",
            "rounds",
            "opening_moves",
            "seed",
            "settings",
            "options",
            "groups",
            "agents");

    private final Path file;
    private final Section top;
    private final Section settings;

    private TournamentFile(Path file) {
        this.file = file;
        top = Section.read(file);
        settings = top.section("settings");
    }

    /**
     * The file's tournament, or else a {@link BadInputException} that names each fault with its line.
     *
     * @param notes takes remarks on what is odd but allowed
     */
    public static Definition read(Path file, Games games, Variables variables, Consumer<String> notes) {
        return new TournamentFile(file).read(games, variables, notes);
    }

    static boolean isKey(String name) {
        return KEYS.contains(name) || SETTINGS.contains(name);
    }

    private Definition read(Games games, Variables variables, Consumer<String> notes) {
        top.allowOnly(Stream.concat(KEYS.stream(), SETTINGS.stream()).toList());
        settings.allowOnly(
                Stream.concat(SETTINGS.stream(), COURSE_SETTINGS.stream()).toList());
        Game game = game(games);
        Format format = top.text("format")
                .flatMap(code -> top.attempt("format", () -> Format.of(code)))
                .orElse(Format.GROUPS);
        Conditions conditions = conditions(game);
        Roster roster = new Roster(top, format, notes);
        Path base = roster.base(file, game, variables);
        List<PlayerSpec> agents = roster.checked(game, base, variables);
        Optional<Long> seed = top.number("seed", Long.MIN_VALUE, Long.MAX_VALUE);
        Plan plan = new Plan(
                format,
                agents.size(),
                game.fewestPlayers(),
                gamesPerMeeting(game),
                rounds(format, agents.size()),
                roster.groups(),
                seed.orElseGet(Chance.secure()::nextLong));
        String title =
                top.text("title").orElse(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", ""));
        top.throwFaults();

        Map<String, String> used = new TreeMap<>();
        agents.forEach(agent -> used.putAll(variables.usedIn(
                agent.command() + agent.folder() + agent.files().stated())));
        return new Definition(Text.escape(title), conditions, plan, agents, base.toString(), used, seed.isPresent());
    }

    private Game game(Games games) {
        if (!top.has("game")) {
            top.fault(
                    "game",
                    "the file must say which game is played, as in: game = \""
                            + games.all().get(0).id() + "\"");
        }
        // The course also spells a game's name with an underscore or a hyphen.
        Optional<Game> game =
                top.text("game").flatMap(id -> top.attempt("game", () -> games.named(id.replaceAll("[ _-]", ""))));
        if (game.isEmpty()) {
            top.throwFaults();
        }
        return game.orElseThrow();
    }

    private Conditions conditions(Game game) {
        TimeControl usual = TimeControl.DEFAULT;
        Duration timeout = holder("timeout").seconds("timeout").orElse(usual.timeout());
        Duration grace = holder("grace").seconds("grace").orElse(usual.grace());
        Duration startup = holder("startup").seconds("startup").orElse(usual.startup());
        TimeControl clock = holder("timeout")
                .attempt("timeout", () -> new TimeControl(timeout, grace, startup))
                .orElse(usual);
        int openingMoves = top.number("opening_moves", 0, Conditions.MOST_OPENING_MOVES)
                .orElse(0L)
                .intValue();
        Conditions conditions = new Conditions(
                game.id(),
                options(game),
                openingMoves,
                clock,
                holder("lenient").flag("lenient").orElse(false),
                confinement());
        top.attempt("opening_moves", () -> conditions.checked(game));
        return conditions;
    }

    private Map<String, String> options(Game game) {
        Section section = top.section("options");
        Map<String, String> options = new TreeMap<>();
        for (String key : section.keys()) {
            Map<String, String> option = Map.of(Section.plain(key).replace('_', '-'), section.written(key));
            section.attempt(
                            key,
                            () -> new Conditions(game.id(), option, 0, TimeControl.DEFAULT, false, null).checked(game))
                    .ifPresent(sound -> options.putAll(option));
        }
        return Setup.of(game, options).options();
    }

    private Sandbox.@Nullable Limits confinement() {
        Sandbox.Limits usual = Sandbox.Limits.DEFAULT;
        Optional<Long> memory =
                holder("memory_mb").number("memory_mb", Sandbox.Limits.LEAST_MEBIBYTES, Sandbox.Limits.MOST_MEBIBYTES);
        Optional<Long> processes = holder("processes").number("processes", 1, Sandbox.Limits.MOST_PROCESSES);
        if (holder("confine").flag("confine").orElse(false)) {
            return new Sandbox.Limits(
                    memory.map(Long::intValue).orElse(usual.memoryMebibytes()),
                    processes.map(Long::intValue).orElse(usual.processes()));
        }
        Stream.of("memory_mb", "processes")
                .filter(key -> holder(key).has(key))
                .forEach(key -> holder(key).fault(key, key + " needs confine = true"));
        return null;
    }

    /** At a table of more than two, each deal is played from every seat. */
    private int gamesPerMeeting(Game game) {
        int seats = game.fewestPlayers();
        int asked = top.number("games_per_pair", 1, MOST_GAMES_PER_PAIR)
                .map(Long::intValue)
                .orElse(seats);
        return seats == 2 ? asked : (asked + seats - 1) / seats * seats;
    }

    /** By default, enough rounds for one agent to be left with a clean sheet. */
    private int rounds(Format format, int agents) {
        if (format != Format.SWISS && top.has("rounds")) {
            top.fault("rounds", "rounds is for format = \"swiss\"");
        }
        return top.number("rounds", 1, MOST_ROUNDS)
                .map(Long::intValue)
                .orElse(Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, agents - 1)));
    }

    private Section holder(String setting) {
        if (top.has(setting) && settings.has(setting)) {
            top.fault(setting, setting + " is also given under [settings]");
        }
        return top.has(setting) ? top : settings;
    }
}
