package dev.parlor.morris.internal.game;

import dev.parlor.testkit.GameContract;
import java.util.List;
import java.util.Map;

class MorrisContractTest extends GameContract {
    MorrisContractTest() {
        super(new LaskerMorris());
    }

    @Override
    protected List<Map<String, String>> variants() {
        return List.of(
                Map.of(),
                Map.of("draw-after", "60", "opening", "h1 a1 r0,h2 d2 r0"),
                Map.of("draw-after", "40", "position", "b...bo..o.b.oob..bobobo. o 0 0 30"),
                Map.of("position", "oo...................... o 10 8 2", "opening", "h2 a7 r0,h1 d2 r0"));
    }

    @Override
    protected List<String> builtIns() {
        return List.of("@champion:level=1", "@champion:nodes=2000,threads=1", "@search:depth=2");
    }
}
