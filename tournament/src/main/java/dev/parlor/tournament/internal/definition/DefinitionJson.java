package dev.parlor.tournament.internal.definition;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.tournament.internal.play.Conditions;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A {@link Definition} as it is stored. Its version also covers how the schedule follows from it. */
public final class DefinitionJson {
    private static final int VERSION = 1;

    private DefinitionJson() {}

    public static String write(Definition definition) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("version", VERSION);
        json.put("title", definition.title());
        json.put("conditions", write(definition.conditions()));
        json.put("plan", write(definition.plan()));
        json.put(
                "agents",
                definition.agents().stream()
                        .map(agent -> Map.of(
                                "name",
                                agent.name(),
                                "player",
                                agent.player(),
                                "folder",
                                agent.folder(),
                                "files",
                                agent.files()))
                        .toList());
        json.put("base", definition.base());
        json.put("variables", definition.variables());
        json.put("seed_given", definition.isSeedGiven());
        return Json.write(json);
    }

    public static Definition read(String text) {
        JsonObject json = Json.readObject(text);
        if (json.number("version") != VERSION) {
            throw new BadInputException("this tournament was started by a newer Parlor");
        }
        List<Agent> agents = json.objects("agents").stream()
                .map(agent ->
                        new Agent(agent.text("name"), agent.text("player"), agent.text("folder"), agent.texts("files")))
                .toList();
        return new Definition(
                json.text("title"),
                conditions(json.object("conditions")),
                plan(json.object("plan"), agents.size()),
                agents,
                json.text("base"),
                json.textsByName("variables"),
                json.flag("seed_given"));
    }

    private static Map<String, Object> write(Conditions conditions) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", conditions.gameId());
        json.put("options", conditions.options());
        json.put("opening_moves", conditions.openingMoves());
        json.put("timeout", conditions.timeControl().timeout());
        json.put("grace", conditions.timeControl().grace());
        json.put("startup", conditions.timeControl().startup());
        json.put("lenient", conditions.lenient());
        Sandbox.Limits limits = conditions.confinement();
        if (limits != null) {
            json.put("memory_mb", limits.memoryMebibytes());
            json.put("processes", limits.processes());
        }
        return json;
    }

    private static Conditions conditions(JsonObject json) {
        return new Conditions(
                json.text("game"),
                json.textsByName("options"),
                json.number("opening_moves"),
                new TimeControl(
                        Duration.parse(json.text("timeout")),
                        Duration.parse(json.text("grace")),
                        Duration.parse(json.text("startup"))),
                json.flag("lenient"),
                json.has("memory_mb") ? new Sandbox.Limits(json.number("memory_mb"), json.number("processes")) : null);
    }

    private static Map<String, Object> write(Plan plan) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", plan.format().code());
        json.put("seats", plan.seats());
        json.put("games_per_meeting", plan.gamesPerMeeting());
        json.put("rounds", plan.rounds());
        json.put(
                "groups",
                plan.groups().entrySet().stream()
                        .map(group -> Map.of("name", group.getKey(), "agents", group.getValue()))
                        .toList());
        json.put("seed", Long.toString(plan.seed()));
        return json;
    }

    private static Plan plan(JsonObject json, int agents) {
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        json.objects("groups").forEach(group -> groups.put(group.text("name"), group.numbers("agents")));
        return new Plan(
                Format.of(json.text("format")),
                agents,
                json.number("seats"),
                json.number("games_per_meeting"),
                json.number("rounds"),
                groups,
                Long.parseLong(json.text("seed")));
    }
}
