"""Reading a commander's profile: the themes that it wants, and what it needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.magic.building.commander.library import Library
from rules.magic.cards.card import Card, does_any, stat
from rules.magic.cards.needs import NEEDS, OF_LANDS, Need
from rules.magic.cards.themes import BY_CHANCE, THEMES, tribes_of
from rules.magic.cards.themes.theme import EVERY_TRIBE, text_of

# How much a plan wants a theme's enablers, and its payoffs.
REWARDED = (1.0, 0.8)
FED = (1.0, 0.35)  # the commander is the only payoff that the deck needs
MADE, BESIDE, IN_PASSING = (0.5, 0.8), (0.25, 0.5), (0.15, 0.4)
RETURNED = 0.6  # for enters abilities, where it brings creatures back

CENTRAL = 0.7
"""From this weight a theme is one that the deck is built around."""

THEIR_OWN_REWARD = frozenset(
    {"blink", "mill", "poison", "goad", "dungeons", "discard", "wheels", "donate", "voting", "group-hug"}
)
"""Themes whose decks are mostly enablers: a commander that enables one wants more."""
WIN_ALONE = frozenset({"voltron", "auras", "equipment", "superfriends", "toughness", "mill", "poison"})
"""Themes that need no finisher."""

TOO_RARE_A_TRIBE = 3  # as `Library.rarity` gives it: one spell in a thousand
FIGHTING = frozenset({"Flying", "Trample", "Double strike", "Hexproof", "Menace", "Indestructible", "Infect"})

ROUND_THE_HAND = NEEDS["hand"]._replace(words="ways to cast it safely", met_by="escapes", copies=2.5)

cheats = does_any("cheat", "polymorph", "free-cast")


class Want(NamedTuple):
    theme: str
    enablers: float
    payoffs: float

    @property
    def central(self) -> bool:
        return max(self.enablers, self.payoffs) >= CENTRAL


def needs_of(card: Card) -> list[Need]:
    """Those that spells must be chosen for. Its own colours and some creatures come by themselves."""
    keys = (key for key in sorted(card.needs - OF_LANDS - {"creatures"}) if not key.endswith("-cards"))
    needs = (ROUND_THE_HAND if key == "hand" else NEEDS[key] for key in keys)
    return [need for need in needs if need.met_by]


def wants_of(library: Library, card: Card) -> list[Want]:
    rewarded = [*_tribes(library, card), *_rewarded(card)]
    alone = not any(want.central for want in rewarded)
    made = (key for key in sorted(card.makes & THEMES.keys()) if THEMES[key].enabler.in_text(card))
    wants = rewarded + [Want(key, *_made(key, card, alone=alone)) for key in made]
    if cheats(card):
        wants.append(Want("big-spells", *(FED if alone else (0.3, 0))))
    if card.functions & {"reanimate", "graveyard-casting"} and "instant" not in card.text:
        wants.append(Want("blink", 0, RETURNED))
    narrow = (THEMES[want.theme] for want in wants if want.theme in THEMES and want[1:] == REWARDED)
    wider = {key for theme in narrow for key in theme.within}
    return [Want(want.theme, *IN_PASSING) if want.theme in wider else want for want in wants]


def _rewarded(card: Card) -> Iterator[Want]:
    for key in sorted(card.rewards & THEMES.keys()):
        if key == "blink":
            yield Want(key, 0.55, 0.2)  # its own enters ability is one payoff of many
        elif "Proliferate" not in card.keywords or key not in THEMES["proliferate"].allies:
            yield Want(key, *REWARDED)


def _tribes(library: Library, card: Card) -> Iterator[Want]:
    tokens = tribes_of(card, card.makes)[0]
    spent = {tribe for tribe in tokens - card.subtypes if f"sacrifice a {tribe.lower()}" in text_of(card)}
    tribes = sorted(card.rewards - THEMES.keys() - spent - {EVERY_TRIBE})
    named = [tribe for tribe in tribes if library.rarity(f"+{tribe}") < TOO_RARE_A_TRIBE]
    only_fetched = cheats(card) and needs_of(card)
    yield from (Want(t, *((CENTRAL, 0) if only_fetched else FED if named[2:] else REWARDED)) for t in named)
    yield from (Want(tribe, *IN_PASSING) for tribe in sorted(tokens))


def _made(key: str, card: Card, *, alone: bool) -> tuple[float, float]:
    on_itself = {
        "blink": "transformed" in card.text or "front face up" in card.text,
        "lifegain": "Lifelink" in card.keywords,
        "counters": card.functions.isdisjoint({"plus-counters", "team-counters"}),
    }
    if key in ("card-draw", "upkeep", "crimes", "tapping") or (key == "lifegain" and on_itself[key]):
        return 0, 0.15  # so many commanders do these that it says nothing of their decks
    if key in BY_CHANCE or key in ("reanimator", "heroic", "flyers", "end-step") or on_itself.get(key):
        return IN_PASSING
    if key == "blink":
        return CENTRAL, 1.1  # it wants something to flicker more than another way to
    if key in THEIR_OWN_REWARD or (alone and not THEMES[key].payoff):
        return REWARDED
    return MADE if alone else BESIDE


def fallback_for(library: Library, commanders: Sequence[Card], wants: Sequence[Want]) -> Iterator[Want]:
    """For commanders that ask for no theme, the deck that players give them. It may be just good cards."""
    first, central = commanders[0], {want.theme for want in wants if want.central}
    fighter = not FIGHTING.isdisjoint(first.keywords) and stat(first.power) >= 4 and len(first.text) < 200
    armed = any(map(does_any("saboteur", "grower", "unblockable", "firebreathing"), commanders))
    if any("Proliferate" in card.keywords for card in commanders):
        yield Want("counters", 0.6 if len(central) > 1 else 1, 0.5)
    elif central:
        return
    elif EVERY_TRIBE in first.rewards:
        own = (kind for kind in sorted(first.subtypes) if library.rarity(f"!{kind}") < 2.8)
        yield Want(next(own, "Elf" if "G" in first.identity else "Human"), *REWARDED)
    elif "blink" in first.rewards and not {"W", "U"}.isdisjoint(first.identity):
        yield Want("blink", 0.9, 0.7)
    elif "death-trigger" in first.functions:
        yield Want("sacrifice", *FED)
    elif "Lifelink" in first.keywords:
        yield Want("lifegain", *REWARDED)
    elif first.mana_value >= 8 or not any(card.identity for card in commanders):
        yield Want("big-spells", 0.8, 0.8)
    elif first.is_creature and (fighter or armed or not text_of(first)):
        yield Want("voltron", 0.9, 0.6)
