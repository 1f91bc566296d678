package dev.parlor.tournament.internal.run;

import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.parlor.tournament.internal.schedule.Fixture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scheduled game as db-scheduler holds it. The id says all there is to say, so the task needs no data. */
record GameTask(int tournament, Fixture fixture) {
    static final TaskDescriptor<Void> KIND = TaskDescriptor.of("parlor-game-v1");

    static GameTask of(String id) {
        List<String> parts = List.of(id.split("/", -1));
        List<Integer> agents =
                Stream.of(parts.get(2).split(",", -1)).map(Integer::valueOf).toList();
        return new GameTask(
                Integer.parseInt(parts.get(0)),
                new Fixture(Integer.parseInt(parts.get(1)), agents, Long.parseLong(parts.get(3))));
    }

    TaskInstance<Void> instance() {
        String agents = fixture.agents().stream().map(String::valueOf).collect(Collectors.joining(","));
        return KIND.instance(tournament + "/" + fixture.number() + "/" + agents + "/" + fixture.setupSeed())
                .build();
    }
}
