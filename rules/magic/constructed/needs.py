"""What a card needs from the rest of its deck before it does anything."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rules.magic.card import Card, Pile
from rules.magic.functions import plain_text
from rules.magic.themes import THEMES, themes_of, tribe_theme, tribes_of

SPELLS = 36
TRIBE_MEMBERS, MOST_FEED = 10, 12
BODY = 0.45  # a creature whose reward never comes still attacks and blocks


class Need(NamedTuple):
    words: str
    met_by: Callable[[Card], object]
    copies: float

    def met(self, card: Card, deck: Pile) -> float:
        """From 0 to 1. A card's own other copies are no support for it."""
        return min(
            1, sum(n for other, n in deck.items() if other != card and self.met_by(other)) / self.copies
        )


def _typed(words: str, copies: int, *kinds: str) -> Need:
    return Need(words, lambda card: any(kind in card.type_line for kind in kinds), copies)


def _makes(kind: str, tokens: str) -> Callable[[Card], object]:
    return lambda card: (
        kind in card.types or re.search(f"[Cc]reates? [^.]*(?:{tokens})[^.]* token", card.text)
    )


def is_reanimation_target(card: Card) -> bool:
    return card.is_creature and card.mana_value >= 6 and "{X}" not in card.mana_cost


CREATURES = Need("creatures", _makes("Creature", "creature"), 12)
ARTIFACTS = Need("artifacts", _makes("Artifact", "artifact|Treasure|Clue|Food|Blood|Map"), 12)
FODDER = Need("things to sacrifice", lambda card: "token-maker" in card.functions or "dies" in card.text, 8)
IMPOSSIBLE = Need("a deck made for it", lambda card: False, 1)

SPECIALISED_CREATURES = frozenset(
    {"wish", "politics", "goad", "group-hug", "chaos", "donate", "nonbasic-hate", "coin-flip"}
)
SPECIALISED = SPECIALISED_CREATURES | {
    "ritual", "fast-mana", "mox", "stax", "rule-of-law", "needle", "extraction", "storm", "polymorph", "birthing-pod",
    "mass-land-denial", "silence", "fog", "wheel", "cheat", "win-condition",
}  # fmt: skip
"""Functions that belong in a combo, a prison, a sideboard or a game of four."""

PHRASES = {
    r"commander|you lose the game|basic land types? among|converge|two or more opponents|another player|skip your"
    r"|(?:gate|desert|cave|town|shrine|lesson|room|locus|arcane|trap)s? (?:you control|card|spell)|urza's|chosen name"
    r"|(?:target|all|each|it's) (?:white|blue|black|red|green)\b(?![^.]* you control)|target triggered|cards? named (?!~)"
    r"|library has no cards|no cards in your library|can't attack unless|counter that spell\.$|draft|sticker": IMPOSSIBLE,
    r"cost to cast ~, sacrifice an artifact\.|affinity for artifacts|improvise|metalcraft|three or more artifacts": ARTIFACTS,
    r"cost to cast ~, sacrifice (?:a|an artifact or) creature(?: or \w+)?\.|^sacrifice a(?:nother)? creature:": FODDER,
    r"^(?:enchant creature you|equip|crew|convoke)|^(?:target |other )?creatures? you control|^target creature gets \+": CREATURES,
    r"search your library for an? (?:\w+ )?artifact|artifact card from (?:your|among)": ARTIFACTS._replace(copies=7),
    r"search your library for an? (?:equipment|aura or equipment)": _typed("Equipment", 3, "Equipment"),
    r"search your library for an? (?:enchantment|aura)": _typed("enchantments", 6, "Enchantment"),
    r"(?:search your library for|reveal|put|return) [^.]*creature cards?": CREATURES,
    r"instant (?:or|and|and/or) sorcery (?:card|spell)s?(?! (?:unless|with))[^.]*(?:your graveyard|you cast|you control|your hand)":
        _typed("instants and sorceries", 12, "Instant", "Sorcery"),
    r"\bdelve\b": _typed("cheap instants and sorceries", 18, "Instant", "Sorcery"),
    r"colorless (?:spell|creature|card)": Need("colourless spells", lambda card: not card.colours, 14),
    r"return (?:a|another|up to one other target) [^.]*permanent you control": Need("permanents to replay", lambda card: "enters" in card.text, 12),
}  # fmt: skip
_PHRASES = [(re.compile(words, re.MULTILINE), need) for words, need in PHRASES.items()]
_PITCH = re.compile(
    r"(?:exile|sacrifice) (?:an?|two) (?:nontoken )?(white|blue|black|red|green) (?:cards? from your hand|creature)"
)
_LETTERS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}


@lru_cache(4096)
def _demands(card: Card) -> tuple[Need, ...]:
    """Needs that must all be met."""
    text = plain_text(card)
    needs = [need for pattern, need in _PHRASES if pattern.search(text)]
    if not card.mana_cost or "{C}" in card.mana_cost or "{S}" in card.mana_cost or card.mana_value > 9:
        needs.append(IMPOSSIBLE)
    if pitch := _PITCH.search(text):
        needs.append(Need(f"{pitch[1]} cards", lambda other: _LETTERS[pitch[1]] in other.colours, 16))
    if "reanimate" in card.functions and not card.is_creature and "mana value" not in text[:90]:
        needs.append(Need("creatures worth bringing back", is_reanimation_target, 5))
    if card.functions & (SPECIALISED_CREATURES if card.is_creature else SPECIALISED):
        needs.append(IMPOSSIBLE)
    return tuple(needs)


@lru_cache(4096)
def _rewards(card: Card, creature_types: frozenset[str]) -> list[Need]:
    """Needs of which any one is enough. A card that feeds its own reward is half way there."""
    makes, rewards = themes_of(card)
    themes = [THEMES[key] for key in sorted(rewards) if THEMES[key].feed]
    needs = [
        Need(
            f"{theme.label.lower()} enablers", _enabling(theme.key), min(theme.feed * SPELLS * 1.5, MOST_FEED)
        )
        for theme in themes
        if theme.key not in makes or not card.is_creature
    ]
    tribes = [tribe_theme(name) for name in sorted(tribes_of(card, creature_types)[1])]
    return [Need(tribe.label, tribe.enables, TRIBE_MEMBERS) for tribe in tribes] or needs


def _enabling(key: str) -> Callable[[Card], object]:
    return lambda card: key in themes_of(card)[0]


def hunger(card: Card, deck: Pile, creature_types: frozenset[str]) -> tuple[float, Need | None]:
    """How much of the card goes to waste in this deck, from 0 to 1, and for want of what."""
    wants = [(1 - need.met(card, deck), need) for need in _demands(card)]
    if rewards := _rewards(card, creature_types):
        lack, need = min(((1 - need.met(card, deck), need) for need in rewards), key=lambda want: want[0])
        stands = (card.is_creature and card.power != "0") or "removal" in card.functions or card.loyalty
        alone = need.met_by(card) and "lord" not in card.functions  # its own attack or arrival may set it off
        wants.append((lack * (BODY if stands else 1) * (BODY if stands and alone else 1), need))
    return max(wants, key=lambda want: want[0]) if wants else (0.0, None)
