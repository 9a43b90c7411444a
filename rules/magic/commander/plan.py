"""A deck's plan: what its commanders make and reward, what was asked for, and what its cards show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.magic.brief import Brief
from rules.magic.card import Card
from rules.magic.commander.library import Library
from rules.magic.commander.tags import TRIBAL
from rules.magic.commander.traits import Rows
from rules.magic.commanders import identity_of
from rules.magic.formats import Archetype
from rules.magic.themes import THEMES, Theme, tribe_theme, tribes_of
from rules.magic.themes.creatures import stat

# How much a plan wants a theme's (enablers, payoffs), by how the theme came into it.
ASKED = (1.25, 1.25)
REWARDED = (1.0, 0.85)
MADE = (0.5, 0.8)
SEEN = (0.7, 0.7)
TOKEN_TRIBE = (0.3, 0.5)
ALLY = 0.45
CENTRAL = 0.7
"""From this weight a theme is one that the deck is built around."""

MADE_IN_PASSING = frozenset(
    {"attacks", "untap", "evasion", "top-deck", "life-payment", "reanimator", "heroic"}
)
"""A commander that enables one of these wants a few helpers, not a deck of the theme."""

HELPERS = {
    "saboteur": ("gives-unblockable", "gives-evasion", "gives-double-strike", "extra-combat"),
    "attack-trigger": ("gives-haste", "extra-combat", "gives-evasion"),
    "death-trigger": ("free-sacrifice-outlet", "reanimate"),
    "pinger": ("curiosity", "gives-deathtouch", "damage-doubler"),
    "token-maker": ("token-doubler", "impact-tremors"),
    "plus-counters": ("counter-doubler",),
    "mana-dork": ("mana-sink", "x-spell"),
    "cheat": ("fatty",),
    "play-from-top": ("selection",),
}
"""For a commander's function, the functions that get more out of it."""
HELPER = 0.5

ARCHETYPE_THEMES: dict[Archetype, str] = {"aggro": "attacks", "tempo": "evasion", "ramp": "big-spells"}


@dataclass(frozen=True)
class Plan:
    commanders: tuple[Card, ...]
    identity: str
    wants: dict[str, float]
    """The weight of each tag."""

    @property
    def weights(self) -> dict[str, float]:
        """Of each theme, the heaviest first."""
        keys = dict.fromkeys(tag[1:] for tag in self.wants if tag[0] in "+!" and tag[1:] != TRIBAL)
        weights = {key: max(self.wants.get(f"+{key}", 0), self.wants.get(f"!{key}", 0)) for key in keys}
        return dict(sorted(weights.items(), key=lambda pair: (-pair[1], pair[0] in THEMES)))

    @property
    def themes(self) -> list[Theme]:
        """Those that the deck is built around."""
        return [theme_of(key) for key, weight in self.weights.items() if weight >= CENTRAL]


def theme_of(key: str) -> Theme:
    return THEMES.get(key) or tribe_theme(key)


def plan_for(
    library: Library, commanders: Sequence[Card], brief: Brief | None = None, spells: Rows | None = None
) -> Plan:
    """With `spells`, the themes that they already show are part of the plan."""
    asked = list(_asked(library, brief)) if brief else []
    own = [pair for card in commanders for pair in _commanded(library, card)]
    seen = [] if spells is None else [(key, SEEN) for key in shown_by(library, spells)]
    if not any(max(weights) >= CENTRAL for _, weights in (*asked, *own, *seen)):
        own += [pair for card in commanders[:1] for pair in _by_default(card)]
    wants: Counter[str] = Counter()
    for key, (enablers, payoffs) in (*asked, *own, *seen):
        theme = theme_of(key)
        sides = {f"+{key}": enablers, f"!{key}": payoffs}
        if theme.tribe and enablers >= CENTRAL:
            sides |= {f"+{TRIBAL}": 0.35 * enablers, f"!{TRIBAL}": 0.55 * payoffs}
        wants |= Counter({**sides, **{f"+{ally}": ALLY * enablers for ally in theme.allies}})
    for card in commanders:
        helpers = (helper for function in sorted(card.functions) for helper in HELPERS.get(function, ()))
        wants |= Counter({f"does:{helper}": HELPER for helper in helpers})
    return Plan(tuple(commanders), identity_of(commanders), dict(wants))


