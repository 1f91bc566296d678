package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Canvas's "Download Submissions": one flat list of files, each called NAME[_LATE]_USERID_FILEID_FILENAME. */
final class CanvasLayout {
    /** What follows the user's id. A text box or a link comes as a page, with no id of its own. */
    private static final String REST = "_(?:(?<number>%s)_(?<file>.+)|(?:text|link)\\.html)";

    /** A group may be called team_1 and a file 2_player.py, so numbers as long as real ids are tried first. */
    private static final List<Pattern> FORMS = Stream.of(
                    "(?<name>)(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]{5})" + REST.formatted("\\d+"),
                    "(?:(?<name>.*?)_)??(?<late>LATE_|late_)?(?<id>\\d{3,})" + REST.formatted("\\d{3,}"),
                    "(?<name>.*?)_(?<late>LATE_|late_)?(?<id>\\d+)" + REST.formatted("\\d+"))
            .map(form -> Pattern.compile(form, Pattern.DOTALL))
            .toList();

    private CanvasLayout() {}

    /** @param number Canvas's id of the file, which grows with time; zero for a text box or a link */
    private record Upload(String name, String id, boolean isLate, BigInteger number, Optional<Item> file) {}

    static boolean fits(List<Item> items) {
        List<Item> uploads =
                items.stream().filter(item -> parse(item).isPresent()).toList();
        return uploads.stream().anyMatch(Item.File.class::isInstance) && 2 * uploads.size() >= items.size();
    }

    static List<HandIn> read(List<Item> items, Consumer<String> notes) {
        Map<String, List<Upload>> byStudent = new TreeMap<>();
        for (Item item : items) {
            parse(item)
                    .ifPresentOrElse(
                            upload -> byStudent
                                    .computeIfAbsent(upload.id(), id -> new ArrayList<>())
                                    .add(upload),
                            () -> notes.accept(
                                    "skipped " + Text.quote(item.name()) + ": Canvas does not name a file so"));
        }
        return byStudent.values().stream().map(CanvasLayout::handInOf).toList();
    }

    private static HandIn handInOf(List<Upload> uploads) {
        uploads.sort(Comparator.comparing(Upload::number).reversed());
        Upload newest = uploads.get(0);
        Map<String, Item> files = new TreeMap<>();
        List<String> remarks = new ArrayList<>();
        for (Upload upload : uploads) {
            if (upload.file().isEmpty()) {
                remarks.add("left out a link or a text that was typed into Canvas");
                continue;
            }
            // One submission is late as a whole, so a mixture comes from two downloads in one folder.
            Item file = upload.file().get();
            if (upload.isLate() != newest.isLate() || files.putIfAbsent(file.name(), file) != null) {
                remarks.add("left out " + file.name() + " of an earlier submission");
            }
        }
        return new HandIn(
                newest.name(),
                newest.id(),
                List.of(new Student(Text.escape(newest.name()), newest.id(), "")),
                newest.isLate(),
                Optional.empty(),
                newest.number(),
                Item.Folder.of("", List.copyOf(files.values())),
                remarks);
    }

    private static Optional<Upload> parse(Item item) {
        return FORMS.stream()
                .filter(form -> !(item instanceof Item.Escaping))
                .map(form -> form.matcher(item.name()))
                .filter(Matcher::matches)
                .findFirst()
                .map(parts -> new Upload(
                        Objects.requireNonNullElse(parts.group("name"), ""),
                        parts.group("id"),
                        parts.group("late") != null,
                        new BigInteger(Objects.requireNonNullElse(parts.group("number"), "0")),
                        Optional.ofNullable(parts.group("file")).map(item::named)));
    }
}
