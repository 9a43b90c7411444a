"""What the search index holds for Magic."""

from knowledge.dataset import Draft
from knowledge.magic.catalogue import Catalogue, is_playable
from knowledge.search import Entry
from rules.magic.card import Card
from rules.magic.functions import FUNCTIONS, plain_text

CARDS = "cards"
"""The kind of entry whose ids are the names of playable cards."""


def write_index(catalogue: Catalogue, draft: Draft) -> None:
    draft.index(
        CARDS, [Entry(card.name, _described(card)) for card in catalogue.values() if is_playable(card)]
    )


def _described(card: Card) -> str:
    """What it does, then its own words. Names are left out: they would match on flavour."""
    labels = ", ".join(FUNCTIONS[slug].label for slug in sorted(card.functions) if slug in FUNCTIONS)
    return f"{labels}. {card.type_line}. {plain_text(card)}"
