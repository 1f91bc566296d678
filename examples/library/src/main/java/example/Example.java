package example;

import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Setup;
import dev.parlor.lobby.GameLobbyFacade;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import java.util.Map;
import org.jspecify.annotations.NullMarked;

/** The lobby on its own, a game's rules on their own, the two together, and then the card library. */
@NullMarked
public final class Example {
    private Example() {}

    public static void main(String[] args) {
        GameLobbyFacade lobby = new GameLobbyFacade();
        lobby.join("ann");
        lobby.join("bo");
        lobby.start();
        lobby.play("ann", "anything");
        System.out.println("bo was told: " + lobby.log("bo")[0]);

        Position position = Position.start().play(Move.parse("h1 d2 r0")).orThrow();
        System.out.println("orange has " + position.legalMoves().size() + " moves in " + position);

        Game morris = Games.load(Example.class.getClassLoader()).named("laskermorris");
        GameSession session = new GameSession(morris, Setup.of(morris, Map.of()), (event, state) -> {});
        Player blue = new Player("ann", session);
        session.join(blue);
        session.join(new Player("bo", session));
        session.start();
        System.out.println("d4 is " + blue.makeMove("h1 d4 r0") + ", and d2 is " + blue.makeMove("h1 d2 r0"));

        CardExample.run();
    }
}
