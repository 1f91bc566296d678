"""Team Bee fills its fullest line. It has a bug on purpose: it forgets that stones in a mill are protected."""

import random
import sys

ROWS = "a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1"
COLUMNS = "a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7"
LINES = [line.split() for line in f"{ROWS},{COLUMNS}".split(",")]

owner = {point: "" for line in LINES for point in line}  # the hand that each stone came from
hands = {"h1": 10, "h2": 10}


def fullest_line(me: str, source: str, target: str) -> int:
    """The most stones that we would have on a line through the target."""
    return 1 + max(sum(owner[point] == me and point != source for point in line) for line in LINES if target in line)


def choose(me: str) -> str:
    if hands[me]:
        steps = [(me, point) for point in owner if not owner[point]]
    else:
        pairs = [(line[a], line[b]) for line in LINES for a, b in ((0, 1), (1, 0), (1, 2), (2, 1))]
        steps = [(source, target) for source, target in pairs if owner[source] == me and not owner[target]]
    random.shuffle(steps)
    source, target = max(steps, key=lambda step: fullest_line(me, *step), default=(me, "a1"))
    theirs = [point for point in owner if owner[point] not in ("", me)]
    victim = random.choice(theirs) if theirs and fullest_line(me, source, target) == 3 else "r0"
    if victim != "r0":
        print(f"mill at {target}! taking {victim}", file=sys.stderr)
    return f"{source} {target} {victim}"


def play(move: str) -> None:
    source, target, victim = move.split()
    if source in hands:
        hands[source] -= 1
        owner[target] = source
    else:
        owner[target], owner[source] = owner[source], ""
    if victim != "r0":
        owner[victim] = ""


for heard in map(str.strip, sys.stdin):
    if heard.startswith("END"):
        break
    if heard in ("blue", "orange"):
        my_hand = "h1" if heard == "blue" else "h2"
    else:
        for played in heard.replace("opening ", "").split(","):
            play(played)
    if heard != "orange" and not heard.startswith("opening"):
        answer = choose(my_hand)
        print(answer, flush=True)
        play(answer)
