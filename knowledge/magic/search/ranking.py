"""Putting the cards that pass a search's conditions in order."""

import re
from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from knowledge.magic.dataset import MagicData
from knowledge.magic.search.meaning import Meaning
from knowledge.magic.search.triggers import trigger_in
from knowledge.magic.search.typical import is_typical
from rules.arrays import Floats
from rules.magic.cards.card import Card
from rules.magic.cards.conditions import SCOPES
from rules.magic.cards.filter import CardFilter
from rules.magic.cards.functions import abilities_showing, in_one_ability, leads_with
from rules.magic.cards.standing import commander_standing, tournament_standing
from rules.magic.decks.formats import FORMATS, FormatKey

SHORTLIST = 150
# Beside a standing of 0 to 1. Set by reading the results of the tuning queries in `benchmarks.magic.search`.
LEADS = 0.25
TYPICAL = 0.35
ONE_ABILITY = 0.5
HAS_FUNCTIONS = 0.6
IN_SCOPE = 1.2
TRIGGERED = 2.0
LEANING = 0.3
PREFERRED = 1.5  # leanings, for each preference that the words gave
OWN_COLOURS = 0.7  # with no colour beside those that were asked for
LAND_FOR_A_SPELL = -0.2
OTHER_FORMATS = (
    0.7  # what tournament play counts for where no format is named, since most players mean Commander
)
OUTSIDE_COMMANDER = 0.5  # what Commander play counts for in a format that has results of its own

_standings: WeakKeyDictionary[MagicData, dict[FormatKey | None, Floats]] = WeakKeyDictionary()


def searched_among(wanted: CardFilter, cards: Iterable[Card]) -> list[Card]:
    """Arena's rebalanced twins would double the results, and only Brawl plays them."""
    cards = wanted.among(cards)
    return cards if wanted.format == "brawl" else [card for card in cards if card.name[:2] != "A-"]


def ranked(cards: Sequence[Card], wanted: CardFilter, meaning: Meaning | None, data: MagicData) -> list[Card]:
    """The likeliest few are weighed closely. The rest follow by how much they are played."""
    places = data.catalogue.places
    at = np.array([places[card.name] for card in cards], np.intp)
    scores = standings(data, wanted.format)[at]
    if hues := set(filter(None, wanted.values("hue"))):
        scores = scores + OWN_COLOURS * np.array([card.identity in hues for card in cards])
    slugs = wanted.values("does")
    if meaning:
        held = [len(card.functions.intersection(slugs)) / len(slugs) for card in cards] if slugs else 0
        scores = scores + meaning.rough[at] + HAS_FUNCTIONS * np.array(held)
    order = np.argsort(-scores, kind="stable").tolist()
    close, others = order[:SHORTLIST], order[SHORTLIST:]
    nearness = meaning.nearness([cards[i].name for i in close]) if meaning else {}
    trigger = trigger_in(wanted.meaning)

    def closely(i: int) -> float:
        card = cards[i]
        triggered = TRIGGERED * trigger.shown_by(card) if trigger else 0
        return float(scores[i]) + nearness.get(card.name, 0) + triggered + _fit(card, slugs, wanted)

    close.sort(key=closely, reverse=True)
    return [cards[i] for i in close + others]


def standings(data: MagicData, key: FormatKey | None) -> Floats:
    """For each card in the catalogue's order, how much the format plays it."""
    known = _standings.setdefault(data, {})
    if key not in known:
        known[key] = _measure(data, key)
    return known[key]


def _measure(data: MagicData, key: FormatKey | None) -> Floats:
    scores = np.array([commander_standing(card) for card in data.catalogue.values()])
    if key and FORMATS[key].has_commander:
        return scores
    results = data.metagame.pedigrees
    played = np.zeros_like(scores)
    # Vintage would put Black Lotus first for players who can play it nowhere.
    usual = (pedigrees for other, pedigrees in results.items() if other != "vintage")
    for pedigrees in [results[key]] if key and key in results else usual:
        for name, pedigree in pedigrees.items():
            place = data.catalogue.places[name]
            played[place] = max(played[place], tournament_standing(pedigree.rate))
    if key in results:
        return np.asarray(OUTSIDE_COMMANDER * scores + played, np.float64)
    return np.asarray(np.maximum(scores, played if key else OTHER_FORMATS * played), np.float64)


def leanings(card: Card, wanted: CardFilter) -> float:
    """How many preferences it meets. Of red cards, those that are only red come first."""
    colours = [*wanted.values("hue"), *wanted.values("identity")]
    return PREFERRED * sum(clause.test(card) for clause in wanted.preferred) + (
        card.identity in filter(None, colours)
    )


def _fit(card: Card, slugs: list[str], wanted: CardFilter) -> float:
    """Mind Stone can draw a card, but it is not what a search for card draw is after."""
    leading = sum(leads_with(card, slug) for slug in slugs) / len(slugs) if slugs else 0
    at_once = len(slugs) > 1 and in_one_ability(card, slugs)
    misplaced = card.is_land and not wanted.counts_lands
    leaning = leanings(card, wanted)
    scopes = [*wanted.values("scope"), *CardFilter(wanted.preferred).values("scope")]
    shown = [ability for slug in slugs for ability in abilities_showing(card, slug)] if scopes else []
    in_scope = any(re.search(SCOPES[scope], ability) for scope in scopes for ability in shown)
    return (
        LEADS * leading
        + TYPICAL * any(is_typical(card, slug) for slug in slugs)
        + ONE_ABILITY * at_once
        + IN_SCOPE * in_scope
        + LEANING * leaning
        + LAND_FOR_A_SPELL * misplaced
    )
