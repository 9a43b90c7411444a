"""A card's profile, read once at a sync: its roles, and what it makes, rewards, needs and is harmed by."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace

from rules.magic.cards.card import Card
from rules.magic.cards.hazards import HAZARDS
from rules.magic.cards.needs import NEEDS, SUPPLIES
from rules.magic.cards.quality import card_quality
from rules.magic.cards.roles import ROLES
from rules.magic.cards.themes import THEMES
from rules.magic.cards.themes.theme import EVERY_TRIBE, Sign
from rules.magic.cards.themes.tribes import ANY_TRIBE, creature_types_of, tribes_of

_MAKES = {
    **{key: theme.enabler for key, theme in THEMES.items()},
    **SUPPLIES,
    **{key: hazard.at_home for key, hazard in HAZARDS.items()},
    EVERY_TRIBE: Sign(keywords=("Changeling",)),
}
_REWARDS = {**{key: theme.payoff for key, theme in THEMES.items()}, EVERY_TRIBE: ANY_TRIBE}
_NEEDS = {key: need.shown_by for key, need in NEEDS.items()}
_HURTS = {key: hazard.posed_by for key, hazard in HAZARDS.items()}
_HARMED_BY = {key: hazard.harms for key, hazard in HAZARDS.items()}


def profiled(cards: Sequence[Card]) -> Iterator[Card]:
    """The cards, whose functions are known, with their profiles. The pool says what is a creature type."""
    creature_types = frozenset(creature_types_of(cards))
    return (with_profile(card, creature_types) for card in cards)


def with_profile(card: Card, creature_types: Set[str] = frozenset()) -> Card:
    roles = frozenset(role for role, fills in ROLES.items() if not card.is_land and fills(card))
    card = replace(card, roles=roles)
    tokens, named = tribes_of(card, creature_types)
    needs = _shown(card, _NEEDS)
    return replace(
        card,
        makes=_shown(card, _MAKES, tokens | (card.subtypes & creature_types)),
        rewards=_shown(card, _REWARDS, named),
        needs=needs - {"combo"} if any(NEEDS[key].binding for key in needs - {"combo"}) else needs,
        hurts=_shown(card, _HURTS),
        harmed_by=_shown(card, _HARMED_BY),
        quality=card_quality(card),
    )


def _shown(card: Card, signs: Mapping[str, Sign], tribes: Iterable[str] = ()) -> frozenset[str]:
    return frozenset(key for key, sign in signs.items() if sign.shown_by(card)).union(tribes)
