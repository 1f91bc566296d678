package dev.parlor.morris.internal.player;

import dev.parlor.morris.internal.search.Limits;
import java.util.List;

/**
 * One rung of the practice ladder. Below the top, strength is set by nodes and slips and not by time, so a level plays
 * the same on every machine.
 *
 * @param slipPercent how often it plays a random move instead of searching
 */
record Level(Limits limits, int slipPercent) {
    private static final List<Level> LADDER = List.of(
            new Level(Limits.NONE.withDepth(1), 60),
            new Level(Limits.NONE.withDepth(1), 30),
            new Level(Limits.NONE.withDepth(1), 12),
            new Level(Limits.NONE.withDepth(2), 3),
            new Level(Limits.NONE.withNodes(250), 0),
            new Level(Limits.NONE.withNodes(1_500), 0),
            new Level(Limits.NONE.withNodes(15_000), 0),
            new Level(Limits.NONE, 0));

    static final int TOP = LADDER.size();

    static Level of(int number) {
        return LADDER.get(number - 1);
    }
}
