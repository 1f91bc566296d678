package dev.parlor.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.Result;
import dev.parlor.game.Rules;
import dev.parlor.game.State;
import dev.parlor.sample.Countdown;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameSessionTest {
    private final List<Event> events = new ArrayList<>();
    private final GameSession session =
            new GameSession(new Countdown(2, 4), Countdown.pileOf(6), (event, state) -> events.add(event));

    @Test
    void aPlayerOnlyPassesOnItsMoveAndTheAnswer() {
        assertThat(new Player("ann", (player, move) -> player.getName() + "/" + move).makeMove("e4"))
                .isEqualTo("ann/e4");
    }

    @Test
    void playersAreToldApartByIdentityNotByName() {
        GameSession free = new GameSession();
        Player one = new Player("ann", free);
        Player other = new Player("ann", free);

        assertThat(List.of(free.join(one), free.join(one), free.join(other), free.start()))
                .containsExactly(true, false, true, true);
        assertThat(other.makeMove("x")).isEqualTo("NOT_YOUR_TURN");
        assertThat(new Player("ann", free).makeMove("x")).isEqualTo("NOT_YOUR_TURN");
        assertThat(one.makeMove("  any Text ")).isEqualTo("OK");
        assertThat(other.log()).containsExactly("ann played   any Text ");
    }

    @Test
    void theRulesLimitTheSeats() {
        IntStream.range(0, 4).forEach(seat -> session.join(new Player("p" + seat, session)));

        assertThat(session.join(new Player("late", session))).isFalse();
    }

    @Test
    void anIllegalMoveIsCheckedLastAndChangesNothing() {
        assertThat(new Player("early", session).makeMove("take 9")).isEqualTo("NOT_STARTED");
        List<Player> players = seat(2);

        assertThat(players.get(1).makeMove("take 9")).isEqualTo("NOT_YOUR_TURN");
        assertThat(players.get(0).makeMove("take 9")).isEqualTo("INVALID_MOVE");
        assertThat(session.currentTurn()).isEqualTo("p0");
        assertThat(events).hasSize(1);
        assertThat(players.get(1).log()).containsExactly("seat 1");
    }

    @Test
    void theRulesSayWhatEachSeatIsToldAndWhenTheGameEnds() {
        List<Player> players = seat(2);
        players.get(0).makeMove("TAKE  3");
        players.get(1).makeMove("take 3");

        assertThat(players.get(1).log()).containsExactly("seat 1", "take 3", "go");
        assertThat(result().winners()).containsExactly(1);
        assertThat(session.currentTurn()).isEqualTo("NONE");
        assertThat(players.get(0).makeMove("take 9")).isEqualTo("ENDED");
    }

    @Test
    void aGameOfFourGoesOnWithAStandInForALeaver() {
        List<Player> players = seat(4);
        session.leave(players.get(1));
        players.get(0).makeMove("take 2");

        assertThat(events).endsWith(new Event.Moved(1, "take 1", Duration.ZERO));
        assertThat(session.currentTurn()).isEqualTo("p2");
        assertThat(players.get(1).log()).containsExactly("seat 1");
        assertThat(players.get(2).log()).containsExactly("seat 2", "take 2", "take 1", "go");
    }

    @Test
    void theLastPlayerLeftWins() {
        List<Player> players = seat(3);
        session.leave(players.get(0));
        session.forfeit(players.get(2), new Forfeit(Forfeit.Reason.CRASH, "", ""));

        assertThat(result())
                .isEqualTo(new Result("crash", List.of(0.0, 1.0, 0.0), List.of(1), "p1 WINS! p2 LOSES! Time out!"));
    }

    @Test
    void leavingOrAbortingAfterTheEndChangesNoResult() {
        List<Player> players = seat(2);
        session.abort();

        assertThat(session.leave(players.get(0))).isTrue();
        session.abort();
        assertThat(events).hasSize(2);
        assertThat(result().isAborted()).isTrue();
        assertThat(result().winners()).isEmpty();
    }

    @Test
    void aStandInMoveThatTheRulesRefuseIsAnErrorAndNotAHang() {
        Rules faulty = (Rules) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Rules.class}, (proxy, method, arguments) -> {
                    Object answer = method.invoke(new Countdown(2, 2), arguments);
                    return answer instanceof State state ? withStandIn(state, "take 9") : answer;
                });
        GameSession broken = new GameSession(faulty, Countdown.pileOf(9), (event, state) -> {});
        broken.join(new Player("a", broken));
        broken.join(new Player("b", broken));

        assertThatThrownBy(broken::start).hasMessageContaining("refuse their own stand-in move take 9");
    }

    private static Object withStandIn(State state, String move) {
        return Proxy.newProxyInstance(
                State.class.getClassLoader(),
                new Class<?>[] {State.class},
                (proxy, method, arguments) ->
                        method.getName().equals("standInMove") ? Optional.of(move) : method.invoke(state, arguments));
    }

    private List<Player> seat(int count) {
        List<Player> players = IntStream.range(0, count)
                .mapToObj(seat -> new Player("p" + seat, session))
                .toList();
        players.forEach(session::join);
        session.start();
        return players;
    }

    private Result result() {
        return ((Event.Ended) events.get(events.size() - 1)).result();
    }
}
