"""A tic-tac-toe player. To make it stronger, improve choose_move."""

from __future__ import annotations

import random
import sys

SQUARES = "a1 a2 a3 b1 b2 b3 c1 c2 c3".split()
LINES = [line.split() for line in "a1 a2 a3,b1 b2 b3,c1 c2 c3,a1 b1 c1,a2 b2 c2,a3 b3 c3,a1 b2 c3,a3 b2 c1".split(",")]


def choose_move(mine: list[str], theirs: list[str], free: list[str]) -> str:
    """Picks one of the free squares, such as "b2"."""
    winning = [square for square in free if has_line(mine + [square])]
    return random.choice(winning or free)


def has_line(squares: list[str]) -> bool:
    return any(all(square in squares for square in line) for line in LINES)


def main() -> None:
    marks: list[list[str]] = [[], []]  # the squares of side 0 (blue, X) and of side 1 (orange, O)
    me, turn = -1, 0
    for line in map(str.strip, sys.stdin):
        if line.startswith(("END", "Draw")):
            return
        if line in ("blue", "orange"):
            me = 0 if line == "blue" else 1
        elif line.startswith("position "):
            _, board, due = line.split()
            marks = [[square for square, letter in zip(SQUARES, board) if letter == side] for side in "bo"]
            turn = "bo".index(due)
        else:
            for move in line.replace("opening ", "").split(","):
                marks[turn].append(move)
                turn = 1 - turn
        free = [square for square in SQUARES if square not in marks[0] + marks[1]]
        if turn == me and free and not has_line(marks[1 - me]):
            move = choose_move(marks[me], marks[1 - me], free)
            # Only moves go to stdout. To debug, use print(..., file=sys.stderr).
            print(move, flush=True)
            marks[me].append(move)
            turn = 1 - me


if __name__ == "__main__":
    main()
