"""The numbers in a wish for a deck: budget, bracket, lands, threshold and tries."""

import re
from collections.abc import Sequence

from graph.magic.reading.tokens import Token, with_digits
from graph.requests import MOST_TRIES

TIGHT_BUDGET = {True: 75.0, False: 50.0}  # dollars that "on a budget" means, with a commander and without
BRACKET_WORDS = {"cedh": 5, "high power": 4, "optimized": 4, "precon": 2, "casual": 2, "low power": 2}

_NO_LIMIT = re.compile(
    r"(?:no|any|unlimited|without|not|dont care about|ignore) (?:a )?budget|no object"
    r"|budget (?:is )?(?:no|not|isnt|doesnt|unlimited)"
)
_ON_A_BUDGET = re.compile(
    r"\b(?:budget|cheap(?:est)?|affordable|inexpensive|broke|shoestring"
    r"|(?:not|nothing) (?:too )?(?:expensive|pric[ei]?y))\b"
    r"(?! (?:creat|spell|remov|burn|threat|interact|counter|cantrip|fl[iy]))"
)
_BARE_BUDGET = re.compile(
    r"\b(?:under|below|less than|max|up to|at most) (\d{2,4})\b(?! (?:lands?|cards|creatures|percent))"
)
_BRACKET = re.compile(r"\b(?:bracket (?:of |level |: )?|b)([1-5])\b")
_LANDS = re.compile(r"\b(\d\d?) lands?\b")
_THRESHOLD = re.compile(
    r"\b(?:threshold|quality|scor(?:e|es|ing))\D{0,22}\b(\d[\d.]{0,6})"
    r"|\b(\d[\d.]{0,6}) (?:percent )?(?:threshold|quality|score)"
)
_TRIES = re.compile(
    r"\b(\d{1,4}) (?:tries|try|attempts?|iterations?|rounds?|passes|refinements?)\b"
    r"|\btry (?:up to |at most )?(\d{1,4}) times"
    r"|\b(?:tries|attempts|iterations)\D{0,5}(\d{1,4})"
)


def figures_in(tokens: Sequence[Token], *, commander: bool) -> dict[str, float]:
    """By the field of `BuildDeck` that each fills."""
    text = with_digits(tokens)
    threshold, tries = _number(_THRESHOLD, text), _number(_TRIES, text)
    worded = next((level for words, level in BRACKET_WORDS.items() if words in text and commander), None)
    figures = {
        "budget": _budget(tokens, text, commander),
        "bracket": _number(_BRACKET, text) or worded,
        "lands": _number(_LANDS, text),
        "threshold": threshold / 100 if threshold and 10 < threshold <= 100 else threshold,
        "tries": tries and min(tries, MOST_TRIES),
    }
    if (figures["threshold"] or 0) > 1:
        del figures["threshold"]
    return {
        name: figure for name, figure in figures.items() if figure is not None and (figure or name != "tries")
    }


def _budget(tokens: Sequence[Token], text: str, commander: bool) -> float | None:
    sums = [token.number for token in tokens if token.sense == "money"]
    if sums:
        return sums[-1]
    if bare := _number(_BARE_BUDGET, text):
        return bare
    return TIGHT_BUDGET[commander] if _ON_A_BUDGET.search(text) and not _NO_LIMIT.search(text) else None


def _number(pattern: re.Pattern[str], text: str) -> float | None:
    found = pattern.search(text)
    return float(next(filter(None, found.groups()))) if found else None
