"""Every card of a generation, with lookup by name."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from knowledge.names import Names
from rules.magic.card import Card


class Catalogue(dict[str, Card]):
    """Cards by full name, the best known first."""

    def __init__(self, cards: Iterable[Card], aliases: Mapping[str, str] | None = None) -> None:
        ranked = sorted(cards, key=lambda card: (not card.legal, card.edhrec_rank or float("inf")))
        super().__init__()
        for card in ranked:
            self.setdefault(card.name, card)
        self._aliases = aliases or {}

    @cached_property
    def names(self) -> Names:
        faces = {face.name: card.name for card in reversed(self.values()) for face in card.faces}
        return Names(self, {**self._aliases, **faces})
