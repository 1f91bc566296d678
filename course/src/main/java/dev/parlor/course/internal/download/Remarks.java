package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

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
