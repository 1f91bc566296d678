package dev.parlor.store.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The games that courses offer to workers, and their results until each course has taken them home. */
public final class OfferStore {
    private final Database database;

    /** What a worker made of an offer. */
    public record Answer(String id, String summary, String record) {}

    public OfferStore(Database database) {
        this.database = database;
    }

    /** Does nothing if that game is on offer already. */
    public void add(String id, String course, String offer) {
        database.write(handle -> handle.execute(
                "insert into offered_games (id, course, offer) values (?, ?, ?) on conflict do nothing",
                id,
                course,
                offer));
    }

    /** An offer, unless it has been answered or taken back. */
    public Optional<String> open(String id) {
        return database.read(
                handle -> handle.select("select offer from offered_games where id = ? and summary is null", id)
                        .map((row, context) -> row.getString(1))
                        .findOne());
    }

    /** Of two answers, the first stands. Returns whether this was it. */
    public boolean answer(Answer answer) {
        return database.write(handle -> handle.execute(
                        "update offered_games set summary = ?, record = ? where id = ? and summary is null",
                        answer.summary,
                        answer.record,
                        answer.id))
                > 0;
    }

    public List<Answer> answers(String course) {
        return database.read(handle -> handle.select(
                        "select id, summary, record from offered_games where course = ? and summary is not null",
                        course)
                .map((row, context) -> new Answer(row.getString(1), row.getString(2), row.getString(3)))
                .list());
    }

    /** The ids of a course's offers, answered or not. */
    public Set<String> ids(String course) {
        return database.read(handle -> handle.select("select id from offered_games where course = ?", course)
                .map((row, context) -> row.getString(1))
                .set());
    }

    public void remove(String id) {
        database.write(handle -> handle.execute("delete from offered_games where id = ?", id));
    }

    /** Takes back the offers that nobody has answered. */
    public void takeBack(String course) {
        database.write(
                handle -> handle.execute("delete from offered_games where course = ? and summary is null", course));
    }
}
