package dev.parlor.morris.internal.search;

import java.util.List;

/** What a search found: its lines, best first, and the last depth that it finished. */
public record Findings(List<Line> lines, int depth, long nodes) {
    public Line best() {
        return lines.get(0);
    }
}
