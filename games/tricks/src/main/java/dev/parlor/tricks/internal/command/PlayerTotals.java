package dev.parlor.tricks.internal.command;

/** One player's results. The games of one deal are not independent, so their mean counts as one sample. */
final class PlayerTotals {
    private final String name;
    private double pointsThisDeal;
    private int gamesThisDeal;
    private double sum;
    private double sumOfSquares;
    private int deals;
    private int wins;
    private int forfeits;

    PlayerTotals(String name) {
        this.name = name;
    }

    void addGame(double points, boolean won) {
        pointsThisDeal += points;
        gamesThisDeal++;
        wins += won ? 1 : 0;
    }

    void addForfeit() {
        forfeits++;
    }

    void closeDeal() {
        double sample = pointsThisDeal / gamesThisDeal;
        sum += sample;
        sumOfSquares += sample * sample;
        deals++;
        pointsThisDeal = 0;
        gamesThisDeal = 0;
    }

    double mean() {
        return sum / deals;
    }

    /** It needs two deals or more. */
    double standardError() {
        return Math.sqrt(Math.max(0, sumOfSquares - sum * mean()) / (deals - 1) / deals);
    }

    String name() {
        return name;
    }

    /** Shared wins count in full. */
    int wins() {
        return wins;
    }

    int forfeits() {
        return forfeits;
    }
}
