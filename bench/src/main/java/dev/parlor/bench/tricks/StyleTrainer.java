package dev.parlor.bench.tricks;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.CardPoints;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.search.Playout;
import dev.parlor.tricks.internal.style.CardFeatures;
import dev.parlor.tricks.internal.style.DeterministicStyle;
import dev.parlor.tricks.internal.style.GreedyStyle;
import dev.parlor.tricks.internal.style.LearnedStyle;
import dev.parlor.tricks.internal.style.Style;
import dev.parlor.tricks.internal.style.WeightFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Learns the champion's playout style by policy gradient, from self-play and games against the greedy style. At each
 * of the learner's choices every legal card is played out, and the weights move towards the cards that did well.
 */
public final class StyleTrainer {
    /** The entropy bonus, in tenths of a deal's points. It keeps the style random enough to model other players. */
    private static final float ENTROPY = 0.03f;

    private static final float STEP = 0.12f;

    private final float[] weights = new float[CardFeatures.WEIGHTS];
    private final Gradient gradient = new Gradient();
    private final Style learner = new LearnedStyle(weights);
    private final Style greedy = new DeterministicStyle(new GreedyStyle());
    private final FastRandom random = new FastRandom(1);
    private final float[] chances = new float[64];
    private final float[] rewards = new float[64];

    private StyleTrainer() {}

    /** Arguments: {@code taking} or {@code avoiding}, the number of deals, and the file to write. */
    public static void main(String[] args) throws IOException {
        if (args.length != 3 || !List.of("taking", "avoiding").contains(args[0])) {
            System.err.println("Usage: StyleTrainer taking|avoiding DEALS FILE");
            System.exit(2);
        }
        List<CardPoints> tables = args[0].equals("taking") ? TrainingScorings.taking() : TrainingScorings.avoiding();
        int deals = Integer.parseInt(args[1]);
        StyleTrainer trainer = new StyleTrainer();
        for (int deal = 0; deal < deals; deal++) {
            trainer.learnFromDeal(tables.get(deal % tables.size()), STEP * Math.min(1, 2f * (deals - deal) / deals));
        }
        Files.write(Path.of(args[2]), WeightFile.encode(trainer.weights));
    }

    private void learnFromDeal(CardPoints points, float step) {
        long[] hands = new long[4];
        random.deal(hands);
        Style[] styles = new Style[4];
        for (int seat = 0; seat < 4; seat++) {
            styles[seat] = random.below(3) == 0 ? greedy : learner;
        }
        PublicState state = new PublicState(points, 0);
        while (state.cardsLeft() > 4) {
            Style style = styles[state.turn()];
            long hand = hands[state.turn()] & state.unplayed();
            long legal = state.legal(hand);
            if (style instanceof LearnedStyle && !CardBits.isSingle(legal)) {
                long seed = random.next();
                for (long rest = legal; rest != 0; rest &= rest - 1) {
                    int card = CardBits.first(rest);
                    rewards[card] = Playout.after(state, card, hands, styles, seed) * points.scale();
                }
                collectGradient(state, hand);
                gradient.climb(weights, step);
            }
            state.play(style.draw(state, hand, random));
        }
    }

    /** Adds up the gradient of the expected reward. */
    private void collectGradient(PublicState state, long hand) {
        learner.chances(state, hand, chances);
        float expected = 0;
        for (long rest = state.legal(hand); rest != 0; rest &= rest - 1) {
            int card = CardBits.first(rest);
            rewards[card] -= ENTROPY * (float) StrictMath.log(chances[card]);
            expected += chances[card] * rewards[card];
        }
        for (long rest = state.legal(hand); rest != 0; rest &= rest - 1) {
            int card = CardBits.first(rest);
            gradient.add(state, hand, card, chances[card] * (rewards[card] - expected));
        }
    }
}
