package dev.parlor.web.internal.table;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Presentation;
import dev.parlor.internal.FreeForm;
import dev.parlor.record.RecordReader;
import dev.parlor.record.Replay;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.web.internal.api.Answers;
import dev.parlor.web.internal.api.ApiJson;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The games, and the opponents that the server offers. A request can only name these, and never a command. */
public final class Catalogue {
    private final Games installed;
    private final Games games;
    private final Map<String, List<Opponent>> opponents = new HashMap<>();

    /** A built-in or a program that a visitor may put in a seat. */
    record Opponent(Occupant occupant, Entrant.Seating seating) {}

    public Catalogue(Games installed, List<Agent> agents, Limits limits) {
        this.installed = installed;
        games = new Games(all());
        for (Game game : all()) {
            opponents.put(game.id(), new ArrayList<>());
            for (Presentation.Level level : levels(game)) {
                Entrant entrant = Entrant.pooled(level.name(), level.builtIn(), limits.pace(), Limits.THINKING_TIME);
                offer(
                        game,
                        Occupant.Kind.BUILT_IN,
                        level.name().toLowerCase(Locale.ROOT).replace(' ', '-'),
                        entrant);
            }
        }
        for (Agent agent : agents) {
            Occupant.Kind kind = agent.isProgram() ? Occupant.Kind.AGENT : Occupant.Kind.BUILT_IN;
            offer(game(agent.game()), kind, "agent:" + agent.entrant().name(), agent.entrant());
        }
    }

    /** One of the files with which a game draws itself. */
    public static Optional<URL> file(Game game, String name) {
        return Optional.ofNullable(
                game.getClass().getClassLoader().getResource("parlor/games/" + game.id() + "/" + name));
    }

    public Game game(String id) {
        return games.named(id);
    }

    public Games games() {
        return games;
    }

    public Replay replay(String record) {
        return RecordReader.read(record, games);
    }

    public Answers.GameList json() {
        return new Answers.GameList(all().stream().map(this::describe).toList());
    }

    Optional<Opponent> find(Game game, String id) {
        return opponentsIn(game).stream()
                .filter(opponent -> opponent.occupant().key().equals(id))
                .findFirst();
    }

    /** The occupant that a request names: an opponent, or nobody for "open". */
    Occupant occupant(Game game, String id) {
        if (id.equals("open")) {
            return Occupant.NOBODY;
        }
        List<String> known = opponentsIn(game).stream()
                .map(opponent -> opponent.occupant().key())
                .toList();
        return find(game, id)
                .orElseThrow(() -> BadInputException.unknown("opponent", id, known))
                .occupant();
    }

    private List<Game> all() {
        return Stream.concat(installed.all().stream(), Stream.of(FreeForm.AT_A_TABLE))
                .toList();
    }

    private List<Opponent> opponentsIn(Game game) {
        return requireNonNull(opponents.get(game.id()));
    }

    private void offer(Game game, Occupant.Kind kind, String id, Entrant entrant) {
        opponentsIn(game).add(new Opponent(new Occupant(kind, entrant.name(), id), entrant.seating()));
    }

    private static List<Presentation.Level> levels(Game game) {
        List<Presentation.Level> own = game.presentation().levels();
        if (!own.isEmpty() || game instanceof FreeForm) {
            return own;
        }
        return Stream.concat(Stream.of("random"), game.builtIns().stream().map(BuiltIn::name))
                .map(name -> new Presentation.Level(name, "@" + name))
                .toList();
    }

    private Answers.GameSummary describe(Game game) {
        List<String> files = Stream.of("view.js", "view.css")
                .filter(name -> file(game, name).isPresent())
                .toList();
        List<Answers.OptionSummary> options = game.options().stream()
                .map(option -> new Answers.OptionSummary(option.name(), option.defaultValue(), option.description()))
                .toList();
        List<Answers.OpponentSummary> offered = opponentsIn(game).stream()
                .map(Opponent::occupant)
                .map(opponent ->
                        new Answers.OpponentSummary(ApiJson.word(opponent.kind()), opponent.name(), opponent.key()))
                .toList();
        return new Answers.GameSummary(
                game.id(),
                game.title(),
                game.seatNames(),
                game.fewestPlayers(),
                game.mostPlayers(),
                game instanceof FreeForm,
                files,
                options,
                offered);
    }
}
