package dev.parlor.morris.internal.eval;

/** What an {@link Evaluation} says of a position, in one int: a score, how sure it is of the result, and a risk. */
public final class Estimate {
    /** No score is larger than this, or smaller than its negative. */
    public static final int MAX_SCORE = 20_000;

    // Sureness and risk have a byte each, and are kept in steps of these sizes.
    private static final int MOST_STEPS = 255;
    private static final int SURENESS_STEP = 16;
    private static final int RISK_STEP = 2;

    private Estimate() {}

    static int of(int score, int sureness, int risk) {
        return Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score)) << Short.SIZE
                | Math.min(sureness / SURENESS_STEP, MOST_STEPS) << Byte.SIZE
                | Math.min(risk / RISK_STEP, MOST_STEPS);
    }

    /** For the side to move. */
    public static int score(int estimate) {
        return estimate >> Short.SIZE;
    }

    /** By how much the likeliest result beats the next, in the units of a score. It is 0 if that is not known. */
    public static int sureness(int estimate) {
        return (estimate >> Byte.SIZE & MOST_STEPS) * SURENESS_STEP;
    }

    /** What it costs the side to move that it may not find a sound move here, in the units of a score. */
    public static int risk(int estimate) {
        return (estimate & MOST_STEPS) * RISK_STEP;
    }
}
