"""How many spells of each role and cost a deck of each style or theme wants."""

from functools import lru_cache

from rules.magic.cards.card import Card
from rules.magic.cards.roles import ROLES
from rules.magic.cards.themes import Theme
from rules.magic.decks.formats import Archetype
from rules.magic.scoring import Curve

Bounds = tuple[float, float]


FEWEST_THREATS = 4

# Copies among 36 spells: about the range that tournament decks of the style span.
RECIPES: dict[Archetype, dict[str, Bounds]] = {
    "aggro": {"creatures": (20, 28), "early-threat": (15, 26), "removal": (6, 12), "sweeper": (0, 0),
              "counterspell": (0, 3), "draw": (0, 3), "ramp": (0, 4), "trick": (0, 4), "discard": (0, 4)},
    "tempo": {"threat": (14, 20), "early-threat": (10, 16), "removal": (5, 10), "sweeper": (0, 0),
              "counterspell": (6, 10), "draw": (0, 8), "ramp": (0, 0), "trick": (0, 4)},
    "midrange": {"threat": (17, 26), "big-threat": (4, 12), "removal": (7, 12), "sweeper": (0, 0),
                 "counterspell": (0, 4), "draw": (0, 4), "ramp": (0, 6), "trick": (0, 2), "discard": (0, 6)},
    "control": {"creatures": (0, 8), "big-threat": (4, 8), "early-threat": (0, 2), "removal": (9, 14),
                "sweeper": (3, 5), "counterspell": (6, 10), "draw": (5, 9), "ramp": (0, 2),
                "trick": (0, 0), "discard": (0, 6)},
    "combo": {"threat": (8, 26), "removal": (4, 8), "sweeper": (0, 0), "counterspell": (0, 6),
              "draw": (4, 10)},
    "ramp": {"ramp": (11, 14), "big-threat": (11, 16), "removal": (4, 8), "sweeper": (0, 2),
             "counterspell": (0, 0), "draw": (0, 4), "trick": (0, 0)},
}  # fmt: skip

# Rounded from Standard and Pioneer tournament decks of each style.
CURVES: dict[Archetype, Curve] = {
    "aggro": (0.36, 0.36, 0.20, 0.07, 0.01),
    "tempo": (0.34, 0.36, 0.20, 0.08, 0.02),
    "midrange": (0.22, 0.34, 0.25, 0.13, 0.06),
    "control": (0.15, 0.33, 0.23, 0.15, 0.14),
    "combo": (0.28, 0.32, 0.20, 0.10, 0.10),
    "ramp": (0.18, 0.27, 0.18, 0.12, 0.25),
}

