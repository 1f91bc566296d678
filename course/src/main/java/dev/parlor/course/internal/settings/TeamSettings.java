package dev.parlor.course.internal.settings;

import dev.parlor.course.internal.build.Commands;
import dev.parlor.tournament.internal.Section;
import java.util.List;
import java.util.Optional;

/**
 * What the teacher states for one team.
 *
 * @param lateDays how late it counts as being, whatever the download says
 * @param ids students who belong to it besides those that the download names
 */
public record TeamSettings(Commands commands, Optional<Long> lateDays, List<String> ids) {
    static final TeamSettings NONE = new TeamSettings(Commands.NONE, Optional.empty(), List.of());
    private static final int MOST_DAYS = 1000;

    static TeamSettings read(Section table) {
        table.allowOnly(List.of("build", "run", "late_days", "ids"));
        return new TeamSettings(
                new Commands(table.text("build").orElse(null), table.text("run").orElse(null)),
                table.number("late_days", 0, MOST_DAYS),
                table.texts("ids"));
    }
}
