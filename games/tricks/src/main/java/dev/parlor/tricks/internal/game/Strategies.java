package dev.parlor.tricks.internal.game;

import dev.parlor.game.Bot;
import dev.parlor.game.BotSettings;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.internal.search.Budget;
import dev.parlor.tricks.internal.search.Search;
import dev.parlor.tricks.internal.style.GreedyStyle;
import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Packing;
import dev.parlor.tricks.internal.table.Table;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The built-in players. */
final class Strategies {
    static final List<BuiltIn> ALL = List.of(
            new BuiltIn(
                    "champion",
                    "Infers the other hands, and searches.",
                    List.of("movetime", "playouts", "threads"),
                    Strategies::champion),
            new BuiltIn(
                    "greedy",
                    "Rules of thumb for one trick.",
                    List.of(),
                    (settings, chance) -> bot(Strategies::greedy)),
            new BuiltIn("lowest", "The lowest legal card.", List.of(), (settings, chance) -> bot(Strategies::lowest)));

    /** A count and not a time, so that a seed gives the same game on every machine. */
    private static final int DEFAULT_PLAYOUTS = 5000;

    private static final Duration LONGEST = Duration.ofDays(1);

    /** The choice of a card, from one seat's view. */
    private interface Strategy {
        Card choose(TricksView view, Duration limit);
    }

    private Strategies() {}

    private static Bot bot(Strategy strategy) {
        return (view, limit) -> strategy.choose((TricksView) view, limit).toString();
    }

    private static Card lowest(TricksView view, Duration limit) {
        return Collections.min(view.legalCards(), Card.LOWEST_FIRST);
    }

    private static Card greedy(TricksView view, Duration limit) {
        Table table = startOfDeal(view);
        Arrays.stream(played(view)).forEach(table::play);
        return Packing.card(new GreedyStyle().favourite(table, Packing.pack(view.handToPlay())));
    }

    /** It takes {@code threads} and uses one, so that the same player's name serves for every game. */
    private static Bot champion(BotSettings settings, Chance chance) {
        Optional<Duration> movetime = settings.number("movetime", 1, 3_600_000).map(Duration::ofMillis);
        int playouts = settings.number("playouts", 1, Integer.MAX_VALUE)
                .orElse(movetime.isPresent() ? Integer.MAX_VALUE : DEFAULT_PLAYOUTS);
        return bot((view, limit) -> {
            // Half of the clock is left for a cold or crowded machine.
            Budget budget =
                    new Budget(playouts, Collections.min(List.of(movetime.orElse(LONGEST), limit.dividedBy(2))));
            long hand = Packing.pack(view.handToPlay());
            return Packing.card(
                    Search.bestCard(startOfDeal(view), played(view), hand, budget, new Dice(chance.nextLong())));
        });
    }

    private static Table startOfDeal(TricksView view) {
        return new Table(
                Packing.points(view.scoring()), view.history().firstLeader().number());
    }

    private static int[] played(TricksView view) {
        return view.history().cards().stream().mapToInt(Packing::pack).toArray();
    }
}
