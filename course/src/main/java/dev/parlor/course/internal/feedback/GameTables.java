package dev.parlor.course.internal.feedback;

import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A team's games by section and opponent. */
final class GameTables {
    static final int MOST_GAMES = 2_000;

    private static final int MOST_SECTIONS = 100;
    private static final int NAME_BYTES = 400;

    record Section(String title, String tally, List<Row> rows, List<Overruled> overruled) {}

    record Row(String opponents, String points, List<Link> games) {}

    record Overruled(int number, String reason) {}

    /** A game's button, which opens its replay if it has one. */
    record Link(int number, String outcome, String words, boolean hasReplay) {
        static Link to(Feedback.Game game, Replays replays) {
            String outcome = List.of("lost", "drawn", "won").get(game.points());
            String words = game.overruled() != null ? outcome + "*" : game.forfeit() != null ? "forfeit" : outcome;
            // A score of 0, a half or 1 says no more than the outcome does.
            boolean isScoreTelling = game.score() != game.points() / 2.0 && game.overruled() == null;
            return new Link(
                    game.number(),
                    outcome,
                    isScoreTelling ? words + ", " + Text.plain(game.score()) : words,
                    replays.has(game.number()));
        }
    }

    private final Replays replays;
    private final TextAllowance names = new TextAllowance(200_000);
    private final TextAllowance reasons = new TextAllowance(50_000);
    private final List<Section> sections = new ArrayList<>();
    private int listed;

    GameTables(List<Feedback.Game> games, Replays replays) {
        this.replays = replays;
        grouped(games, Feedback.Game::section).entrySet().stream()
                .limit(MOST_SECTIONS)
                .forEachOrdered(section -> sections.add(section(section.getKey(), section.getValue())));
    }

    static String opponents(Feedback.Game game) {
        return IntStream.range(0, game.players().size())
                .filter(seat -> seat != game.seat())
                .mapToObj(game.players()::get)
                .sorted()
                .collect(Collectors.joining(", "));
    }

    List<Section> sections() {
        return sections;
    }

    /** How many games are in the sections' rows. */
    int listed() {
        return listed;
    }

    private Section section(String title, List<Feedback.Game> games) {
        List<Feedback.Game> shown = games.subList(0, Math.min(games.size(), MOST_GAMES - listed));
        listed += shown.size();
        return new Section(
                names.start(title, NAME_BYTES),
                count(games, 2) + " won, " + count(games, 1) + " drawn, " + count(games, 0) + " lost",
                grouped(shown, GameTables::opponents).entrySet().stream()
                        .sorted(Map.Entry.comparingByKey())
                        .map(row -> row(row.getKey(), row.getValue()))
                        .toList(),
                shown.stream()
                        .flatMap(game -> Stream.ofNullable(game.overruled())
                                .map(reason -> new Overruled(game.number(), reasons.line(reason))))
                        .toList());
    }

    private Row row(String opponents, List<Feedback.Game> games) {
        return new Row(
                names.start(opponents, NAME_BYTES),
                games.stream().mapToInt(Feedback.Game::points).sum() + " of " + 2 * games.size(),
                games.stream().map(game -> Link.to(game, replays)).toList());
    }

    private static long count(List<Feedback.Game> games, int points) {
        return games.stream().filter(game -> game.points() == points).count();
    }

    private static Map<String, List<Feedback.Game>> grouped(
            List<Feedback.Game> games, Function<Feedback.Game, String> key) {
        return games.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
