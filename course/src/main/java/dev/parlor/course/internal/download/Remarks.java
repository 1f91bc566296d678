package dev.parlor.course.internal.download;

import java.util.LinkedHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import dev.parlor.internal.Text;

/** What was done to a team's files, short enough to read. */
final class Remarks {
    private static final int MOST = 20;

    private final Set<String> lines = new LinkedHashSet<>();

    void add(String remark) {
        lines.add(Text.escape(remark));
    }

    List<String> list() {
        List<String> shown = new ArrayList<>(lines.stream().limit(MOST).toList());
        if (lines.size() > MOST) {
            shown.add("and " + (lines.size() - MOST) + " more");
        }
        return List.copyOf(shown);
    }
}
