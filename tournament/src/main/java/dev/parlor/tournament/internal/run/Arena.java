package dev.parlor.tournament.internal.run;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.Orphans;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.play.Competitor;
import dev.parlor.tournament.internal.play.PlayedGame;
import dev.parlor.tournament.internal.play.Seeds;
import dev.parlor.tournament.internal.schedule.Fixture;
import dev.parlor.tournament.internal.schedule.Round;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plays one tournament's games on this machine, and stores them. Several threads may use it. */
final class Arena {
    private final Tournament tournament;
    private final Field field;

    Arena(Tournament tournament, Machine machine) {
        this.tournament = tournament;
        field = new Field(tournament.definition(), Path.of(tournament.source()), machine);
        Orphans.kill();
    }

    Tournament tournament() {
        return tournament;
    }

    /**
     * Plays and stores a game. If another machine got there first, its game stands, and the answer is empty.
     *
     * @throws BadInputException before the game, if this machine cannot run one of the agents
     */
    Optional<StoredGame> play(Fixture fixture) throws InterruptedException {
        List<Competitor> seated = new ArrayList<>();
        for (int agent : fixture.agents()) {
            seated.add(
                    agent == Round.FILLER
                            ? new Competitor("(random " + (seated.size() + 1) + ")", "@random", null)
                            : field.competitor(agent));
        }
        long botSeed = Seeds.of(fixture.setupSeed(), fixture.number());
        PlayedGame played = PlayedGame.play(
                field.game(), tournament.definition().conditions(), seated, fixture.setupSeed(), botSeed);
        StoredGame result = new StoredGame(
                fixture.number(),
                IntStream.range(0, seated.size())
                        .mapToObj(
                                seat -> played.seatResult(seat, fixture.agents().get(seat)))
                        .toList());
        return tournament.store().add(tournament.id(), result, played.record())
                ? Optional.of(result)
                : Optional.empty();
    }
}
