package dev.parlor.tictactoe.internal;

import dev.parlor.testkit.GameContract;

class TicTacToeContractTest extends GameContract {
    TicTacToeContractTest() {
        super(new TicTacToe());
    }
}
