package dev.parlor.bench.tricks;

import dev.parlor.tricks.internal.search.Playout;
import dev.parlor.tricks.internal.style.Features;
import dev.parlor.tricks.internal.style.GreedyStyle;
import dev.parlor.tricks.internal.style.LearnedStyle;
import dev.parlor.tricks.internal.style.Style;
import dev.parlor.tricks.internal.style.Unwavering;
import dev.parlor.tricks.internal.style.WeightFile;
import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Points;
import dev.parlor.tricks.internal.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Learns the champion's playout style by policy gradient, from self-play and games against the greedy style. At each
 * of the learner's choices every legal card is played out, and the weights move towards the cards that did well.
 */
public final class StyleTrainer {
    /** The reward for staying unsure, in tenths of a deal. It keeps the chances useful as a model of other players. */
    private static final float ENTROPY = 0.03f;

    private static final float STEP = 0.12f;

    private final float[] weights = new float[Features.WEIGHTS];
    private final Gradient gradient = new Gradient();
    private final Style learner = new LearnedStyle(weights);
    private final Style greedy = new Unwavering(new GreedyStyle());
    private final Dice dice = new Dice(1);
    private final float[] chances = new float[64];
    private final float[] rewards = new float[64];

    private StyleTrainer() {}

    /** Arguments: {@code taking} or {@code avoiding}, the number of deals, and the file to write. */
    public static void main(String[] args) throws IOException {
        if (args.length != 3 || !List.of("taking", "avoiding").contains(args[0])) {
            System.err.println("Usage: StyleTrainer taking|avoiding DEALS FILE");
            System.exit(2);
        }
        List<Points> tables = args[0].equals("taking") ? TrainingTables.taking() : TrainingTables.avoiding();
        int deals = Integer.parseInt(args[1]);
        StyleTrainer trainer = new StyleTrainer();
        for (int deal = 0; deal < deals; deal++) {
            trainer.learnFromDeal(tables.get(deal % tables.size()), STEP * Math.min(1, 2f * (deals - deal) / deals));
        }
        Files.write(Path.of(args[2]), WeightFile.encode(trainer.weights));
    }

    private void learnFromDeal(Points points, float step) {
        long[] hands = new long[4];
        dice.deal(hands);
        Style[] styles = new Style[4];
        for (int seat = 0; seat < 4; seat++) {
            styles[seat] = dice.below(3) == 0 ? greedy : learner;
        }
        Table table = new Table(points, 0);
        while (table.cardsLeft() > 4) {
            Style style = styles[table.turn()];
            long hand = hands[table.turn()] & table.unplayed();
            long legal = table.legal(hand);
            if (style instanceof LearnedStyle && !Bits.isSingle(legal)) {
                long luck = dice.next();
                for (long rest = legal; rest != 0; rest &= rest - 1) {
                    int card = Bits.first(rest);
                    rewards[card] = Playout.after(table, card, hands, styles, luck) * points.scale();
                }
                collectGradient(table, hand);
                gradient.climb(weights, step);
            }
            table.play(style.draw(table, hand, dice));
        }
    }

    /** Adds up the gradient of the expected reward. */
    private void collectGradient(Table table, long hand) {
        learner.chances(table, hand, chances);
        float expected = 0;
        for (long rest = table.legal(hand); rest != 0; rest &= rest - 1) {
            int card = Bits.first(rest);
            rewards[card] -= ENTROPY * (float) StrictMath.log(chances[card]);
            expected += chances[card] * rewards[card];
        }
        for (long rest = table.legal(hand); rest != 0; rest &= rest - 1) {
            int card = Bits.first(rest);
            gradient.add(table, hand, card, chances[card] * (rewards[card] - expected));
        }
    }
}
