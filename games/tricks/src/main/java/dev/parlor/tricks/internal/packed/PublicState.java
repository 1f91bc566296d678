package dev.parlor.tricks.internal.packed;

/**
 * What everyone can see of a deal, packed and mutable for search. It holds no hand, so code that is given this and
 * one hand cannot look at another.
 */
public final class PublicState {
    private final CardPoints points;
    private final int[] taken = new int[4];
    private long unplayed = CardBits.DECK;
    private long ledSuit;
    private int voids; // bit 4 * suit + seat
    private int played;
    private int turn;
    private int top;
    private int winner;
    private int pot;

    public PublicState(CardPoints points, int leader) {
        this.points = points;
        this.turn = leader;
    }

    public PublicState copy() {
        PublicState copy = new PublicState(points, turn);
        System.arraycopy(taken, 0, copy.taken, 0, 4);
        copy.unplayed = unplayed;
        copy.ledSuit = ledSuit;
        copy.voids = voids;
        copy.played = played;
        copy.top = top;
        copy.winner = winner;
        copy.pot = pot;
        return copy;
    }

    /** Plays a card for the seat to move. The caller knows it to be legal. */
    public void play(int card) {
        unplayed ^= 1L << card;
        pot += points.of(card);
        if (place() == 0) {
            ledSuit = CardBits.suitOf(card);
            top = card;
            winner = turn;
        } else {
            // Each condition is a mask, all ones or all zeros, which is faster than a branch that is hard to predict.
            int follows = -((int) (ledSuit >>> card) & 1);
            int beats = follows & ((top - card) >> 31);
            voids |= ~follows & (1 << (4 * CardBits.suit(top) + turn));
            top ^= beats & (top ^ card);
            winner ^= beats & (winner ^ turn);
        }
        turn = (turn + 1) & 3;
        played++;
        if (place() == 0) {
            taken[winner & 3] += pot;
            pot = 0;
            ledSuit = 0;
            turn = winner;
        }
    }

    /** The cards of this hand that the seat to move may play. */
    public long legal(long hand) {
        long following = hand & ledSuit;
        return following | (hand & ((following - 1) >> 63));
    }

    /** Whether this card would be the best of the trick so far. */
    public boolean wouldBeWinning(int card) {
        return place() == 0 || (follows(card) && card > top);
    }

    public boolean follows(int card) {
        return ((ledSuit >>> card) & 1) != 0;
    }

    /** How many of the seats that are still to play after the mover are not known to lack this card's suit. */
    public int rivalsBehind(int card) {
        int lacking = (((voids >> (4 * CardBits.suit(card))) & 15) * 17) >> (turn + 1);
        return Integer.bitCount(~lacking & (7 >> place()));
    }

    /** The unplayed cards that a seat may still hold, given the suits it has failed to follow. */
    public long mayHold(int seat) {
        long cards = unplayed;
        for (int suit = 0; suit < 4; suit++) {
            if (((voids >> (4 * suit + seat)) & 1) != 0) {
                cards &= ~CardBits.suitOf(CardBits.card(suit, 0));
            }
        }
        return cards;
    }

    public int handSize(int seat) {
        int seatsAfterLeader = (seat - turn + place()) & 3;
        return 13 - played / 4 - (seatsAfterLeader < place() ? 1 : 0);
    }

    /** How many cards are on the table: 0 for the leader, 3 for the last to play. */
    public int place() {
        return played & 3;
    }

    public int cardsLeft() {
        return 52 - played;
    }

    public long unplayed() {
        return unplayed;
    }

    public int turn() {
        return turn;
    }

    /** The points of the cards on the table. */
    public int pot() {
        return pot;
    }

    public int taken(int seat) {
        return taken[seat];
    }

    public CardPoints points() {
        return points;
    }
}
