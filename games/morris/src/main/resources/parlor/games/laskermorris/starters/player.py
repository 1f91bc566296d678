"""A Lasker Morris player. To make it stronger, improve choose_move."""

from __future__ import annotations

import random
import sys
from typing import NamedTuple

MILLS = [
    line.split()
    for line in (
        "a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1,"
        "a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7"
    ).split(",")
]
POINTS = sorted({point for mill in MILLS for point in mill})
STEPS = [{mill[1], end} for mill in MILLS for end in (mill[0], mill[2])]
HANDS = ("h1", "h2")


class Position(NamedTuple):
    """Side 0 is blue, and side 1 is orange."""

    stones: dict[str, int]  # the side that is on each occupied point
    hands: tuple[int, int]
    turn: int
    quiet: int  # moves since the last capture: 20 are a draw


def choose_move(position: Position, moves: list[str]) -> str:
    """Picks one of the legal moves, such as "h1 d2 r0" or "g7 d7 f4"."""
    captures = [move for move in moves if not move.endswith("r0")]
    return random.choice(captures or moves)


def legal_moves(position: Position) -> list[str]:
    """All the moves of the side that is due. There are none once the game is over."""
    mine, theirs = points_of(position, position.turn), points_of(position, 1 - position.turn)
    hand = position.hands[position.turn]
    if len(mine) + hand < 3 or position.quiet >= 20:
        return []
    flying = len(mine) + hand == 3
    takeable = [point for point in theirs if not in_mill(point, theirs)] or theirs
    moves = []
    for source in mine + ([HANDS[position.turn]] if hand else []):
        for target in POINTS:
            if target not in position.stones and (source in HANDS or flying or {source, target} in STEPS):
                after = [point for point in mine if point != source] + [target]
                victims = takeable if takeable and in_mill(target, after) else ["r0"]
                moves += [f"{source} {target} {victim}" for victim in victims]
    return moves


def play(position: Position, move: str) -> Position:
    """The position after a legal move."""
    source, target, victim = move.split()
    stones = {point: side for point, side in position.stones.items() if point not in (source, victim)}
    stones[target] = position.turn
    hands = (position.hands[0] - (source == "h1"), position.hands[1] - (source == "h2"))
    return Position(stones, hands, 1 - position.turn, position.quiet + 1 if victim == "r0" else 0)


def read_position(line: str) -> Position:
    """Reads "position BOARD TURN BLUE_HAND ORANGE_HAND QUIET"."""
    _, board, turn, blue_hand, orange_hand, quiet = line.split()
    stones = {point: "bo".index(letter) for point, letter in zip(POINTS, board) if letter != "."}
    return Position(stones, (int(blue_hand), int(orange_hand)), "bo".index(turn), int(quiet))


def points_of(position: Position, side: int) -> list[str]:
    return [point for point, owner in position.stones.items() if owner == side]


def in_mill(point: str, own: list[str]) -> bool:
    return any(point in mill and all(other in own for other in mill) for mill in MILLS)


def main() -> None:
    position, me = Position({}, (10, 10), 0, 0), None
    for line in map(str.strip, sys.stdin):
        if line.startswith(("END", "Draw")):
            return
        if line in ("blue", "orange"):
            me = 0 if line == "blue" else 1
        elif line.startswith("position "):
            position = read_position(line)
        else:
            for move in line.replace("opening ", "").split(","):
                position = play(position, move)
        if position.turn == me and (moves := legal_moves(position)):
            move = choose_move(position, moves)
            # Only moves go to stdout. To debug, use print(..., file=sys.stderr).
            print(move, flush=True)
            position = play(position, move)


if __name__ == "__main__":
    main()
