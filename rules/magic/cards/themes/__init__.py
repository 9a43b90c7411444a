"""What decks are built around: each theme's enablers and payoffs, and any tribe's."""

import re
from collections import Counter
from collections.abc import Sequence

from rules.magic.cards.card import Card
from rules.magic.cards.themes.combat import COMBAT_THEMES
from rules.magic.cards.themes.creatures import CREATURE_THEMES
from rules.magic.cards.themes.oddities import ODD_THEMES
from rules.magic.cards.themes.resources import RESOURCE_THEMES
from rules.magic.cards.themes.spells import SPELL_THEMES
from rules.magic.cards.themes.theme import Theme as Theme
from rules.magic.cards.themes.tribes import plural as plural
from rules.magic.cards.themes.tribes import tribe_theme as tribe_theme
from rules.magic.cards.themes.tribes import tribes_of as tribes_of

THEMES: dict[str, Theme] = {
    theme.key: theme
    for theme in (*CREATURE_THEMES, *COMBAT_THEMES, *SPELL_THEMES, *RESOURCE_THEMES, *ODD_THEMES)
}
BY_CHANCE = frozenset({
    "creatures", "weenies", "legends", "untap", "attacks", "evasion", "multicolour", "colourless", "top-deck",
    "flash", "x-spells", "stompy", "big-spells", "card-draw", "crimes", "upkeep", "life-payment",
})  # fmt: skip
"""Themes that a card touches by chance more often than by design."""

CARD_TYPE_FEED = 0.3
"""A theme that needs so many enablers is fed by a whole card type."""

MOST = 0.6

LAND_THEMES = frozenset({"gates", "deserts"})
"""Whose enablers are lands."""


def _spelling(words: str) -> str:
    """Without case, spaces, inner hyphens, a plural or words like "deck"."""
    bare = re.sub(r"\b(?:deck|themed?|matters?|strategy|synergy|synergies)\b", "", words.lower())
    return re.sub(r"\s|(?<=[a-z])-", "", bare).removesuffix("s")


_BY_SPELLING = {
    _spelling(name): theme for theme in THEMES.values() for name in (theme.key, theme.label, *theme.aliases)
}


def theme_named(words: str) -> Theme | None:
    """The theme that the words name as a whole, by its key, label or slang."""
    return _BY_SPELLING.get(_spelling(words))


def theme_of(key: str) -> Theme:
    """By a key of a card's profile: a theme's, or a creature type."""
    return THEMES.get(key) or tribe_theme(key)


def is_theme(key: str) -> bool:
    """Whether a key of a card's profile is a theme or a creature type, and no mere supply or hazard."""
    return key in THEMES or key[0].isupper()


def shared_theme(cards: Sequence[Card]) -> Theme | None:
    """The one that most of the cards serve by design, as the cards found for a strategy do."""
    counts = Counter(key for card in cards for key in sorted(_meant_by(card)))
    return next((THEMES[key] for key, count in counts.most_common(1) if count >= MOST * len(cards)), None)


def _meant_by(card: Card) -> set[str]:
    made = {key for key in card.makes & THEMES.keys() if THEMES[key].feed < CARD_TYPE_FEED}
    return (made | card.rewards & THEMES.keys()) - BY_CHANCE - {"blink"} | made & {"blink"}
