package dev.parlor.cli.internal.author;

import dev.parlor.game.Palette;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.referee.internal.check.Checker;
import dev.parlor.referee.internal.check.Finding;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a check found, for people and as JSON. {@code records} says where each fault's game was saved. */
record CheckResult(Checker.Report report, Duration limit, Map<Finding, Path> records) {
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

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("games", report.games());
        json.put("slowest_ms", report.slowest().toMillis());
        json.put("passed", report.passed());
        json.put("reached", report.meetings());
        json.put(
                "faults",
                report.findings().stream()
                        .filter(Finding::isFault)
                        .map(this::json)
                        .toList());
        json.put(
                "warnings",
                report.findings().stream()
                        .filter(finding -> !finding.isFault())
                        .map(this::json)
                        .toList());
        return json;
    }

    private Map<String, Object> json(Finding finding) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("topic", finding.topic().replaceFirst(":.*", ""));
        json.put("text", String.join("\n", finding.lines()));
        Optional.ofNullable(records.get(finding)).ifPresent(record -> json.put("record", record.toString()));
        return json;
    }
}