THEME_STYLES: dict[str, Archetype] = {
    **dict.fromkeys(("burn", "heroic", "auras", "equipment", "voltron", "poison"), "aggro"),
    **dict.fromkeys(("weenies", "attacks", "evasion", "counters", "flyers"), "aggro"),
    **dict.fromkeys(("spellslinger", "flash"), "tempo"),
    **dict.fromkeys(("mill", "superfriends", "pillow-fort", "stax", "wheels"), "control"),
    **dict.fromkeys(("extra-turns", "gates", "shrines"), "control"),
    **dict.fromkeys(("big-spells", "x-spells", "stompy"), "ramp"),
    "reanimator": "combo",
}  # fmt: skip
THEME_ROLES: dict[str, dict[str, Bounds]] = {
    "sacrifice": {"free-sacrifice-outlet": (4, 8), "sacrifice-outlet": (7, 10), "sacrifice-fodder": (10, 16),
                  "blood-artist": (4, 8), "creatures": (22, 30), "big-threat": (0, 4)},
    "reanimator": {"fatties": (7, 8), "reanimate": (8, 10), "discard-outlet": (8, 12), "draw": (0, 10)},
    "lifegain": {"soul-sister": (7, 12), "lifegain-payoff": (10, 14), "creatures": (22, 30)},
    "enchantments": {"enchantress": (6, 10)},
    "blink": {"blink": (8, 11), "creatures": (20, 28)},
    "tokens": {"token-maker": (18, 26), "anthem": (4, 8)},
    "mill": {"big-threat": (0, 6), "early-threat": (0, 8), "creatures": (0, 12), "sweeper": (0, 2),
             "counterspell": (0, 6), "draw": (0, 6), "removal": (6, 9)},
    "burn": {"creatures": (10, 14), "early-threat": (8, 14), "removal": (6, 28), "burn-player": (16, 28)},
    "spellslinger": {"threat": (12, 16), "counterspell": (0, 6), "draw": (8, 14)},
    "heroic": {"creatures": (16, 20), "trick": (8, 18), "removal": (0, 6)},
    "auras": {"creatures": (14, 18), "early-threat": (12, 18), "trick": (0, 12), "removal": (2, 6)},
    "equipment": {"creatures": (18, 22), "early-threat": (12, 20), "equipment": (9, 12), "removal": (4, 6)},
    "voltron": {"creatures": (15, 20), "early-threat": (12, 20), "trick": (0, 8), "removal": (2, 6)},
    "poison": {"creatures": (14, 26), "trick": (0, 12), "poison": (16, 30)},
    "superfriends": {"superfriends": (16, 20), "big-threat": (8, 20), "counterspell": (0, 4), "draw": (0, 4)},
    "discard": {"discard": (10, 16), "threat": (10, 20), "big-threat": (0, 8)},
    "toughness": {"threat": (0, 30), "creatures": (22, 30), "toughness-matters": (8, 12)},
    "landfall": {"ramp": (6, 12), "landfall": (12, 18)},
    "card-draw": {"draw": (6, 14), "threat": (12, 20)},
    "cycling": {"draw": (0, 20), "threat": (12, 26)},
}  # fmt: skip
"""What a theme changes in its style's recipe. A key is one of `ROLES` or a card's function."""


@lru_cache(8192)
def roles_of(card: Card) -> frozenset[str]:
    """What recipes count it as. Only a card with no other job counts as card draw, as a cantrip does."""
    busy = card.roles & {"removal", "counterspell", "discard", "sweeper", "trick", "threat"}
    roles = card.roles - {"draw"} if busy else card.roles | ({"draw"} if "cantrip" in card.roles else set())
    return (
        card.functions.difference(ROLES)
        | roles
        | card.makes & {"creatures", "fatties", "equipment", "superfriends"}
    )


def wanted_by(theme: Theme) -> set[str]:
    """The jobs that a theme's deck needs done, even by cards that are no part of the theme."""
    own = {role for role, (least, _) in THEME_ROLES.get(theme.key, {}).items() if least}
    return own - {"creatures"} | {"removal", "counterspell", "discard", "sweeper"}


def wins(card: Card) -> bool:
    """Whether it does something towards ending the game."""
    return not roles_of(card).isdisjoint({"threat", "burn", "mill", "win-condition"})


def recipe(style: Archetype, colours: str, theme: Theme | None) -> dict[str, Bounds]:
    """The style's counts, bent to what the colours can do and the theme wants."""
    counts = dict(RECIPES[style])
    if "U" not in colours:
        counts["counterspell"] = (0, 0)
    if style == "control" and not set(colours) & set("WBR"):
        counts["sweeper"] = (0, 4)
    if theme or not set(colours) & set("WBR"):
        counts["removal"] = (min(counts["removal"][0], 6 if style == "control" else 4), counts["removal"][1])
    if theme and theme.tribe:
        counts |= {
            "creatures": (22, 32),
            "threat": (14, 32),
            "sweeper": (0, 0),
            "draw": (0, 4),
            "lord": (4, 16),
        }
        counts |= {
            "early-threat": (0, 26),
            "big-threat": (0, 18),
            "ramp": (counts.get("ramp", (0, 0))[0] / 2, 12),
        }
    return counts | (THEME_ROLES.get(theme.key, {}) if theme else {})
