"""What a message, or a part of it, was understood to ask."""

from collections.abc import Iterable
from dataclasses import dataclass

from graph.language.tokens import Token
from graph.requests import Request
from rules.errors import PlayerError


@dataclass(frozen=True)
class Reading:
    requests: tuple[Request, ...] = ()
    unread: tuple[Token, ...] = ()
    """The words that no request and no clear role accounts for."""
    passed_over: int = 0
    """How many words were taken for talk or filler, which only the classifiers vouch for."""
    confidence: float = 1.0
    """That what it would change is what was asked or, if it changes nothing, that the requests are right."""
    others: tuple[tuple[Request, ...], ...] = ()
    """What else may have been meant, the likeliest first."""
    notes: tuple[str, ...] = ()
    """Names that were read despite a typo."""
    error: PlayerError | None = None
    """It was understood, and can't be done."""
    game: str = ""

    @property
    def changes_work(self) -> bool:
        return any(request.changes_work for request in self.requests)


def quotes(text: str, tokens: Iterable[Token]) -> list[str]:
    """The player's own words for these tokens, with neighbours joined."""
    spans: list[tuple[int, int]] = []
    for token in sorted(tokens, key=lambda token: token.start):
        near = spans and len(text[spans[-1][1] : token.start].split()) <= 1
        spans.append((spans.pop()[0] if near else token.start, token.end))
    return [" ".join(text[start:end].split()).strip(" ,.") for start, end in spans]
