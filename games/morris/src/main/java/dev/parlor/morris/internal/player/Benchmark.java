package dev.parlor.morris.internal.player;

import dev.parlor.morris.Position;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.util.List;

/** A fixed piece of work for the search, from all stages of the game. */
public record Benchmark(int threads) {
    public static final List<String> POSITIONS = List.of(
            "........................ b 10 10 0",
            "....b.....o..o.....b.... b 8 8 4",
            "..o.b.o.b.b.bbo.b..o..bo o 2 3 1",
            "o.b...o.......obbb..b... o 5 6 0",
            "ooobo..obbb...bo........ o 3 4 3",
            "..ob.o.obbbb.bb..boboooo b 0 0 5",
            ".oo.bb...obo..b..obbobob o 0 0 2",
            "bb..bb.b..o...o..o...o.. o 0 0 2");

    /** Searches each position to this depth, starting from an empty table, and returns the nodes that it took. */
    public long run(int depth) {
        Engine engine = new Engine(Settings.of(Network.shipped()).withThreads(threads));
        return POSITIONS.stream()
                .map(text -> Packing.pack(Position.parse(text)))
                .mapToLong(position -> engine.search(position, SearchLimits.NONE.withDepth(depth))
                        .nodes())
                .sum();
    }
}
