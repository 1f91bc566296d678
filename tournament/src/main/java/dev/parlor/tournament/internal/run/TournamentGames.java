package dev.parlor.tournament.internal.run;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.game.Setup;
import dev.parlor.runner.internal.Batch;
import dev.parlor.runner.internal.MatchSpec;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.Conditions;
import dev.parlor.tournament.internal.Definition;
import dev.parlor.tournament.internal.Field;
import dev.parlor.tournament.internal.Fixture;
import dev.parlor.tournament.internal.Openings;
import dev.parlor.tournament.internal.Seeds;
import dev.parlor.tournament.internal.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Makes the jobs for one tournament's games on this machine. Several threads may use it. */
public final class TournamentGames {
    private final Tournament tournament;
    private final Field field;
    private final Openings openings;

    public TournamentGames(Tournament tournament, Field field) {
        this.tournament = tournament;
        this.field = field;
        Definition definition = tournament.definition();
        openings = new Openings(
                field.game(), definition.conditions(), definition.plan().seed());
    }

    public Tournament tournament() {
        return tournament;
    }

    /**
     * The job that plays and stores a game. If another machine stores it first, that one stands.
     *
     * @param onStored hears of the game, unless another machine was first
     * @throws BadInputException if this machine cannot run one of the agents
     */
    public Batch.Job<Optional<StoredGame>> job(Fixture fixture, Consumer<StoredGame> onStored) {
        Conditions conditions = tournament.definition().conditions();
        List<PlayerSpec> players = new ArrayList<>();
        for (int agent : fixture.agents()) {
            players.add(
                    agent == Fixture.FILLER
                            ? PlayerSpec.of("(random " + (players.size() + 1) + ")", "@random")
                            : field.player(agent));
        }
        Setup setup = fixture.opening() == Fixture.OPENING_BY_SEED
                ? conditions.setup(field.game(), fixture.setupSeed())
                : openings.setup(fixture.opening(), fixture.setupSeed());
        Chance seeds = Chance.seeded(Seeds.of(fixture.setupSeed(), fixture.number()));
        MatchSpec match = MatchSpec.of(field.game(), setup, players, conditions.timeControl(), seeds);
        return new Batch.Job<>(match, field.launcher(), played -> {
            // A file that was edited or went away during the game may have decided it.
            players.forEach(Field::requireUnchanged);
            List<StoredGame.SeatResult> seats = IntStream.range(0, players.size())
                    .mapToObj(seat -> played.seatResult(seat, fixture.agents().get(seat)))
                    .toList();
            Optional<StoredGame> stored =
                    tournament.store().add(tournament.id(), fixture.number(), seats, played.record());
            stored.ifPresent(onStored);
            return stored;
        });
    }
}
