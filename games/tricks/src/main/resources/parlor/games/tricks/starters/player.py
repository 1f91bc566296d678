"""A player of the trick game. To make it stronger, improve choose_card."""

from __future__ import annotations

import sys

RANKS = "23456789TJQKA"


def choose_card(legal: list[str], trick: list[str], hand: list[str], seen: list[str]) -> str:
    """Picks one of the legal cards. A card is its rank and then its suit, such as "TD".

    trick holds the cards on the table, the lead first. seen holds all that were played in this deal.
    """
    highest, lowest = max(legal, key=rank), min(legal, key=rank)
    if not trick:
        return highest
    suit = trick[0][1]
    to_beat = max(rank(card) for card in trick if card[1] == suit)
    return highest if highest[1] == suit and rank(highest) > to_beat else lowest


def rank(card: str) -> int:
    return RANKS.index(card[0])


def main() -> None:
    hand: list[str] = []
    seen: list[str] = []
    for line in sys.stdin:
        kind, *words = line.split()
        if kind == "hand":
            hand, seen = words, []
        elif kind == "played":
            seen.append(words[1])
        elif kind == "turn":
            card = choose_card(words, seen[len(seen) // 4 * 4 :], hand, seen)
            # Only cards go to stdout. To debug, use print(..., file=sys.stderr).
            print(card, flush=True)
            hand.remove(card)
            seen.append(card)
        elif kind == "END:":
            return


if __name__ == "__main__":
    main()
