"""What a card is to a commander deck, as tags.

`+tokens` enables a theme or tribe, `!tokens` rewards it, and `?tokens` does little without it. `role:` is a
job that every deck has, `does:` a function, `colour:` a colour that the card counts on, and `flaw:` a reason
to be wary of it.
"""

import re
from collections.abc import Callable, Iterator, Set

from rules.magic.card import Card
from rules.magic.colours import BASIC_LANDS, WORDS
from rules.magic.mana import effective_cost
from rules.magic.themes import THEMES, themes_of, tribes_of
from rules.magic.themes.creatures import stat
from rules.magic.themes.theme import text_of
from rules.magic.themes.tribes import ANY_TRIBE

TRIBAL = "tribe"
"""The key of cards that serve whichever tribe a deck plays."""


def _does(card: Card, *functions: str) -> bool:
    return not card.functions.isdisjoint(functions)


def _ramps(card: Card) -> bool:
    lasting = _does(card, "mana-rock", "mana-dork", "land-ramp") or (
        _does(card, "ramp") and not _does(card, "ritual") and card.types.isdisjoint({"Instant", "Sorcery"})
    )
    return lasting and card.mana_value <= 4 and "~ dies" not in text_of(card).partition("add ")[0][:12]


def _draws(card: Card) -> bool:
    if card.oracle_id:
        return _does(card, "card-advantage", "draw-engine", "wheel")
    return _does(card, "draw")  # the starter pack tells no finer


def _wins(card: Card) -> bool:
    """A card that ends a game of several players at 40 life, or a threat that soon will."""
    if _does(card, "win-condition"):
        return False  # these need a deck built for them
    evasive = _does(card, "evasion") or not {"Flying", "Trample"}.isdisjoint(card.keywords)
    return (
        _does(card, "finisher", "overrun", "extra-combat", "damage-doubler", "impact-tremors", "blood-artist")
        or (stat(card.power) >= 5 and evasive)
        or bool(
            re.search(
                r"(?:whenever|where x)[^.]*(?:each opponent loses|damage to each opponent)", text_of(card)
            )
        )
    )


ROLES: dict[str, Callable[[Card], bool]] = {
    "ramp": _ramps,
    "draw": _draws,
    "removal": lambda card: (
        _does(card, "removal") and not _does(card, "sweeper") and effective_cost(card) <= 5
    ),
    "counterspell": lambda card: _does(card, "counterspell"),
    "sweeper": lambda card: _does(card, "sweeper"),
    "protection": lambda card: _does(card, "protection") and card.mana_value <= 4,
    "tutor": lambda card: _does(card, "tutor") and not _does(card, "land-ramp", "tutor-land"),
    "finisher": _wins,
}

_COLOUR = "|".join(WORDS.values())
_LAND = "plains|island|swamp|mountain|forest"
_LETTERS = {word.lower(): letter for table in (WORDS, BASIC_LANDS) for letter, word in table.items()}
_COUNTS_ON = re.compile(
    rf"\b({_COLOUR}) (?:\w+ ){{0,3}}(?:spells? you cast|(?:creature|permanent|source)s? you control)"
    rf"|casts? an? ({_COLOUR}) (?:\w+ )?spell|devotion to ({_COLOUR})|\b({_LAND})s? you control"
    rf"|(?:tap|control|sacrifice) an? ({_LAND})\b|\b({_COLOUR}) creatures get|exile a ({_COLOUR}) card"
)

_FLAWS = {
    "unplayable": r"outside the game|\{tk\}|sticker|attraction|\bdraft|cards? named ~|\bante\b|you lose the game"
    r"|exile your library|exile the top six cards of your library|same name as another card exiled",
    "hoser": rf"(?:target|all|each) (?:{_COLOUR}|{_LAND})s?\b(?! you control)(?! creature you)|if it's (?:{_COLOUR})"
    rf"|has cast a (?:{_COLOUR})|from (?:{_COLOUR}) and from (?:{_COLOUR}) until",
    "fixer": r"lands you control (?:have \"\{t\}: add one mana of any|are every basic)|for each color among"
    r"|spend mana as though it were mana of any color\.|converge|sunburst",
    "needs-colour": r"commander's color identity|your commanders' color identity",
    "one-colour": r"choose a color[^\n]*\n[^\n]*(?:of the chosen color get|spell of the chosen color)"
    r"|same name as the exiled card",
    "graveyards": r"exile all graveyards|would be put into a graveyard from anywhere, exile it instead"
    r"|cards in graveyards (?:and libraries )?can't",
    "friendly": r"(?:its controller|that player|target opponent) gains control of ~",
}
_FLAW_PATTERNS = {flaw: re.compile(pattern) for flaw, pattern in _FLAWS.items()}


def tags_of(card: Card, creature_types: Set[str]) -> set[str]:
    text = text_of(card)
    return {
        *_theme_tags(card),
        *_tribe_tags(card, creature_types),
        *(f"role:{role}" for role, fills in ROLES.items() if not card.is_land and fills(card)),
        *(f"does:{function}" for function in card.functions),
        *(f"is:{kind}" for kind in card.types),
        *(f"colour:{_LETTERS[''.join(words)]}" for words in _COUNTS_ON.findall(text)),
        *(f"flaw:{flaw}" for flaw, pattern in _FLAW_PATTERNS.items() if pattern.search(text)),
    }


def _theme_tags(card: Card) -> Iterator[str]:
    makes, rewards = themes_of(card)
    yield from (f"+{key}" for key in makes)
    for key in rewards:
        yield f"!{key}"
        if THEMES[key].feed and not THEMES[key].enabler.in_text(card):
            yield f"?{key}"


def _tribe_tags(card: Card, creature_types: Set[str]) -> Iterator[str]:
    made, named = tribes_of(card, creature_types)
    yield from (f"+{tribe}" for tribe in made | (card.subtypes & creature_types))
    yield from (f"!{tribe}" for tribe in named)
    yield from (f"?{tribe}" for tribe in named - made)
    if "Changeling" in card.keywords:
        yield f"+{TRIBAL}"
    if ANY_TRIBE.shown_by(card):
        yield from (f"!{TRIBAL}", f"?{TRIBAL}")
