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
    played: list[str] = []  # X's moves and O's, in turn
    me = -1
    for line in map(str.strip, sys.stdin):
        if line.startswith(("END", "Draw")):
            return
        if line in ("blue", "orange"):
            me = 0 if line == "blue" else 1
        else:
            played += line.replace("opening ", "").split(",")
        free = [square for square in SQUARES if square not in played]
        if len(played) % 2 == me and free and not has_line(played[1 - me :: 2]):
            played.append(choose_move(played[me::2], played[1 - me :: 2], free))
            # Only moves go to stdout. To debug, use print(..., file=sys.stderr).
            print(played[-1], flush=True)


if __name__ == "__main__":
    main()
