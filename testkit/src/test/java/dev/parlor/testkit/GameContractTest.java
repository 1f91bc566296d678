package dev.parlor.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.parlor.game.Chance;
import dev.parlor.game.Setup;
import dev.parlor.testkit.Countdown.Fault;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GameContractTest {
    static List<Arguments> faults() {
        return List.of(
                caught(Fault.NEVER_ENDS, GameContract::randomGamesEndWithAScoreForEachSeat),
                caught(Fault.ACCEPTS_ANYTHING, GameContract::legalMovesAreAcceptedAndAllOthersRefused),
                caught(Fault.REFUSES_CAPITALS, GameContract::notationGoesRoundTripInAnyCaseAndSpacing),
                caught(Fault.REMEMBERS_OTHER_GAMES, GameContract::aRecordReplaysToTheSameStates),
                caught(Fault.SHOWS_THE_SECRET, GameContract::whatASeatIsToldDoesNotDependOnWhatItCannotSee),
                caught(Fault.MISWRITES_POSITIONS, GameContract::aPositionLineReadsBackAsTheSamePosition),
                caught(Fault.BAD_BUILT_IN, GameContract::builtInsPlayLegalMoves));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aCheckPassesASoundGameAndFailsAFaultyOne(Fault fault, Consumer<GameContract> check) {
        check.accept(contract(Fault.NONE));
        assertThatThrownBy(() -> check.accept(contract(fault))).isInstanceOf(AssertionError.class);
    }

    @Test
    void aGameWithChanceCannotSkipTheCheckForLeaks() {
        GameContract contract = new GameContract(new Countdown(Fault.NONE)) {};
        assertThatThrownBy(contract::whatASeatIsToldDoesNotDependOnWhatItCannotSee)
                .hasMessageContaining("swapHidden");
    }

    private static Arguments caught(Fault fault, Consumer<GameContract> check) {
        return arguments(fault, check);
    }

    private static GameContract contract(Fault fault) {
        return new GameContract(new Countdown(fault)) {
            @Override
            protected Setup swapHidden(Setup setup, List<String> moves, int seat, Chance chance) {
                return new Setup(setup.options(), List.of("another secret"));
            }
        };
    }
}
