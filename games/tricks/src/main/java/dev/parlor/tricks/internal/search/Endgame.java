package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/**
 * Searches the last tricks exactly: every layout, and every card of every seat, weighted by its chance. Our own later
 * choices are made once for all the layouts that we could not tell apart, so the search never counts on seeing hands.
 */
final class Endgame {
    private final Knowledge knowledge;
    private final BooleanSupplier hasTime;
    private final int me;
    private final float[][] chances;

    /** One layout, with the likelihood of each other seat's play in it. */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record World(long[] hands, Likelihood[] seats) {}

    Endgame(Knowledge knowledge, BooleanSupplier hasTime) {
        this.knowledge = knowledge;
        this.hasTime = hasTime;
        me = knowledge.table().turn();
        chances = new float[knowledge.beliefs().styleCount()][64];
    }

    /** The candidate with the most expected points, unless time ran out. The layouts must be all that there are. */
    OptionalInt best(long candidates, List<long[]> layouts) {
        List<World> worlds = layouts.stream().map(this::world).toList();
        int best = Bits.first(candidates);
        double most = Double.NEGATIVE_INFINITY;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            double value = after(knowledge.table(), Bits.first(rest), worlds);
            if (value > most) {
                most = value;
                best = Bits.first(rest);
            }
        }
        return hasTime.getAsBoolean() ? OptionalInt.of(best) : OptionalInt.empty();
    }

    private World world(long[] hands) {
        Likelihood[] seats = new Likelihood[4];
        for (int i = 0; i < 3; i++) {
            int seat = knowledge.other(i);
            seats[seat] = knowledge.likelihood(seat, hands[seat]);
        }
        return new World(hands, seats);
    }

    /** Our final points after this card, summed over the worlds by their weights. */
    private double after(Table before, int card, List<World> worlds) {
        if (!hasTime.getAsBoolean()) {
            return 0;
        }
        Table table = before.copy();
        table.play(card);
        if (table.cardsLeft() <= 4) {
            return lastTrick(table, worlds);
        }
        return table.turn() == me ? ourChoice(table, worlds) : theirChoice(table, worlds);
    }

    private double ourChoice(Table table, List<World> worlds) {
        double most = Double.NEGATIVE_INFINITY;
        for (long rest = table.legal(worlds.get(0).hands[me] & table.unplayed()); rest != 0; rest &= rest - 1) {
            most = Math.max(most, after(table, Bits.first(rest), worlds));
        }
        return most;
    }

    private double theirChoice(Table table, List<World> worlds) {
        int seat = table.turn();
        Map<Integer, List<World>> byCard = new TreeMap<>();
        for (World world : worlds) {
            long hand = world.hands[seat] & table.unplayed();
            long legal = table.legal(hand);
            boolean forced = Bits.isSingle(legal);
            for (int style = 0; !forced && style < chances.length; style++) {
                knowledge.beliefs().chances(style, table, hand, chances[style]);
            }
            for (long rest = legal; rest != 0; rest &= rest - 1) {
                int card = Bits.first(rest);
                byCard.computeIfAbsent(card, c -> new ArrayList<>()).add(forced ? world : choosing(world, seat, card));
            }
        }
        double sum = 0;
        for (Map.Entry<Integer, List<World>> branch : byCard.entrySet()) {
            sum += after(table, branch.getKey(), branch.getValue());
        }
        return sum;
    }

    private World choosing(World world, int seat, int card) {
        Likelihood[] seats = world.seats.clone();
        seats[seat] = seats[seat].after(card, chances);
        return new World(world.hands, seats);
    }

    private double lastTrick(Table before, List<World> worlds) {
        double sum = 0;
        for (World world : worlds) {
            Table table = before.copy();
            while (table.cardsLeft() > 0) {
                table.play(Bits.first(world.hands[table.turn()] & table.unplayed()));
            }
            double weight = 1;
            for (int i = 0; i < 3; i++) {
                weight *= world.seats[knowledge.other(i)].total();
            }
            sum += weight * table.taken(me);
        }
        return sum;
    }
}
