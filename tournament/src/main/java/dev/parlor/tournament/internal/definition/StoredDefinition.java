package dev.parlor.tournament.internal.definition;

import dev.parlor.game.BadInputException;
import dev.parlor.io.internal.JsonBinding;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.ProgramFiles;
import dev.parlor.tournament.internal.Definition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A {@link Definition} as JSON. Its fields are the components of the records, so renaming one takes a new version. */
public final class StoredDefinition {
    private static final int VERSION = 2;
    private static final JsonMapper MAPPER = JsonBinding.STORED;

    private StoredDefinition() {}

    public static String write(Definition definition) {
        ObjectNode json = MAPPER.createObjectNode().put("version", VERSION);
        return MAPPER.writeValueAsString(json.setAll(MAPPER.<ObjectNode>valueToTree(definition)));
    }

    public static Definition read(String text) {
        ObjectNode json = (ObjectNode) MAPPER.readTree(text);
        int version = json.remove("version").asInt();
        if (version > VERSION) {
            throw new BadInputException("this tournament was started by a newer Parlor");
        }
        return MAPPER.treeToValue(version == 1 ? fromVersion1(json) : json, Definition.class);
    }

    private static ObjectNode fromVersion1(ObjectNode json) {
        json.set("is_seed_given", json.remove("seed_given"));
        ObjectNode conditions = json.withObjectProperty("conditions");
        conditions.set("game_id", conditions.remove("game"));
        conditions.set("time_control", conditions.deepCopy().retain("timeout", "grace", "startup"));
        if (conditions.has("memory_mb")) {
            conditions
                    .putObject("confinement")
                    .put("memory_mebibytes", conditions.get("memory_mb").asInt())
                    .put("processes", conditions.get("processes").asInt());
        }
        ObjectNode plan = json.withObjectProperty("plan");
        JsonNode groups = plan.get("groups");
        ObjectNode byName = plan.put("agents", json.get("agents").size())
                .put("pairing_version", 1)
                .putObject("groups");
        groups.forEach(group -> byName.set(group.get("name").asString(), group.get("agents")));
        json.putPOJO(
                "agents",
                json.get("agents")
                        .valueStream()
                        .map(StoredDefinition::agentOfVersion1)
                        .toList());
        return (ObjectNode) MAPPER.readTree(MAPPER.writeValueAsString(json));
    }

    /** Version 1 listed the files that must be there, with no hashes. */
    private static PlayerSpec agentOfVersion1(JsonNode agent) {
        Map<String, String> files = new HashMap<>();
        agent.get("files").forEach(file -> files.put(file.asString(), ""));
        PlayerSpec player =
                PlayerSpec.of(agent.get("name").asString(), agent.get("player").asString());
        return new PlayerSpec(
                player.name(),
                player.kind(),
                player.command(),
                agent.get("folder").asString(),
                new ProgramFiles(List.of(), files, Map.of(), false),
                null);
    }
}
