// A Lasker Morris player. To make it stronger, improve choose_move.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { POINTS = 24, NOWHERE = 24, EMPTY = -1, MOST_MOVES = 1024 };

static const char *const NAMES[POINTS] = {"a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5", "d1", "d2", "d3",
                                          "d5", "d6", "d7", "e3", "e4", "e5", "f2", "f4", "f6", "g1", "g4", "g7"};
static const int MILLS[16][3] = {{0, 1, 2},    {3, 4, 5},    {6, 7, 8},   {9, 10, 11}, {12, 13, 14}, {15, 16, 17},
                                 {18, 19, 20}, {21, 22, 23}, {0, 9, 21},  {3, 10, 18}, {6, 11, 15},  {1, 4, 7},
                                 {16, 19, 22}, {8, 12, 17},  {5, 13, 20}, {2, 14, 23}};

// Side 0 is blue, and side 1 is orange.
typedef struct {
    int stones[POINTS]; // the side that is on each point, or EMPTY
    int hands[2];
    int turn;
    int quiet; // moves since the last capture: 20 are a draw
} Position;

// A placement comes from NOWHERE, and the victim of a move without a capture is NOWHERE.
typedef struct {
    int from, to, victim;
} Move;

// Picks one of the legal moves.
static Move choose_move(const Position *position, const Move *moves, int count) {
    (void)position;
    int first = rand() % count;
    for (int i = 0; i < count; i++) {
        if (moves[(first + i) % count].victim != NOWHERE) {
            return moves[(first + i) % count];
        }
    }
    return moves[first];
}

// The position after a legal move.
static Position play(Position position, Move move) {
    if (move.from == NOWHERE) {
        position.hands[position.turn]--;
    } else {
        position.stones[move.from] = EMPTY;
    }
    if (move.victim != NOWHERE) {
        position.stones[move.victim] = EMPTY;
    }
    position.stones[move.to] = position.turn;
    position.quiet = move.victim == NOWHERE ? position.quiet + 1 : 0;
    position.turn = 1 - position.turn;
    return position;
}

static bool on_line(const int *mill, int point) { return mill[0] == point || mill[1] == point || mill[2] == point; }

static bool in_mill(const Position *position, int point) {
    const int *stones = position->stones;
    for (int i = 0; i < 16; i++) {
        const int *mill = MILLS[i];
        if (on_line(mill, point) && stones[mill[0]] == stones[mill[1]] && stones[mill[1]] == stones[mill[2]]) {
            return true;
        }
    }
    return false;
}

static bool adjacent(int a, int b) {
    for (int i = 0; i < 16; i++) {
        if (on_line(MILLS[i], a) && on_line(MILLS[i], b) && (MILLS[i][1] == a || MILLS[i][1] == b)) {
            return true;
        }
    }
    return false;
}

// Lists a move once for each stone that it may take, and returns how many that is.
static int with_victims(const Position *position, Move move, Move *moves) {
    Position after = play(*position, move);
    int count = 0;
    // A stone in a mill may be taken only if there is no other.
    for (int from_mills = 0; from_mills < 2 && count == 0 && in_mill(&after, move.to); from_mills++) {
        for (int victim = 0; victim < POINTS; victim++) {
            if (after.stones[victim] == after.turn && (from_mills || !in_mill(&after, victim))) {
                moves[count++] = (Move){move.from, move.to, victim};
            }
        }
    }
    if (count == 0) {
        moves[count++] = move;
    }
    return count;
}

// Lists the moves of the side that is due, and returns their number. There are none once the game is over.
static int legal_moves(const Position *position, Move *moves) {
    int hand = position->hands[position->turn], total = hand, count = 0;
    for (int point = 0; point < POINTS; point++) {
        total += position->stones[point] == position->turn;
    }
    for (int from = 0; from <= NOWHERE && total >= 3 && position->quiet < 20; from++) {
        bool is_mine = from == NOWHERE ? hand > 0 : position->stones[from] == position->turn;
        for (int to = 0; to < POINTS && is_mine; to++) {
            if (position->stones[to] == EMPTY && (from == NOWHERE || total == 3 || adjacent(from, to))) {
                count += with_victims(position, (Move){from, to, NOWHERE}, moves + count);
            }
        }
    }
    return count;
}

static int point_named(const char *text) {
    int point = 0;
    while (point < POINTS && strncmp(text, NAMES[point], 2) != 0) {
        point++;
    }
    return point;
}

// Reads "position BOARD TURN BLUE_HAND ORANGE_HAND QUIET".
static Position read_position(const char *line) {
    Position position = {0};
    char board[POINTS + 1] = "", turn = 'b';
    sscanf(line, "position %24s %c %d %d %d", board, &turn, &position.hands[0], &position.hands[1], &position.quiet);
    for (int point = 0; point < POINTS; point++) {
        position.stones[point] = board[point] == 'b' ? 0 : board[point] == 'o' ? 1 : EMPTY;
    }
    position.turn = turn == 'b' ? 0 : 1;
    return position;
}

int main(void) {
    Position position = {.hands = {10, 10}};
    for (int point = 0; point < POINTS; point++) {
        position.stones[point] = EMPTY;
    }
    srand((unsigned)time(NULL) ^ (unsigned)clock());
    int me = -1;
    char line[2048];
    while (fgets(line, sizeof line, stdin) && strncmp(line, "END", 3) != 0 && strncmp(line, "Draw", 4) != 0) {
        if (strncmp(line, "blue", 4) == 0 || strncmp(line, "orange", 6) == 0) {
            me = line[0] == 'b' ? 0 : 1;
        } else if (strncmp(line, "position ", 9) == 0) {
            position = read_position(line);
        } else {
            char *moves = strncmp(line, "opening ", 8) == 0 ? line + 8 : line;
            for (char *text = strtok(moves, ",\n"); text; text = strtok(NULL, ",\n")) {
                position = play(position, (Move){point_named(text), point_named(text + 3), point_named(text + 6)});
            }
        }
        Move moves[MOST_MOVES];
        int count = position.turn == me ? legal_moves(&position, moves) : 0;
        if (count > 0) {
            Move move = choose_move(&position, moves, count);
            const char *hand = me == 0 ? "h1" : "h2";
            // Only moves go to stdout. To debug, use fprintf(stderr, ...).
            printf("%s %s %s\n", move.from == NOWHERE ? hand : NAMES[move.from], NAMES[move.to],
                   move.victim == NOWHERE ? "r0" : NAMES[move.victim]);
            fflush(stdout);
            position = play(position, move);
        }
    }
    return 0;
}
