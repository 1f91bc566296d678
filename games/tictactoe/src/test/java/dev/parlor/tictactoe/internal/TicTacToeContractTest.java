package dev.parlor.tictactoe.internal;

import dev.parlor.testkit.GameContract;
import java.util.List;
import java.util.Map;

class TicTacToeContractTest extends GameContract {
    TicTacToeContractTest() {
        super(new TicTacToe());
    }

    @Override
    protected List<Map<String, String>> variants() {
        return List.of(
                Map.of(), Map.of("position", "....b.... o"), Map.of("position", "......... o", "opening", "b2,a1"));
    }
}
