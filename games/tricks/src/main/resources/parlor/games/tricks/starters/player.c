// A player of the trick game. To make it stronger, improve choose_card.
#include <stdio.h>
#include <string.h>

static const char RANKS[] = "23456789TJQKA";

typedef struct {
    int rank; // from 0 for a two to 12 for an ace
    char suit;
} Card;

typedef struct {
    Card cards[52];
    int count;
} Cards;

// Picks one of the legal cards. seen holds all that were played in this deal, and ends with those on the table.
static Card choose_card(const Cards *legal, const Cards *dealt, const Cards *seen) {
    (void)dealt;
    Card highest = legal->cards[0], lowest = legal->cards[0];
    for (int i = 1; i < legal->count; i++) {
        highest = legal->cards[i].rank > highest.rank ? legal->cards[i] : highest;
        lowest = legal->cards[i].rank < lowest.rank ? legal->cards[i] : lowest;
    }
    int lead = seen->count / 4 * 4;
    for (int i = lead; i < seen->count; i++) {
        Card other = seen->cards[i];
        if (highest.suit != seen->cards[lead].suit || (other.suit == highest.suit && other.rank > highest.rank)) {
            return lowest;
        }
    }
    return highest;
}

// Adds the cards among the words of a line. Only a card has two letters.
static void read_cards(char *line, Cards *cards) {
    for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
        if (strlen(word) == 2) {
            cards->cards[cards->count++] = (Card){(int)(strchr(RANKS, word[0]) - RANKS), word[1]};
        }
    }
}

int main(void) {
    Cards dealt = {.count = 0}, seen = {.count = 0};
    char line[2048];
    while (fgets(line, sizeof line, stdin) && strncmp(line, "END", 3) != 0) {
        if (strncmp(line, "hand ", 5) == 0) {
            dealt.count = seen.count = 0;
            read_cards(line, &dealt);
        } else if (strncmp(line, "played ", 7) == 0) {
            read_cards(line, &seen);
        } else if (strncmp(line, "turn ", 5) == 0) {
            Cards legal = {.count = 0};
            read_cards(line, &legal);
            Card card = choose_card(&legal, &dealt, &seen);
            // Only cards go to stdout. To debug, use fprintf(stderr, ...).
            printf("%c%c\n", RANKS[card.rank], card.suit);
            fflush(stdout);
            seen.cards[seen.count++] = card;
        }
    }
    return 0;
}
