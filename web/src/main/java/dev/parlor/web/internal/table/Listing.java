package dev.parlor.web.internal.table;

import dev.parlor.web.internal.api.Answers.SeatSummary;
import dev.parlor.web.internal.api.Answers.TableSummary;
import dev.parlor.web.internal.api.ApiJson;
import dev.parlor.web.internal.api.GameJson;

/**
 * What the list of tables shows of one, so that the lobby need not wait for any table's lock.
 *
 * @param since when the table last changed its seats or its status, by {@link System#nanoTime}
 */
record Listing(TableStatus status, long since, TableSummary summary) {
    static Listing of(TableDetails details, GameHistory history) {
        return new Listing(history.status(), System.nanoTime(), summarise(details, history));
    }

    static TableSummary summarise(TableDetails details, GameHistory history) {
        TableStatus status = history.status();
        TableSettings settings = details.settings();
        return new TableSummary(
                details.id(),
                settings.game().id(),
                settings.options(),
                settings.clock(),
                settings.listed(),
                ApiJson.word(status),
                details.seats().stream()
                        .map(seat -> new SeatSummary(ApiJson.word(seat.kind()), seat.name()))
                        .toList(),
                status == TableStatus.OVER
                        ? GameJson.Outcome.of(history.state().result().orElseThrow())
                        : null);
    }
}
