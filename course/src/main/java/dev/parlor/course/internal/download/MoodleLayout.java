package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moodle's "Download all submissions": a folder NAME_ID_assignsubmission_file for each student or group, or else files
 * whose names begin so. The id is the participant's number in that assignment, or the group's.
 */
final class MoodleLayout {
    private static final Pattern FORM =
            Pattern.compile("(?s)(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_(?<plugin>[a-z0-9]+)(?:_(?<file>.*))?");

    private MoodleLayout() {}

    static boolean fits(List<Item> items) {
        long matching =
                items.stream().map(Item::name).filter(FORM.asMatchPredicate()).count();
        return matching > 0 && 2 * matching >= items.size();
    }

    static List<HandIn> read(List<Item> items, Consumer<String> notes) {
        Map<List<String>, List<Item>> byOwner = new LinkedHashMap<>();
        for (Item item : items) {
            Matcher parts = FORM.matcher(item.name());
            if (parts.matches() && !(item instanceof Item.Escaping)) {
                List<String> owner = List.of(parts.group("name"), Objects.requireNonNullElse(parts.group("id"), ""));
                byOwner.computeIfAbsent(owner, absent -> new ArrayList<>()).add(item);
            } else {
                notes.accept("skipped " + Text.quote(item.name()) + ": Moodle does not name a submission so");
            }
        }
        List<HandIn> teams = new ArrayList<>();
        byOwner.forEach((owner, own) -> teams.add(handInOf(owner.get(0), owner.get(1), own)));
        return teams;
    }

    private static HandIn handInOf(String name, String id, List<Item> items) {
        List<Item> files = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        for (Item item : items) {
            Matcher parts = FORM.matcher(item.name());
            if (parts.matches() && parts.group("plugin").equals("file")) {
                String file = Objects.requireNonNullElse(parts.group("file"), "");
                files.add(file.isEmpty() ? item : item.named(file));
            } else {
                remarks.add("left out a text that was typed into Moodle");
            }
        }
        return new HandIn(
                TeamNames.hyphenated(name),
                id,
                List.of(new Student(Text.escape(name), id, "")),
                false,
                Optional.empty(),
                BigInteger.ZERO,
                HandIn.contentsOf(files),
                remarks);
    }
}
