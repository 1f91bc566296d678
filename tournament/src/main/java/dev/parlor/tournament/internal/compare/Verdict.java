package dev.parlor.tournament.internal.compare;

import dev.parlor.internal.Text;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.tournament.internal.stats.Sprt;
import dev.parlor.tournament.internal.stats.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The outcome of a {@link Comparison}, in plain words and as JSON. */
public record Verdict(Comparison comparison, Scoreboard board) {
    /** The score in one line. */
    public String score() {
        List<Integer> counts = board.games().counts();
        String line = "%s: %s won, %d drawn, %d lost".formatted(name(0), counts.get(2), counts.get(1), counts.get(0));
        Tally pairs = board.pairs();
        if (pairs.samples() == 0) {
            return line + ".";
        }
        line += String.format(Locale.ROOT, ". Score %.1f%% ± %.1f", 100 * pairs.score(), 100 * pairs.scoreError());
        return line
                + (Double.isFinite(pairs.eloError())
                        ? String.format(Locale.ROOT, ", Elo %+.0f ± %.0f (95%%).", pairs.elo(), pairs.eloError())
                        : " (95%).");
    }

    /** The answer to "is the first player better?". */
    public String answer() {
        String after = " after " + Text.count(board.games().samples(), "game");
        Sprt sprt = comparison.sprt();
        for (int side = 0; side < 2; side++) {
            if (2 * board.forfeitCount(side) > board.games().samples()) {
                return "No answer" + after + ": " + name(side)
                        + " forfeited most of them. Mend that first, with parlor check.";
            }
        }
        if (board.isMostlyRepeats()) {
            return "No answer" + after + ": only " + board.distinctGames()
                    + " of them differ, and the rest are repeats."
                    + " Add --opening-moves 4, or let a player choose at random among equal moves.";
        }
        if (sprt == null) {
            return byInterval() + after + ".";
        }
        return switch (comparison.decision(board)) {
            case ELO1 ->
                name(0)
                        + (sprt.elo0() >= 0
                                ? " is stronger than "
                                : " is not " + Text.plain(-sprt.elo0()) + " Elo weaker than ")
                        + name(1) + ". The test decided" + after + ".";
            case ELO0 ->
                (isClear() && board.pairs().score() < 0.5
                                ? name(0) + " is weaker than " + name(1)
                                : name(0) + " is not stronger than " + name(1) + " by as much as "
                                        + Text.plain(sprt.elo1()) + " Elo")
                        + ". The test decided" + after + ".";
            case UNDECIDED ->
                "The test has not decided" + after + ". So far, " + byInterval() + ". Raise --games for a firm answer.";
        };
    }

    /** Each side's forfeits, with the first of them in full. */
    public List<String> forfeits() {
        List<String> lines = new ArrayList<>();
        for (Scoreboard.FirstForfeit first : board.forfeits()) {
            lines.add(name(first.side()) + " has " + Text.count(board.forfeitCount(first.side()), "forfeit")
                    + ". The first:");
            lines.addAll(ForfeitText.lines(name(first.side()), first.forfeit()));
        }
        return lines;
    }

    public Map<String, Object> json() {
        Tally pairs = board.pairs();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", comparison.game().id());
        json.put("players", List.of(name(0), name(1)));
        json.put("games", board.games().samples());
        json.put("distinct_games", board.distinctGames());
        json.put("opening_moves", comparison.conditions().openingMoves());
        json.put("wins", board.games().counts().get(2));
        json.put("draws", board.games().counts().get(1));
        json.put("losses", board.games().counts().get(0));
        json.put("pairs", pairs.counts());
        json.put("forfeits", List.of(board.forfeitCount(0), board.forfeitCount(1)));
        json.put("score", pairs.score());
        json.put("score_error", pairs.scoreError());
        json.put("elo", pairs.elo());
        json.put("elo_error", pairs.eloError());
        json.put("normalised_elo", pairs.normalisedElo());
        json.put("normalised_elo_error", pairs.normalisedEloError());
        json.put("superiority", pairs.superiority());
        Optional.ofNullable(comparison.sprt()).ifPresent(sprt -> json.put("llr", sprt.logLikelihoodRatio(pairs)));
        json.put("decision", comparison.decision(board).name().toLowerCase(Locale.ROOT));
        json.put("answer", answer());
        return json;
    }

    private String byInterval() {
        return isClear()
                ? name(0) + " looks " + (board.pairs().score() > 0.5 ? "stronger" : "weaker") + " than " + name(1)
                : "the difference between " + name(0) + " and " + name(1) + " is within the noise";
    }

    /** A handful of pairs says too little about the spread for its interval to be trusted. */
    private boolean isClear() {
        return board.pairs().samples() >= 6
                && Math.abs(board.pairs().score() - 0.5) > board.pairs().scoreError();
    }

    private String name(int side) {
        return (side == 0 ? comparison.first() : comparison.second()).name();
    }
}
