package dev.parlor.course.internal.history;

import dev.parlor.game.BadInputException;
import dev.parlor.store.internal.CourseStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** A course's finished games, without their records. Several threads may use it. */
public final class Results {
    private final CourseStore store;
    private final History history;
    private final NavigableMap<Integer, CourseGame> byNumber = new TreeMap<>();
    /** The last attempt at each game. */
    private final Map<Long, CourseGame> byKey = new HashMap<>();

    public Results(CourseStore store, History history) {
        this.store = store;
        this.history = history;
        store.forEachGame(row -> put(row, GameSummary.parse(row.summary())));
    }

    /** Stores a game, unless that attempt at it is stored already. Returns whether it was new. */
    public boolean add(GameSummary summary, String record) {
        Optional<CourseStore.Row> stored = store.addGame(summary.key(), summary.attempt(), summary.json(), record);
        stored.ifPresent(row -> put(row, summary));
        return stored.isPresent();
    }

    /** The game that counts for a key, if it has been played and not been set aside. */
    public synchronized Optional<CourseGame> find(long key) {
        return Optional.ofNullable(byKey.get(key))
                .filter(game -> !history.isRedone(game.number()))
                .map(this::asDecided);
    }

    public synchronized int nextAttempt(long key) {
        CourseGame last = byKey.get(key);
        return last == null ? 0 : last.summary().attempt() + 1;
    }

    /** Every game that was ever played, oldest first. */
    public synchronized List<CourseGame> all() {
        return byNumber.values().stream().map(this::asDecided).toList();
    }

    /** The game of this number, or else a {@link BadInputException}. */
    public synchronized CourseGame game(int number) {
        return asDecided(Optional.ofNullable(byNumber.get(number)).orElseThrow(() -> noGame(number)));
    }

    /** A game's record, or else a {@link BadInputException}. */
    public String record(int number) {
        return store.record(number).orElseThrow(() -> noGame(number));
    }

    private synchronized void put(CourseStore.Row row, GameSummary summary) {
        CourseGame game = new CourseGame(row.number(), row.fingerprint(), summary, null);
        byNumber.put(game.number(), game);
        byKey.put(summary.key(), game);
    }

    private CourseGame asDecided(CourseGame game) {
        return history.overruling(game.number())
                .map(decision -> new CourseGame(game.number(), game.fingerprint(), game.summary(), decision))
                .orElse(game);
    }

    private static BadInputException noGame(int number) {
        return new BadInputException("this course has no game " + number + ". \"course games\" lists them");
    }
}
