// Team Doe searches four moves ahead with alpha-beta. A set of points is a mask of 24 bits.
#include <stdio.h>
#include <string.h>

enum { DEPTH = 4, POINTS = 24, WIN = 10000 };

static const char NAMES[] = "a1a4a7b2b4b6c3c4c5d1d2d3d5d6d7e3e4e5f2f4f6g1g4g7";
static const char LINES[] = "a7d7g7b6d6f6c5d5e5a4b4c4e4f4g4c3d3e3b2d2f2a1d1g1"
                            "a1a4a7b2b4b6c3c4c5d1d2d3d5d6d7e3e4e5f2f4f6g1g4g7";
static unsigned mills[16], neighbours[POINTS];

// As the side that is due sees it.
typedef struct {
    unsigned mine, theirs;
    int my_hand, their_hand;
} Position;

// `from` is 0 for a stone from the hand, and `victim` is 0 if none is taken.
typedef struct {
    unsigned from, to, victim;
} Move;

static unsigned point(const char *name) {
    const char *found = strstr(NAMES, (char[]){name[0], name[1], 0});
    return found ? 1u << (found - NAMES) / 2 : 0;
}

static const char *name(unsigned point, const char *none) { return point ? NAMES + 2 * __builtin_ctz(point) : none; }

static unsigned in_mills(unsigned stones) {
    unsigned found = 0;
    for (int i = 0; i < 16; i++) {
        found |= (stones & mills[i]) == mills[i] ? mills[i] : 0;
    }
    return found;
}

static Position after(Position p, Move move) {
    return (Position){p.theirs & ~move.victim, (p.mine & ~move.from) | move.to, p.their_hand, p.my_hand - !move.from};
}

// Stones, and then lines that lack only one.
static int value(Position p) {
    int score = 10 * (__builtin_popcount(p.mine) + p.my_hand - __builtin_popcount(p.theirs) - p.their_hand);
    for (int i = 0; i < 16; i++) {
        score += (__builtin_popcount(p.mine & mills[i]) - __builtin_popcount(p.theirs & mills[i])) / 2;
    }
    return score;
}

static int search(Position p, int depth, int alpha, int beta, Move *best) {
    int stones = __builtin_popcount(p.mine) + p.my_hand, most = -WIN - depth;
    if (stones < 3 || depth == 0) {
        return stones < 3 ? most : value(p);
    }
    unsigned empty = ~(p.mine | p.theirs) & ((1u << POINTS) - 1), loose = p.theirs & ~in_mills(p.theirs);
    for (int source = p.my_hand ? -1 : 0; source < POINTS; source++) {
        unsigned from = source < 0 ? 0 : 1u << source;
        unsigned reach = from & ~p.mine ? 0 : !from || stones == 3 ? empty : empty & neighbours[source];
        for (; reach; reach &= reach - 1) {
            unsigned to = reach & -reach;
            unsigned victims = in_mills((p.mine & ~from) | to) & to ? (loose ? loose : p.theirs) : 0;
            do {
                Move move = {from, to, victims & -victims}, reply;
                int score = -search(after(p, move), depth - 1, -beta, -(most > alpha ? most : alpha), &reply);
                if (score > most) {
                    most = score;
                    *best = move;
                }
                if (most >= beta) {
                    return most;
                }
            } while (victims &= victims - 1);
        }
    }
    return most;
}

int main(void) {
    for (int i = 0; i < 16; i++) {
        unsigned middle = point(LINES + 6 * i + 2), ends[] = {point(LINES + 6 * i), point(LINES + 6 * i + 4)};
        mills[i] = ends[0] | middle | ends[1];
        for (int end = 0; end < 2; end++) {
            neighbours[__builtin_ctz(middle)] |= ends[end];
            neighbours[__builtin_ctz(ends[end])] |= middle;
        }
    }
    Position position = {0, 0, 10, 10};
    const char *hand = "h2";
    for (char line[2048]; fgets(line, sizeof line, stdin) && strncmp(line, "END", 3) != 0;) {
        int is_opening = strncmp(line, "opening ", 8) == 0;
        if (strcmp(line, "orange\n") == 0) {
            continue;
        } else if (strcmp(line, "blue\n") == 0) {
            hand = "h1";
        } else {
            for (char *text = strtok(line + 8 * is_opening, ",\n"); text; text = strtok(NULL, ",\n")) {
                position = after(position, (Move){point(text), point(text + 3), point(text + 6)});
            }
        }
        if (!is_opening) {
            Move move = {0};
            fprintf(stderr, "depth %d, value %d\n", DEPTH, search(position, DEPTH, -2 * WIN, 2 * WIN, &move));
            printf("%.2s %.2s %.2s\n", name(move.from, hand), name(move.to, "a1"), name(move.victim, "r0"));
            fflush(stdout);
            position = after(position, move);
        }
    }
    return 0;
}
