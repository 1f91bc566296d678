// A tic-tac-toe player. To make it stronger, improve choose_move.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The squares a1, a2, a3, b1 ... c3 are numbered 0 to 8. A set of squares has a bit for each.
enum { SQUARES = 9, ALL_SQUARES = 0777 };
static const int LINES[8] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

static bool has_line(int squares) {
    for (int i = 0; i < 8; i++) {
        if ((squares & LINES[i]) == LINES[i]) {
            return true;
        }
    }
    return false;
}

// Picks one of the free squares.
static int choose_move(int mine, int theirs) {
    int free_squares[SQUARES], count = 0;
    for (int square = 0; square < SQUARES; square++) {
        if (((mine | theirs) & 1 << square) == 0) {
            if (has_line(mine | 1 << square)) {
                return square;
            }
            free_squares[count++] = square;
        }
    }
    return free_squares[rand() % count];
}

int main(void) {
    int marks[2] = {0, 0}, turn = 0, me = -1; // side 0 is blue (X), and side 1 is orange (O)
    char line[2048];
    srand((unsigned)time(NULL) ^ (unsigned)clock());
    while (fgets(line, sizeof line, stdin) && strncmp(line, "END", 3) != 0 && strncmp(line, "Draw", 4) != 0) {
        if (strncmp(line, "blue", 4) == 0 || strncmp(line, "orange", 6) == 0) {
            me = line[0] == 'b' ? 0 : 1;
        } else if (strncmp(line, "position ", 9) == 0) {
            const char *board = line + 9; // position BOARD TURN
            for (int square = 0; square < SQUARES; square++) {
                marks[0] |= (board[square] == 'b') << square;
                marks[1] |= (board[square] == 'o') << square;
            }
            turn = board[SQUARES + 1] == 'b' ? 0 : 1;
        } else {
            char *moves = strncmp(line, "opening ", 8) == 0 ? line + 8 : line;
            for (char *text = strtok(moves, ",\n"); text; text = strtok(NULL, ",\n")) {
                marks[turn] |= 1 << ((text[0] - 'a') * 3 + (text[1] - '1'));
                turn = 1 - turn;
            }
        }
        if (turn == me && (marks[0] | marks[1]) != ALL_SQUARES && !has_line(marks[1 - me])) {
            int square = choose_move(marks[me], marks[1 - me]);
            // Only moves go to stdout. To debug, use fprintf(stderr, ...).
            printf("%c%c\n", 'a' + square / 3, '1' + square % 3);
            fflush(stdout);
            marks[me] |= 1 << square;
            turn = 1 - me;
        }
    }
    return 0;
}
