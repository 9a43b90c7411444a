"""A deck's plan: what its commanders need, reward and make, what was asked for, and what its cards show."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rules.magic.building.brief import BEST_LEADS, Brief
from rules.magic.building.commander.library import Library
from rules.magic.building.commander.traits import maker_tag, tags_of
from rules.magic.building.commander.wants import CENTRAL, REWARDED, Want, fallback_for, needs_of, wants_of
from rules.magic.cards.card import Card
from rules.magic.cards.themes import BY_CHANCE, THEMES, Theme, is_theme, shared_theme, theme_of
from rules.magic.cards.themes.theme import EVERY_TRIBE
from rules.magic.decks.commanders import identity_of
from rules.magic.decks.formats import Archetype
from rules.magic.decks.legality import copy_limit

ASKED, SEEN = (1.25, 1.25), (0.7, 0.7)
SECOND = 0.8  # of its weight, for a commander's own theme once the player has named one
LAST = "big-spells"  # of themes that weigh the same, since dear cards are no plan by themselves
ALLY, NEEDED_THEME, NEEDED = 0.45, 0.55, 1.25
ARCHETYPE_THEMES: dict[Archetype, str] = {"aggro": "attacks", "tempo": "evasion", "ramp": "big-spells"}


@dataclass(frozen=True)
class Plan:
    commanders: tuple[Card, ...]
    identity: str
    wants: dict[str, float]
    """The weight of each tag."""

    @property
    def weights(self) -> dict[str, float]:
        """Of each theme, the heaviest first. Of equals, tribes lead and what cards touch by chance trails."""
        keys = dict.fromkeys(tag[1:] for tag in self.wants if tag[0] in "+!" and is_theme(tag[1:]))
        weights = {key: max(self.wants.get(side + key, 0) for side in "+!") for key in keys}
        order = sorted(weights, key=lambda key: (-weights[key], key in THEMES, key in BY_CHANCE, key == LAST))
        return {key: weights[key] for key in order}

    @property
    def themes(self) -> list[Theme]:
        """Those that the deck is built around."""
        return [theme_of(key) for key, weight in self.weights.items() if weight >= CENTRAL]


def plan_for(
    library: Library, commanders: Sequence[Card], brief: Brief | None = None, spells: Collection[Card] = ()
) -> Plan:
    """With `spells`, the themes that they already show are part of the plan."""
    asked = list(_asked(library, brief)) if brief else []
    asked += [Want(key, *SEEN) for key in shown_by(library, spells)]
    own = [want for card in commanders for want in wants_of(library, card)]
    if commanders and not any(want.central for want in asked):
        own += fallback_for(library, commanders, own)
    if commanders and not identity_of(commanders):
        own.append(Want("colourless", 0, 0.9))  # every card of such a deck is an enabler
    if brief and (brief.theme or brief.tribe or brief.archetype == "control"):
        own = [Want(key, SECOND * enablers, SECOND * payoffs) for key, enablers, payoffs in own]
    wants: Counter[str] = Counter()
    for key, enablers, payoffs in (*asked, *own):
        theme = theme_of(key)
        sides = {f"+{key}": enablers, f"!{key}": payoffs}
        if theme.tribe and enablers >= CENTRAL:
            sides |= {f"+{EVERY_TRIBE}": 0.35 * enablers, f"!{EVERY_TRIBE}": 0.55 * payoffs}
        wants |= Counter({**sides, **{f"+{ally}": ALLY * enablers for ally in theme.allies}})
    keys = (key for card in commanders for need in needs_of(card) for key in need.met_by.split())
    needed = {maker_tag(key): NEEDED_THEME if is_theme(key) else NEEDED for key in keys}
    return Plan(tuple(commanders), identity_of(commanders), needed | dict(wants))


def _asked(library: Library, brief: Brief) -> Iterator[Want]:
    yield from (Want(key, *ASKED) for key in (brief.tribe, brief.theme) if key)
    if brief.archetype in ARCHETYPE_THEMES:
        yield Want(ARCHETYPE_THEMES[brief.archetype], 0.6, 0.6)
    if theme := shared_theme(
        [library.pool[name] for name in brief.leads[:BEST_LEADS] if name in library.pool]
    ):
        yield Want(theme.key, *REWARDED)
    included = [library.pool[name] for name in brief.include]
    for card in included:
        if card.is_creature and copy_limit(card, library.rules) > 1:  # such as Relentless Rats
            yield from (Want(tribe, *ASKED) for tribe in sorted(card.subtypes)[:1])
    if not (brief.commanders or brief.theme or brief.tribe):
        rewarded = (key for card in included[:3] for key in sorted(card.rewards - {EVERY_TRIBE, "blink"}))
        yield from (Want(key, *REWARDED) for key in rewarded)


def shown_by(library: Library, spells: Collection[Card]) -> list[str]:
    """The themes that a deck has both the enablers and the payoffs for, beyond chance: the plainest first."""
    tags = (tag for card in spells for tag in sorted(tags_of(card)))
    counts, size = Counter(tag for tag in tags if tag[0] in "+!" and is_theme(tag[1:])), len(spells)

    def lift(tag: str) -> float:
        return float(counts[tag] / (1 + size * 10 ** -library.rarity(tag)))

    def shown(key: str) -> bool:
        theme, enablers = theme_of(key), counts[f"+{key}"]
        paid = sum(map(theme.rewards, spells)) >= 3 and lift(f"!{key}") >= 2
        fed = enablers >= max(0.8 * theme.feed, 0.08) * size
        return fed and (paid or (lift(f"+{key}") >= 4 and enablers >= 8))

    keys = [tag[1:] for tag in counts if tag[0] == "+" and shown(tag[1:])]
    return sorted(keys, key=lambda key: -lift(f"+{key}") - lift(f"!{key}"))[:4]
