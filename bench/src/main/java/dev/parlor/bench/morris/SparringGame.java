package dev.parlor.bench.morris;

import dev.parlor.game.BuiltIn;
import dev.parlor.game.Setup;
import dev.parlor.game.board.Board;
import dev.parlor.game.board.BoardGame;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.game.LaskerMorris;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.player.Champion;
import dev.parlor.morris.internal.player.StoneCounter;
import java.util.List;

/**
 * The game {@code morrislab}: standard Lasker Morris, with the built-ins that only measurements need. Parlor finds it
 * when this module's jar is in {@code PARLOR_HOME/games}.
 */
public final class SparringGame extends BoardGame {
    private static final LaskerMorris STANDARD = new LaskerMorris();

    public SparringGame() {}

    @Override
    public String id() {
        return "morrislab";
    }

    @Override
    public String title() {
        return "Lasker Morris, for experiments";
    }

    @Override
    public boolean looksLikeMove(String line) {
        return STANDARD.looksLikeMove(line);
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(Champion.BUILT_IN, EngineVariant.BUILT_IN, StoneCounter.BUILT_IN);
    }

    @Override
    protected Board startingBoard(Setup setup) {
        return new MorrisBoard(Position.start());
    }
}
