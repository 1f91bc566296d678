package dev.parlor.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LobbyTracesTest {
    private static final JsonMapper JSON = JsonMapper.shared();

    static List<JsonNode> traces() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/lobby-traces.jsonl")).stream()
                .map(JSON::readTree)
                .toList();
    }

    @ParameterizedTest(name = "lobby {index}")
    @MethodSource("traces")
    void theFacadeAnswersEveryCallAsTheTraceDoes(JsonNode trace) {
        GameLobbyFacade lobby = new GameLobbyFacade();
        for (int step = 0; step < trace.size(); step++) {
            JsonNode call = trace.get(step);
            JsonNode answer = JSON.valueToTree(answer(lobby, call.get(0).asString(), call.get(1)));
            assertThat(answer).as("call %d: %s", step, call).isEqualTo(call.get(2));
        }
    }

    private static Object answer(GameLobbyFacade lobby, String method, JsonNode arguments) {
        return switch (method) {
            case "join" -> lobby.join(arguments.get(0).asString());
            case "start" -> lobby.start();
            case "currentTurn" -> lobby.currentTurn();
            case "playerCount" -> lobby.playerCount();
            case "play" ->
                lobby.play(arguments.get(0).asString(), arguments.get(1).asString());
            case "leave" -> lobby.leave(arguments.get(0).asString());
            case "log" -> lobby.log(arguments.get(0).asString());
            default -> throw new AssertionError(method);
        };
    }
}
