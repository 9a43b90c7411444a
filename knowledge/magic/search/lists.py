"""Settling the conditions that need more than a card: tags, combos, the metagame and a card to resemble."""

from dataclasses import replace
from math import inf

from knowledge.magic.dataset import MagicData
from knowledge.magic.tournaments import archetypes_named, formats_playing
from knowledge.names import Ambiguous, Found, fold
from rules.errors import BadInput
from rules.magic.cards.card import Card
from rules.magic.cards.conditions import (
    CARD_TYPES,
    COMPARISONS,
    FIGURES,
    LISTED,
    MODEL,
    SUPERTYPES,
    Condition,
)
from rules.magic.cards.filter import CardFilter
from rules.magic.cards.themes import plural
from rules.magic.decks.formats import FormatKey
from rules.magic.sideboarding.opponents import Rival
from rules.wording import clipped


def settled(cards: CardFilter, data: MagicData, played: FormatKey | None = None) -> CardFilter:
    """The same filter, with each condition one that a card alone decides."""

    def settle(condition: Condition) -> Condition:
        if condition.trait in LISTED:
            names = _listed(condition, data, cards.format or played, data.catalogue.get(cards.like))
            return Condition("among", "|".join(names), negated=condition.negated)
        if condition.trait in FIGURES and condition.value == MODEL:
            return _beside(condition, data.catalogue.get(cards.like))
        if condition.trait == "type":
            return replace(condition, value=_type_named(condition.value, data))
        return condition

    return cards.mapped(settle)


def _listed(condition: Condition, data: MagicData, played: FormatKey | None, model: Card | None) -> list[str]:
    value, pool = condition.value, data.catalogue.playable
    if condition.trait in ("eur", "tix"):
        price, compare = data.prices(condition.trait).of, COMPARISONS[condition.sign]
        limit = (model and price(model)) or inf if value == MODEL else float(value)
        return [card.name for card in pool if (each := price(card)) is not None and compare(each, limit)]
    if condition.trait == "combo":
        combos = (combo for combo in data.commander.combos if value in combo.result.lower())
        return sorted({name for combo in combos for name in combo.cards})
    if condition.trait == "answers":
        rival = _rival(value, data, played)
        return [card.name for card in pool if rival.is_hosed_by(card)]
    if (slug := data.tag_names.get(fold(value))) is None:
        raise BadInput(f"I know no kind of card called “{clipped(value, 80)}”.")
    tagged = data.tagged(slug)
    return [card.name for card in pool if card.oracle_id in tagged]


def _rival(typed: str, data: MagicData, played: FormatKey | None) -> Rival:
    """Of several decks of that name, the most played."""
    for key in [played] if played else formats_playing(data.metagame, typed):
        match data.metagame.field(key), archetypes_named(data.metagame, key).lookup(typed):
            case field, Found(name) | Ambiguous([name, *_]) if field:
                return Rival.of(field, name)
    raise BadInput(f"I have no results for a deck called “{clipped(typed, 80)}”.")


def _beside(condition: Condition, model: Card | None) -> Condition:
    if model is None:
        raise BadInput("Name the card to compare with, as in “like Sol Ring but cheaper”.")
    figure = FIGURES[condition.trait](model)
    if figure is None:  # with no price to go by, "cheaper" can only mean mana
        return _beside(replace(condition, trait="mv"), model)
    # Almost nothing but lands costs less than one mana.
    lowest = condition.trait == "mv" and condition.sign == "<" and figure <= 1
    return replace(condition, value=f"{figure:g}", sign="<=" if lowest else condition.sign)


def _type_named(typed: str, data: MagicData) -> str:
    """As on Scryfall, its plural or its opening will do: `t:legend`."""
    types = (*CARD_TYPES, *SUPERTYPES, *data.catalogue.subtypes)
    if typed in types:
        return typed
    return next((name for name in types if plural(name) == typed or name.startswith(typed)), typed)
