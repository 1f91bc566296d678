package dev.parlor.morris.internal.drill;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.Drill;
import dev.parlor.game.View;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.player.Contestant;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Settings;
import java.time.Duration;
import java.util.Arrays;

/** The partner that takes stones until the program has to fly. That means beating it, so it uses the engine. */
final class Attacker implements Bot {
    private static final long NODES = 60_000;
    private static final int TABLE_KILOBYTES = 1024;

    private final Chance chance;
    private final Contestant contestant = new Contestant(
            new Engine(Settings.of(PracticeNetwork.INSTANCE)
                    .withMatchup(Matchup.FAVOURITE)
                    .withTableKilobytes(TABLE_KILOBYTES)),
            NODES);

    Attacker(Chance chance) {
        this.chance = chance;
    }

    @Override
    public String choose(View view, Duration limit) {
        Position position = MorrisBoard.positionOf(view);
        long packed = Packing.pack(position);
        int[] moves = chance.shuffled(position.legalMoves()).stream()
                .mapToInt(Packing::pack)
                .filter(move -> !Packed.isOver(Steering.play(packed, move)))
                .toArray();
        if (moves.length == 0) {
            return Drill.OUT_OF_REACH;
        }
        // The engine would often put off a capture, and each move costs the program's thinking time.
        int[] captures = Arrays.stream(moves).filter(Moves::isCapture).toArray();
        int move = contestant.choose(packed, captures.length > 0 ? captures : moves);
        return Situation.FLYING.isOutOfReach(Steering.play(packed, move))
                ? Drill.OUT_OF_REACH
                : Packing.unpack(move, position.turn()).toString();
    }
}
