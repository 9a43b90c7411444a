"""Joining numbers to their units: "twenty two", "under 50 bucks", "cmc 5 or more", "three drops"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graph.magic.reading.neighbours import in_context
from graph.magic.reading.tokens import Token

_SYMBOLS = {
    "number": "9", "money": "$", "dollars": "d", "mana": "m", "above": ">", "below": "<", "or_more": "+",
    "or_less": "-", "everything": "e",
}  # fmt: skip
_WORDS = {
    "over": ">", "up to": "<", "cost": "c", "costs": "c", "costing": "c", "budget": "b", "price": "b",
    "spend": "b", "nothing": "e",
    "drop": "r", "of": "_", "is": "_", "a": "_", "about": "_", "around": "_", "like": "_",
}  # fmt: skip
_INCLUSIVE = ("at least", "at most", "max", "maximum", "no more than", "not more than", "up to", "within")
_MEASURE = re.compile(
    r"(?P<money>c?[<>]?_*(?:\$d?|9d)[-+<]?(?!_*[9$])|c?[<>]?_*\$d?|(?<=b)_*<?_*9(?![m9])|9(?=b))"
    r"|(?P<mana>c?[<>]?9[-+]?[mr][-+]?|9c[-+]?|(?:m|c)_*[<>]?9[-+]?|(?<=e)(?:[<>]9|9[-+]))"
)


def with_measures(tokens: Sequence[Token]) -> list[Token]:
    tokens = in_context(_compounded(tokens))
    symbols = "".join(_WORDS.get(token.text) or _SYMBOLS.get(token.sense, " ") for token in tokens)
    joined: list[Token] = []
    end = 0
    for found in _MEASURE.finditer(symbols):
        span = tokens[found.start() : found.end()]
        joined += [*tokens[end : found.start()], _measure(span, found[0], money=found.lastgroup == "money")]
        end = found.end()
    return [*joined, *tokens[end:]]


def _measure(span: Sequence[Token], symbols: str, *, money: bool) -> Token:
    figure = next(token.number for token in span if token.number is not None)
    raw = " ".join(token.raw for token in span)
    above, below = bool({">", "+"} & set(symbols)), bool({"<", "-"} & set(symbols))
    if money:
        kind = f"{'over' if above else 'under'} ${figure:g}"
        return Token(kind, raw, "money", {"bound": "above" if above else "below" if below else ""}, figure)
    strict = bool({"<", ">"} & set(symbols)) and not any(token.text in _INCLUSIVE for token in span)
    kind = f"{figure + strict:g}+" if above else f"{figure - strict:g} or less" if below else f"{figure:g}"
    return Token(f"{kind} mana", raw, "measure", {"kind": f"{kind} mana"}, figure)


def _compounded(tokens: Sequence[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        tens = (
            joined[-1].number
            if joined and joined[-1].sense == "number" and joined[-1].text[0].isalpha()
            else 0
        )
        if tens and token.text == "hundred":
            joined[-1] = replace(joined[-1], number=tens * 100)
        elif tens and tens >= 20 and token.sense == "number" and token.text.isalpha():
            joined[-1] = replace(joined[-1], number=tens + (token.number or 0))
        else:
            joined.append(token)
    return joined
