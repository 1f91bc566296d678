package dev.parlor.course.internal.download;

import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a download says of one team, before the team has a name that is safe and unique.
 *
 * @param label what the team would like to be called
 * @param identity what tells it from another team of that label, the same in every download
 * @param serial higher for a later submission, or zero where the download has no such number
 * @param remarks what is already known to be worth telling
 */
record HandIn(
        String label,
        String identity,
        List<Student> students,
        boolean isLate,
        Optional<Instant> submittedAt,
        BigInteger serial,
        Item.Folder files,
        List<String> remarks) {

    /** A team of which only the name and the files are known. */
    static HandIn of(String label, List<Item> items) {
        return new HandIn(label, "", List.of(), false, Optional.empty(), BigInteger.ZERO, contentsOf(items), List.of());
    }

    /** The files among these items, together with what is in the folders among them. */
    static Item.Folder contentsOf(List<Item> items) {
        return new Item.Folder("", () -> {
            List<Item> contents = new ArrayList<>();
            for (Item item : items) {
                contents.addAll(
                        item instanceof Item.Folder folder ? folder.listing().list() : List.of(item));
            }
            return contents;
        });
    }
}
