package dev.parlor.tricks.internal.game;

import dev.parlor.game.Bot;
import dev.parlor.game.BotSettings;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Strategy;
import dev.parlor.tricks.internal.packed.CardPacking;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.search.CardSearch;
import dev.parlor.tricks.internal.search.PlayoutBudget;
import dev.parlor.tricks.internal.style.GreedyStyle;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The built-in players. */
final class TricksBots {
    static final List<BuiltIn> ALL = List.of(
            new BuiltIn(
                    "champion",
                    "Infers the other hands, and searches.",
                    List.of("movetime", "playouts", "threads"),
                    TricksBots::champion),
            new BuiltIn(
                    "greedy",
                    "Rules of thumb for one trick.",
                    List.of(),
                    (settings, chance) -> bot(TricksBots::greedy)),
            new BuiltIn("lowest", "The lowest legal card.", List.of(), (settings, chance) -> bot(TricksBots::lowest)));

    /** A count and not a time, so that a seed gives the same game on every machine. */
    private static final int DEFAULT_PLAYOUTS = 5000;

    private static final Duration LONGEST = Duration.ofDays(1);

    /** The choice of a card, from one seat's view. */
    private interface CardChooser {
        Card choose(TricksView view, Duration limit);
    }

    private TricksBots() {}

    private static Bot bot(CardChooser chooser) {
        return (view, limit) -> chooser.choose((TricksView) view, limit).toString();
    }

    private static Card lowest(TricksView view, Duration limit) {
        return Strategy.LOWEST.choose(view.handToPlay(), view.history());
    }

    private static Card greedy(TricksView view, Duration limit) {
        PublicState state = startOfDeal(view);
        Arrays.stream(played(view)).forEach(state::play);
        return CardPacking.card(new GreedyStyle().favourite(state, CardPacking.pack(view.handToPlay())));
    }

    /** {@code threads} is accepted and ignored, so that {@code @champion:threads=2} works in every game. */
    private static Bot champion(BotSettings settings, Chance chance) {
        Optional<Duration> movetime = settings.number("movetime", 1, 3_600_000).map(Duration::ofMillis);
        int playouts = settings.number("playouts", 1, Integer.MAX_VALUE)
                .orElse(movetime.isPresent() ? Integer.MAX_VALUE : DEFAULT_PLAYOUTS);
        return bot((view, limit) -> {
            // Half of the clock is left for a cold or crowded machine.
            PlayoutBudget budget =
                    new PlayoutBudget(playouts, Collections.min(List.of(movetime.orElse(LONGEST), limit.dividedBy(2))));
            long hand = CardPacking.pack(view.handToPlay());
            return CardPacking.card(CardSearch.bestCard(
                    startOfDeal(view), played(view), hand, budget, new FastRandom(chance.nextLong())));
        });
    }

    private static PublicState startOfDeal(TricksView view) {
        return new PublicState(
                CardPacking.points(view.scoring()), view.history().firstLeader().number());
    }

    private static int[] played(TricksView view) {
        return view.history().cards().stream().mapToInt(CardPacking::pack).toArray();
    }
}
