package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;
import java.util.stream.IntStream;

/**
 * How likely it is that an imperfect opponent gives away the draw. The log-odds of each {@link Kind} are the sum of
 * {@value #ACTIVE} table entries: the network's summaries of the position, and how near it is to a result.
 */
public final class Chances {
    /** Each has tables of its own. */
    public enum Kind {
        /** The favourite is to move, and the underdog errs at some time. */
        WAITING(0),
        /** The underdog is to move, and errs at some time. */
        EVER(1),
        /** The underdog is to move, and errs with this move. */
        NOW(2);

        private final int place;

        Kind(int place) {
            this.place = place;
        }

        public int firstEntry() {
            return place * ENTRIES;
        }
    }

    public static final int ACTIVE = 8 + Features.SUMMARIES;

    /** What stands for log-odds of 1 in a table. */
    public static final int ONE = 256;

    /** What stands for a certain error. */
    public static final int CERTAIN = 4096;

    /** What a certain error of the underdog is worth as a score. With more, the favourite itself begins to err. */
    private static final int WORTH = 1_000;

    /** An error now adds less, since another might have come anyway. */
    private static final int WORTH_NOW = 500;

    private static final int LEAST_LOG_ODDS = -10;
    private static final int STEPS = 24;

    // Where each table starts.
    private static final int CLOCK = Features.ROWS - Features.FIRST_SUMMARY_ROW;
    private static final int MATERIAL = CLOCK + Features.LEADS * Features.CLOCKS;
    private static final int STONES = MATERIAL + Features.COUNTS * Features.COUNTS;
    private static final int HANDS = STONES + Features.COUNTS * Features.COUNTS;
    private static final int WIN = HANDS + Features.COUNTS * Features.COUNTS * Features.LEADS;
    private static final int LOSS = WIN + STEPS;
    private static final int WIN_AND_LOSS = LOSS + STEPS;
    private static final int ALWAYS = WIN_AND_LOSS + STEPS * STEPS / 4;

    /** Of one kind. */
    public static final int ENTRIES = ALWAYS + 1;

    private static final int STEPS_IN_ONE = 32;
    private static final int REACH = 8 * STEPS_IN_ONE;
    private static final int[] LOGISTIC = IntStream.rangeClosed(-REACH, REACH)
            .map(step -> (int) (CERTAIN / (1 + StrictMath.exp((double) -step / STEPS_IN_ONE))))
            .toArray();

    private final short[] tables;

    /** {@code tables} has the {@link #ENTRIES} of each kind in turn. */
    public Chances(short[] tables) {
        this.tables = tables.clone();
    }

    /** Turns the {@link Features} of a position, which gave these odds, into its entries. */
    public static void extract(long position, long odds, int[] rows) {
        for (int i = 0; i < Features.SUMMARIES; i++) {
            rows[i] = rows[Features.ACTIVE - Features.SUMMARIES + i] - Features.FIRST_SUMMARY_ROW;
        }
        int win = step(Odds.win(odds));
        int loss = step(Odds.loss(odds));
        int at = Features.SUMMARIES;
        rows[at++] = CLOCK + Features.lead(position) * Features.CLOCKS + Features.clock(position);
        rows[at++] = MATERIAL + Packed.ownTotal(position) * Features.COUNTS + Packed.otherTotal(position);
        rows[at++] =
                STONES + Long.bitCount(Packed.own(position)) * Features.COUNTS + Long.bitCount(Packed.other(position));
        rows[at++] = HANDS
                + (Packed.ownHand(position) * Features.COUNTS + Packed.otherHand(position)) * Features.LEADS
                + Features.lead(position);
        rows[at++] = WIN + win;
        rows[at++] = LOSS + loss;
        rows[at++] = WIN_AND_LOSS + win / 2 * (STEPS / 2) + loss / 2;
        rows[at] = ALWAYS;
    }

    /**
     * What the favourite gains: it wins if the position is won already or the underdog errs, unless it is lost. The
     * network's log-odds are from the favourite's side.
     */
    int bonus(Kind kind, int[] entries, int win, int loss) {
        int won = chanceOf(win);
        int wins = won + (CERTAIN - won) * of(kind, entries) / CERTAIN;
        return worthUnlessLost(wins, WORTH, loss);
    }

    /** What the underdog loses by having to find a move here. */
    int risk(int[] entries, int favouritesLoss) {
        return worthUnlessLost(of(Kind.NOW, entries), WORTH_NOW, favouritesLoss);
    }

    /** From 0 to {@link #CERTAIN}. */
    public int of(Kind kind, int[] entries) {
        int first = kind.firstEntry();
        int logOdds = 0;
        for (int i = 0; i < ACTIVE; i++) {
            logOdds += tables[first + entries[i]];
        }
        return logistic(logOdds);
    }

    private static int worthUnlessLost(int chance, int worth, int loss) {
        return chance * (CERTAIN - chanceOf(loss)) / CERTAIN * worth / CERTAIN;
    }

    private static int chanceOf(int networksLogOdds) {
        return logistic(networksLogOdds / (Odds.ONE / ONE));
    }

    private static int logistic(int logOdds) {
        return LOGISTIC[REACH + Math.max(-REACH, Math.min(REACH, logOdds / (ONE / STEPS_IN_ONE)))];
    }

    private static int step(int logOdds) {
        return Math.max(0, Math.min(STEPS - 1, (logOdds - LEAST_LOG_ODDS * Odds.ONE) / (Odds.ONE / 2)));
    }
}
