"""What sideboard cards are for, and which decks each purpose hits."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.magic.card import Card
from rules.magic.colours import WORDS
from rules.magic.constructed.roles import roles_of
from rules.magic.functions import plain_text

CardTest = Callable[[Card], object]


class Purpose(NamedTuple):
    words: str
    against: str
    """The kind of deck that it hits, for when no metagame names any."""
    served_by: CardTest
    hits: CardTest
    """The cards of another deck that expose it."""
    exposing: int
    """How many of those make the purpose worth bringing in."""
    copies: int = 3
    """The most that a sideboard wants."""

    def exposure(self, deck: Mapping[Card, float]) -> float:
        return sum(copies for card, copies in deck.items() if self.hits(card)) / self.exposing


def _says(pattern: str) -> CardTest:
    return lambda card: re.search(pattern, _text(card))


def _does(*functions: str) -> CardTest:
    return lambda card: not card.functions.isdisjoint(functions)


def _plays(role: str) -> CardTest:
    return lambda card: role in roles_of(card)


def _is_noncreature(card: Card) -> bool:
    return not card.is_creature and not card.is_land


def _hoser(colour: str) -> Purpose:
    word = WORDS[colour]
    pattern = rf"(?:target|all|each|from|it's|casts? an?|cast an?|choose an?) (?:\w+ or |\w+ and from )?{word}\b(?! creatures? you)"
    return Purpose(
        f"Punishes {word}", f"{word} decks", _says(pattern), lambda card: colour in card.colours, 16
    )


_text = lru_cache(4096)(plain_text)
_USES_GRAVEYARD = _says(
    r"from (?:your|a) graveyard|in your graveyard|flashback|delve|escape|dredge|exile target card from a graveyard\. when"
)

PURPOSES = (
    Purpose("Graveyard hate", "graveyard decks", _does("graveyard-hate", "extraction"), _USES_GRAVEYARD, 8),
    Purpose("Stops spell chains", "combo decks", _says(r"whenever (?:a player|an opponent) casts a noncreature|more than one (?:\w+ )?spell|spells? [^.]*costs? \{\d\} more|can't cast (?:additional|spells)|three or more spells|would cost less than|no mana was spent|no colored mana"), _does("ritual", "tutor"), 8, 2),
    Purpose("Attacks lands", "big-mana and many-coloured decks", lambda card: card.functions & {"nonbasic-hate", "land-destruction"} and "creature-removal" not in card.functions, lambda card: card.is_land and not card.is_basic and card.produces == "C", 7, 2),
    *map(_hoser, WORDS),
    Purpose("Sweeps creatures", "creature decks", lambda card: "sweeper" in card.functions and "creature" in card.text, _plays("early threat"), 14),
    Purpose("Counters key spells", "control and combo", _does("counterspell"), lambda card: _is_noncreature(card) and "burn" not in card.functions, 22, 4),
    Purpose("Strips the hand", "control and combo", _does("discard"), lambda card: _is_noncreature(card) and "burn" not in card.functions, 22),
    Purpose("Cheap extra removal", "creature decks", lambda card: "creature-removal" in card.functions and not card.functions & {"artifact-removal", "enchantment-removal"}, _plays("threat"), 18, 4),
    Purpose("Answers artifacts", "artifact decks", lambda card: (card.functions & {"artifact-removal", "artifact-sweeper"} and "creature-removal" not in card.functions) or _says(r"abilities of artifacts|artifacts have|target artifact")(card), lambda card: "Artifact" in card.types, 7),
    Purpose("Answers enchantments", "enchantment decks", lambda card: "enchantment-removal" in card.functions and "creature-removal" not in card.functions, lambda card: "Enchantment" in card.types, 7, 2),
    Purpose("Flexible removal", "decks with permanents that must go", _does("removal", "bounce"), _plays("threat"), 18),
    Purpose("Resets the board", "decks that flood the board", _does("sweeper"), _plays("early threat"), 14, 2),
    Purpose("Steals a threat", "decks with big creatures", _does("theft", "threaten"), _plays("finisher"), 8, 2),
    Purpose("Shuts off an ability", "combo decks", _says(r"can't be activated|don't cause abilities|loses? all abilities|can't search"), _says(r"^[^\n\"]*: (?!add)|^when ~ enters"), 18, 2),
    Purpose("Buys time", "aggro and burn", lambda card: ("lifegain" in card.functions and card.mana_value <= 5) or _says(r"prevent all|can't attack")(card), _does("burn"), 10),
    Purpose("Protects its threats", "decks full of removal", lambda card: "protection" in card.functions or "can't be countered" in card.text, _does("removal", "counterspell"), 14, 2),
    Purpose("Wins long games", "midrange and control", lambda card: "threat" in roles_of(card) or "draw" in card.functions, _does("removal", "counterspell", "discard"), 14),
)  # fmt: skip


@lru_cache(4096)
def purpose_of(card: Card) -> Purpose | None:
    """The first that it serves: the narrow purposes stand above the broad."""
    return next((purpose for purpose in PURPOSES if purpose.served_by(card)), None)


def backfires(card: Card, deck: Mapping[Card, float]) -> bool:
    """Whether it would hurt its own deck as much as the opponent's."""
    purpose = purpose_of(card)
    even_handed = re.search(
        r"\b(?:all|each (?!opponent)|players|graveyards|nonbasic lands|artifacts)\b", _text(card)
    )
    if purpose and even_handed and "nonbasic lands" in _text(card):
        return sum(n for other, n in deck.items() if other.is_land and not other.is_basic) > 8
    return bool(purpose and even_handed and purpose.exposure(deck) >= 0.9)
