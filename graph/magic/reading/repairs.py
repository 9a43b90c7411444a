"""Corrections in mid-message: "add 2 Opt, no, 3" and "cut Shock, actually no, cut Opt"."""

import re
from collections.abc import Sequence
from itertools import takewhile

from graph.magic.reading.tokens import Token
from graph.magic.reading.vocabulary import VERBS
from graph.reading.words import word_set

HESITATING = word_set("no wait actually sorry i mean meant or rather nvm oops scratch that er")
_CORRECTING = re.compile(
    r"\b(?:no\W*wait|wait\W*no|actually\W*no|no\W*actually|i meant?|or rather|scratch that|nvm)\b|[,.] no ,"
)


def repaired(tokens: list[Token]) -> list[Token]:
    """The correction takes the place of the last thing of its sort."""
    for start in range(1, len(tokens)):
        pause = list(takewhile(_hesitates, tokens[start:]))
        before, after = tokens[:start], tokens[start + len(pause) :]
        if after and _CORRECTING.search(" ".join(token.text for token in pause)):
            return _replaced(before, after) or tokens
    return tokens


def _hesitates(token: Token) -> bool:
    return token.is_mark or (not token.card and HESITATING.issuperset(token.text.split()))


def _replaced(before: Sequence[Token], after: Sequence[Token]) -> list[Token]:
    sort = _sort(after[0])
    places = [place for place, token in enumerate(before) if sort and _sort(token) == sort]
    if not places:
        return []
    if sort == "verb":
        return [*before[: places[-1]], *after]
    new = list(takewhile(lambda token: _sort(token) == sort, after))
    restated = sort == "number" and any(token.card for token in after[1:2])
    kept = [] if restated else [token for token in before[places[-1] :] if _sort(token) != sort]
    return [*before[: places[0 if sort == "colours" else -1]], *new, *kept, *after[len(new) :]]


def _sort(token: Token) -> str:
    if token.card or token.sense in VERBS:
        return "card" if token.card else "verb"
    named = next((tag for tag in ("format", "colours", "archetype") if tag in token.tags), "")
    return token.sense if token.sense in ("number", "money") else named
