"""The rules of Lasker Morris. Side 0 is blue, and side 1 is orange."""

from __future__ import annotations

from typing import NamedTuple

ROWS = "a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1"
COLUMNS = "a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7"
LINES = [line.split() for line in f"{ROWS},{COLUMNS}".split(",")]
MILLS = [frozenset(line) for line in LINES]
POINTS = frozenset(ROWS.replace(",", " ").split())
STEPS = {frozenset((middle, end)) for first, middle, last in LINES for end in (first, last)}


def in_mill(point: str, stones: frozenset[str]) -> bool:
    return any(point in mill and mill <= stones for mill in MILLS)


class Position(NamedTuple):
    stones: tuple[frozenset[str], ...] = (frozenset(), frozenset())
    hands: tuple[int, int] = (10, 10)
    turn: int = 0

    def total(self, side: int) -> int:
        return len(self.stones[side]) + self.hands[side]

    def moves(self) -> list[str]:
        mine, theirs, hand = self.stones[self.turn], self.stones[1 - self.turn], f"h{self.turn + 1}"
        takeable = [point for point in theirs if not in_mill(point, theirs)] or list(theirs)
        return [
            f"{source} {target} {victim}"
            for source in mine | ({hand} if self.hands[self.turn] else set())
            for target in POINTS - mine - theirs
            if source == hand or self.total(self.turn) == 3 or {source, target} in STEPS
            for victim in (takeable if theirs and in_mill(target, mine - {source} | {target}) else ["r0"])
        ]

    def after(self, move: str) -> Position:
        source, target, victim = move.split()
        stones = [side - {source, victim} for side in self.stones]
        stones[self.turn] |= {target}
        hands = (self.hands[0] - (source == "h1"), self.hands[1] - (source == "h2"))
        return Position(tuple(stones), hands, 1 - self.turn)
