package dev.parlor.morris.internal.endgame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run of the solver, with all that it reported. */
final class TestTables implements Solver.Listener {
    final List<Material> solved = new ArrayList<>();
    final Map<Material, Census> censuses = new HashMap<>();
    final List<String> warnings = new ArrayList<>();

    static TestTables solve(Path folder, int stones) throws IOException {
        TestTables run = new TestTables();
        Solver.solve(folder, stones, run);
        return run;
    }

    @Override
    public void round(Material material, int round) {
        if (round == 1) {
            solved.add(material);
        }
    }

    @Override
    public void finished(Material material, Census census) {
        censuses.put(material, census);
    }

    @Override
    public void warning(String message) {
        warnings.add(message);
    }
}
