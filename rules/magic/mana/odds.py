"""Exact odds of drawing cards."""

from math import comb

HAND = 7


def exactly(wanted: int, *, copies: int, deck: int, seen: int) -> float:
    """The hypergeometric chance that just so many of the copies are among the cards seen."""
    seen = min(seen, deck)
    if not 0 <= wanted <= seen:
        return 0.0
    return comb(copies, wanted) * comb(deck - copies, seen - wanted) / comb(deck, seen)


def at_least(wanted: int, *, copies: int, deck: int, seen: int) -> float:
    return sum(exactly(hits, copies=copies, deck=deck, seen=seen) for hits in range(wanted, seen + 1))


def cards_seen(turn: int, *, on_the_play: bool) -> int:
    """Turn 0 is the opening hand."""
    return HAND + max(0, turn - on_the_play)
