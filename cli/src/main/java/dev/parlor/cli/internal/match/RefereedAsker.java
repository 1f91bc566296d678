package dev.parlor.cli.internal.match;

import dev.parlor.cli.internal.tournament.ConcurrencyOption;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Setup;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.MoveAsker;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.internal.CheckedRecord;
import dev.parlor.record.internal.RecordLine;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.runner.internal.Batch;
import dev.parlor.runner.internal.Launcher;
import dev.parlor.runner.internal.PlayedGame;
import dev.parlor.runner.internal.PlayerNames;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.Question;
import dev.parlor.runner.internal.SetUpLine;
import dev.parlor.web.internal.LobbyClient.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** A mixin: asks a player for single moves, under the referee's flags. */
public final class RefereedAsker implements MoveAsker {
    private final Context context;
    private @Nullable Batch batch;

    @Mixin
    RefereeOptions referee = new RefereeOptions();

    @Mixin
    ConcurrencyOption concurrency = new ConcurrencyOption();

    public RefereedAsker(Context context) {
        this.context = context;
    }

    @Override
    public boolean ask(Game game, String text, Stream<Request> requests, Predicate<Answer> listener) {
        List<PlayerSpec> field = PlayerNames.players(List.of(text), List.of());
        PlayerSpec player = field.get(0);
        player.check(game);
        Launcher launcher = referee.launcher(field, List.of(context.home()));
        Chance chance = Chance.seeded(System.nanoTime());
        Stream<Batch.Job<Answer>> jobs = requests.sequential().map(request -> {
            Question question = new Question(game, request.setup(), request.moves());
            return question.job(
                    player, referee.timeControl(), chance, launcher, played -> answer(question, player, played));
        });
        try {
            batch(field).run(jobs, listener);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public Optional<Answer> failureAtPositions(Game game, String player) {
        return SetUpLine.POSITION.failureInEveryTrial(
                game, usualSetup(game), probes -> firstFailure(game, player, probes));
    }

    @Override
    public boolean isLenient() {
        return referee.lenient();
    }

    /** Whether the player answers each of the line's probes. */
    public boolean knows(Game game, String player, SetUpLine line) {
        List<Question> probes = line.probes(game, usualSetup(game));
        return PlayerSpec.isBuiltIn(player)
                || (!probes.isEmpty() && firstFailure(game, player, probes).isEmpty());
    }

    private Optional<Answer> firstFailure(Game game, String player, List<Question> probes) {
        List<Answer> failures = new ArrayList<>();
        if (!PlayerSpec.isBuiltIn(player)) {
            ask(game, player, probes.stream().map(probe -> new Request(probe.setup(), probe.moves())), answer -> {
                if (answer.move().isEmpty()) {
                    failures.add(answer);
                }
                return failures.isEmpty();
            });
        }
        return failures.stream().findFirst();
    }

    private static Setup usualSetup(Game game) {
        return Setup.draw(game, Map.of(), game.fewestPlayers(), Chance.seeded(0));
    }

    /** Made once, since it may have something to say about the cores. */
    private Batch batch(List<PlayerSpec> field) {
        if (batch == null) {
            Console console = context.console();
            batch = ConcurrencyOption.batch(concurrency.wanted(1, 1), referee.cores(field, console), console);
        }
        return batch;
    }

    private static Answer answer(Question question, PlayerSpec player, PlayedGame played) {
        int repeated = question.repeatedIn(played);
        Optional<RecordLine> last = new CheckedRecord(played.record(), new Games(List.of(question.game())))
                .lines().stream()
                        .filter(line -> line.event() instanceof Event.Moved)
                        .skip(repeated)
                        .findFirst();
        Optional<Forfeit> forfeit = played.forfeit(question.state().turn()).filter(unused -> last.isEmpty());
        return new Answer(
                new Request(question.setup(), question.moves()),
                repeated,
                last,
                forfeit,
                forfeit.map(why -> ForfeitText.lines(player.name(), why)).orElse(List.of()));
    }
}
