"""Whether a player wants what each word of a wish names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from graph.magic.reading.tokens import Token
from graph.reading.words import word_set
from knowledge.names import fold

Stance = Literal["for", "without", "against", "aside"]
"""The player wants it, wants none, wants to beat it, or speaks of someone or something else."""

INDIFFERENT = word_set("sure care mind know played matter")
EXCLUDING = frozenset({"cut", "remove", "exclude", "omit", "leave out", "take out"})
RESUMING = word_set("with in for using just")


@dataclass(frozen=True)
class Word:
    token: Token
    stance: Stance
    before: Token
    after: Token

    @property
    def is_card(self) -> bool:
        token = self.token
        return bool(token.card) and (
            not token.tags or token.text == "counterspell" or self.is_counted or self.is_rare_name
        )

    @property
    def is_rare_name(self) -> bool:
        """ "Entomb" is also slang for what the card does."""
        token = self.token
        return token.text == fold(token.card) and token.tags.keys() == {"function"}

    @property
    def is_counted(self) -> bool:
        return self.before.sense == "number" and "tribe" not in self.token.tags


def stances(tokens: Sequence[Token]) -> Iterator[Word]:
    stance: Stance = "for"
    padded = [Token("."), *tokens, Token(".")]
    for before, token, after in zip(padded, tokens, padded[2:], strict=False):
        stance = _taken(before, token, after) or ("for" if _ends(stance, before, token, after) else stance)
        yield Word(token, stance, before, after)


def _taken(before: Token, token: Token, after: Token) -> Stance | None:
    if token.sense in ("no", "not", "except", "hate") or (token.text, before.sense) == ("but", "everything"):
        return "aside" if after.text in INDIFFERENT else "without"
    if token.text in EXCLUDING:
        return "without"
    if token.sense == "against":
        return "against"
    # "For my friend" and "my brother wants" are wishes too.
    wishing = before.text in ("for", "my") and after.sense not in ("want", "is")
    return "aside" if token.sense == "others" and not (wishing or after.text in ("wants", "needs")) else None


def _ends(stance: Stance, before: Token, token: Token, after: Token) -> bool:
    if token.text == ",":
        return not (before.card and after.card)  # a list of cards goes on
    if token.text in (".", "?", "i", "id", "im") or token.sense in ("stop", "build", "money"):
        return True
    if stance == "aside":
        return token.text in ("love", "loves", "like", "likes", "wants")
    return token.text in RESUMING and bool(before.card or before.tags or before.sense in ("infinite", "deck"))
