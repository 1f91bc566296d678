package dev.parlor.web.internal.table;

/**
 * What the list of tables shows of one, so that the lobby need not wait for any table's lock.
 *
 * @param since when this became so, by {@link System#nanoTime}
 */
record Listing(Status status, boolean listed, long since, Fields json) {
    static Listing of(Sheet sheet, Journal journal) {
        Status status = journal.status();
        Fields json = new Fields()
                .with("id", sheet.id())
                .withAll(sheet.terms().json())
                .with("status", Fields.word(status))
                .with("seats", sheet.seats().stream().map(Occupant::shown).toList())
                .with(
                        "result",
                        status == Status.OVER
                                ? Shapes.result(journal.state().result().orElseThrow())
                                : null);
        return new Listing(status, sheet.terms().listed(), System.nanoTime(), json);
    }
}
