"""Team Ant looks one move ahead, and counts stones and threats."""

import random
import sys

from rules import MILLS, Position


def value(position: Position, me: int) -> int:
    """How good it is for us, with the opponent to move. So their threats weigh more than ours."""
    mine, theirs = position.stones[me], position.stones[1 - me]
    score = 100 * (position.total(me) - position.total(1 - me))
    for mill in MILLS:
        if len(mill & mine) == 2 and not mill & theirs:
            score += 20
        if len(mill & theirs) == 2 and not mill & mine:
            score -= 60
    return score


def main() -> None:
    position, me = Position(), None
    for line in map(str.strip, sys.stdin):
        if line.startswith("END"):
            return
        if line in ("blue", "orange"):
            me = 0 if line == "blue" else 1
        else:
            for move in line.replace("opening ", "").split(","):
                position = position.after(move)
        if position.turn == me and (moves := position.moves()):
            score, _, move = max((value(position.after(move), me), random.random(), move) for move in moves)
            print(f"best of {len(moves)} moves: {move}, worth {score}", file=sys.stderr)
            print(move, flush=True)
            position = position.after(move)


if __name__ == "__main__":
    main()
