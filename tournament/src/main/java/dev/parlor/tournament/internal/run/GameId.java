package dev.parlor.tournament.internal.run;

import dev.parlor.tournament.internal.Fixture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names a scheduled game in the workers' queue. It says all that a worker needs besides the definition. */
public record GameId(int tournament, Fixture fixture) {
    public static GameId parse(String id) {
        String[] parts = id.split("/", -1);
        List<Integer> agents =
                Stream.of(parts[2].split(",", -1)).map(Integer::valueOf).toList();
        int opening = parts.length > 4 ? Integer.parseInt(parts[4]) : Fixture.OPENING_BY_SEED;
        return new GameId(
                Integer.parseInt(parts[0]),
                new Fixture(Integer.parseInt(parts[1]), agents, Long.parseLong(parts[3]), opening));
    }

    public String text() {
        String agents = fixture.agents().stream().map(String::valueOf).collect(Collectors.joining(","));
        return tournament + "/" + fixture.number() + "/" + agents + "/" + fixture.setupSeed()
                + (fixture.opening() == Fixture.OPENING_BY_SEED ? "" : "/" + fixture.opening());
    }
}
