"""A card, and a list of cards, as replies."""

import re

from graph.reply import Line, Section
from rules.magic.cards.card import Card
from rules.magic.cards.functions import FUNCTIONS
from rules.magic.decks.formats import FORMATS
from rules.magic.decks.price import Prices
from rules.wording import clipped, listed

SUMMARY_CHARACTERS = 150  # three lines on a phone


def heading(card: Card) -> str:
    return card.name if card.faces else f"{card.name} {card.mana_cost}".strip()


def rules_text(card: Card) -> tuple[Section, ...]:
    """A section for each face."""
    if not card.faces:
        return (
            Section(
                title=_types(card, card.type_line), lines=tuple(card.text.splitlines()) or ("No rules text.",)
            ),
        )
    return tuple(
        Section(
            title=f"{face.name} {face.mana_cost}".strip(),
            lines=(
                Line(lead=face.type_line if number else _types(card, face.type_line)),
                *face.text.splitlines(),
            ),
        )
        for number, face in enumerate(card.faces)
    )


def particulars(card: Card, prices: Prices) -> tuple[Section, ...]:
    """Where it is legal, what it costs to buy and what it is for."""
    statuses = {
        "Legal": card.legal - card.restricted,
        "Restricted": card.restricted,
        "Banned": card.banned,
        "Not legal": FORMATS.keys() - card.legal - card.banned,
    }
    legality = tuple(
        Line(lead=status, text=", ".join(entry.name for key, entry in FORMATS.items() if key in keys))
        for status, keys in statuses.items()
        if keys
    )
    facts = [
        price(card, prices) or "No known price",
        card.rarity.title(),
        f"EDHREC rank {card.edhrec_rank:,}" if card.edhrec_rank else "",
        "Game Changer" if card.game_changer else "",
    ]
    uses = [Line(lead="Used as", text=roles)] if (roles := listed(_roles(card))) else []
    return Section(title="Formats", lines=legality), Section(
        title="Price and play", lines=(_joined(*facts), *uses)
    )


def summary(card: Card, number: int, prices: Prices) -> Section:
    text = re.sub(r" ?\([^)]*\)", "", card.text).strip() or card.text
    lines = (type_and_price(card, prices), clipped(text.replace("\n", " / "), SUMMARY_CHARACTERS))
    return Section(title=f"{number}. {card.name} {card.mana_cost}".strip(), lines=tuple(filter(None, lines)))


def type_and_price(card: Card, prices: Prices) -> str:
    return _joined(_types(card, card.type_line.partition(" // ")[0]), price(card, prices))


def price(card: Card, prices: Prices) -> str:
    return "" if (amount := prices.listed(card)) is None else prices.show(amount)


def _types(card: Card, type_line: str) -> str:
    size = (
        f"{card.power}/{card.toughness}" if card.power else f"loyalty {card.loyalty}" if card.loyalty else ""
    )
    return _joined(type_line, size)


def _roles(card: Card) -> list[str]:
    """Its functions, less those that a narrower one implies."""
    functions = [function for slug, function in FUNCTIONS.items() if slug in card.functions]
    implied = {slug for function in functions for slug in function.implies}
    return [function.label for function in functions if function.slug not in implied]


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
