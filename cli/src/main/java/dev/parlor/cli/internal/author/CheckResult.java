package dev.parlor.cli.internal.author;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parlor.game.Palette;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.runner.internal.Checker;
import dev.parlor.runner.internal.Finding;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a check found, for people and as JSON. {@code records} says where each fault's game was saved. */
record CheckResult(Checker.Report report, Duration limit, Map<Finding, Path> records) {
    record ReportJson(
            int games,
            long slowestMs,
            List<String> passed,
            Map<String, Integer> reached,
            List<FindingJson> faults,
            List<FindingJson> warnings) {}

    @JsonInclude(JsonInclude.Include.NON_ABSENT)
    record FindingJson(String topic, String text, Optional<String> record) {}

    List<String> lines(Palette palette, String parlor) {
        List<String> lines = new ArrayList<>();
        report.passed().forEach(what -> lines.add(palette.paint(Palette.Ink.GREEN, "ok") + "           " + what));
        report.meetings()
                .forEach((drill, count) -> lines.add(
                        count == 0
                                ? "not reached  " + drill
                                : "reached      " + drill + " (" + Text.count(count, "time") + ")"));
        if (!report.slowest().isZero()) {
            lines.add("time         its slowest move took " + TimeControl.words(report.slowest()) + " of "
                    + TimeControl.words(limit));
        }
        for (Finding finding : report.findings()) {
            lines.add("");
            lines.add((finding.isFault()
                            ? palette.paint(Palette.Ink.RED, "FAULT: ")
                            : palette.paint(Palette.Ink.ORANGE, "Warning: "))
                    + finding.lines().get(0));
            finding.lines().stream().skip(1).forEach(line -> lines.add("  " + line));
            Optional.ofNullable(records.get(finding))
                    .ifPresent(record ->
                            lines.add("  See it: " + parlor + " replay " + CommandWords.quote(record.toString())));
        }
        lines.add("");
        long warnings = report.findings().size() - report.faults();
        lines.add(Text.count(report.faults(), "fault") + " and " + Text.count(warnings, "warning") + " in "
                + Text.count(report.games(), "game") + ".");
        return lines;
    }

    ReportJson json() {
        return new ReportJson(
                report.games(),
                report.slowest().toMillis(),
                report.passed(),
                report.meetings(),
                report.findings().stream()
                        .filter(Finding::isFault)
                        .map(this::json)
                        .toList(),
                report.findings().stream()
                        .filter(finding -> !finding.isFault())
                        .map(this::json)
                        .toList());
    }

    private FindingJson json(Finding finding) {
        return new FindingJson(
                finding.topic().replaceFirst(":.*", ""),
                String.join("\n", finding.lines()),
                Optional.ofNullable(records.get(finding)).map(Path::toString));
    }
}
