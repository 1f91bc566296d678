package dev.parlor.morris.internal.search;

import java.util.List;

/** What a search found: its lines, best first, and the last depth that it finished. */
public record SearchResult(List<ScoredLine> lines, int depth, long nodes) {
    public ScoredLine best() {
        return lines.get(0);
    }
}