def _asked(library: Library, brief: Brief) -> Iterator[tuple[str, tuple[float, float]]]:
    yield from ((key, ASKED) for key in (brief.tribe, brief.theme) if key)
    if brief.archetype in ARCHETYPE_THEMES:
        yield ARCHETYPE_THEMES[brief.archetype], (0.6, 0.6)
    if brief.leads:
        yield from ((key, REWARDED) for key in _shared(library, library.traits.rows(brief.leads[:20])))
    if not (brief.commanders or brief.theme or brief.tribe):
        for row in library.traits.rows(list(brief.include)[:3]):
            needs = sorted(tag[1:] for tag in library.traits.tags_at(row) if tag[0] == "?")
            yield from ((key, REWARDED) for key in needs if key != TRIBAL)


def _commanded(library: Library, card: Card) -> Iterator[tuple[str, tuple[float, float]]]:
    tags = library.tags_of(card)
    rewarded = sorted(tag[1:] for tag in tags if tag[0] == "!" and tag[1:] != TRIBAL)
    for key in rewarded:
        yield key, (0.7, 0.3) if key == "blink" else REWARDED  # its own enters ability is one payoff of many
    for key in sorted(tag[1:] for tag in tags if tag[0] == "+" and tag[1:] in THEMES):
        if THEMES[key].enabler.in_text(card):
            yield key, _made(key, card, alone=not rewarded)
    tribes = {tag[1:] for tag in tags if tag[0] == "+"} - THEMES.keys() - {TRIBAL}
    yield from ((tribe, TOKEN_TRIBE) for tribe in sorted(tribes_of(card, tribes)[0]))
    if f"!{TRIBAL}" in tags and not any(key not in THEMES for key in rewarded):
        own = [kind for kind in card.type_line.split() if kind in tribes and library.rarity(f"!{kind}") < 2.8]
        yield next(iter(own), "Elf" if "G" in card.identity else "Human"), REWARDED


def _made(key: str, card: Card, *, alone: bool) -> tuple[float, float]:
    if key in MADE_IN_PASSING:
        return 0.0, 0.45
    if not THEMES[key].payoff or key in ("blink", "mill", "poison", "goad", "dungeons", "discard", "wheels"):
        return REWARDED  # these themes are mostly their enablers
    incidental = key in ("lifegain", "card-draw", "burn") or (key == "counters" and "on ~" not in card.text)
    return (0.3, 0.6) if incidental and not alone else MADE


def _by_default(card: Card) -> Iterator[tuple[str, tuple[float, float]]]:
    """A commander that asks for nothing is a body to arm, or else sits among good cards."""
    fighter = {"Flying", "Trample", "Double strike", "Hexproof", "Menace", "Indestructible"} & set(
        card.keywords
    )
    if "saboteur" in card.functions or (fighter and stat(card.power) >= 3 and len(card.text) < 200):
        yield "voltron", (0.8, 0.6)


def shown_by(library: Library, spells: Rows) -> list[str]:
    """The themes that a deck has both the enablers and the payoffs for, beyond chance."""
    counts, size = library.traits.tally(spells), len(spells)

    def lift(tag: str) -> float:
        return float(counts[tag] / (1 + size * 10 ** -library.rarity(tag)))

    def shown(key: str) -> bool:
        theme, enablers = theme_of(key), counts[f"+{key}"]
        payoffs = counts[f"!{key}"] + (counts[f"!{TRIBAL}"] if theme.tribe else 0)
        fed = enablers >= max(0.8 * theme.feed, 0.08) * size
        return fed and ((payoffs >= 3 and lift(f"!{key}") >= 2) or (lift(f"+{key}") >= 4 and enablers >= 8))

    keys = [tag[1:] for tag in counts if tag[0] == "+" and tag[1:] != TRIBAL and shown(tag[1:])]
    return sorted(keys, key=lambda key: -lift(f"+{key}") - lift(f"!{key}"))[:4]


def _shared(library: Library, rows: Rows) -> list[str]:
    """The one theme that most of the cards serve, if it is rare enough to be no accident."""
    counts = library.traits.tally(rows)
    tags = [tag for tag in counts if tag[0] in "+!" and tag[1:] != TRIBAL and counts[tag] >= len(rows) / 2]
    best = max(tags, key=lambda tag: counts[tag] * library.rarity(tag), default=None)
    return [best[1:]] if best and library.rarity(best) > 1 else []
