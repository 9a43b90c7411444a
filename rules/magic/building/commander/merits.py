"""What makes a card, or a colour identity, a good one to lead the deck that a brief asks for."""

from collections.abc import Sequence

import numpy as np

from rules.arrays import Floats
from rules.magic.building.brief import Brief
from rules.magic.building.commander.library import Library
from rules.magic.building.commander.plan import plan_for
from rules.magic.building.commander.synergy import fit
from rules.magic.building.commander.wants import CENTRAL, THEIR_OWN_REWARD
from rules.magic.cards.card import Card
from rules.magic.cards.colours import NAMES
from rules.magic.cards.themes import THEMES
from rules.magic.cards.themes.theme import EVERY_TRIBE
from rules.magic.mana.symbols import mask_of

# In the units of `Library.fame`. A card's rank counts decks that merely hold it, so it says less here.
FAME = 0.7
REWARDS, ENABLES, IS_OF_TRIBE = 2.2, 0.9, 0.7
GIVES_A_PLAN, OTHER_PLAN = 0.5, 0.45
PER_LIST = {"precons": 0.4, "duels": 0.1, "cedh": 1}  # what each list that it leads counts for
NO_BODY = 0.5  # a Vehicle may command, but few players want one to
DEPTH = 2.2
"""The worth of colours that hold all of a theme's good cards, over colours that hold none."""
SUPPORT = 4.0
"""On the starter pack, whose few cards suit some commanders far better than others."""
WAS_INCLUDED = 3.0
UNPLAYABLE = ("needs:combo", "needs:outside", "needs:gifts", "needs:hand", "needs:copies")


def support_of(library: Library, leaders: Sequence[Card]) -> float:
    """The worth of how well the best half of a deck would fit these commanders' plan."""
    plan = plan_for(library, leaders)
    fits = fit(library, plan)[library.spells & library.traits.within(plan.identity)]
    return SUPPORT * float(np.sort(fits)[-library.rules.size // 3 :].mean())


def merits_of(library: Library, brief: Brief) -> Floats:
    traits = library.traits
    merits = FAME * library.fame + WAS_INCLUDED * traits.marked(brief.include)
    merits += GIVES_A_PLAN * (brief.archetype != "control") * (library.tagged("!") & ~traits.has("!blink"))
    merits += _renown(library, brief) - NO_BODY * traits.has("+vehicles")
    merits -= 5 * traits.has(*UNPLAYABLE, *(f"does:{f}" for f in brief.avoid_functions))
    merits -= 2 * OTHER_PLAN * (not brief.tribe) * traits.has(f"!{EVERY_TRIBE}")
    merits -= 0.25 * (traits.figure("cost") - 5).clip(0)
    weights = plan_for(library, (), brief).weights
    for key, weight in weights.items():
        merits += weight * _serving(library, key) * (1 if weight >= CENTRAL else 0.5)
    if brief.archetype == "control" or any(weight >= CENTRAL for weight in weights.values()):
        rewards = (tag for tag in traits.vocabulary if tag[0] == "!" and tag != "!blink")
        others = [
            tag for tag in (*rewards, *(f"+{key}" for key in THEIR_OWN_REWARD)) if tag[1:] not in weights
        ]
        others = [tag for tag in others if not (brief.tribe and tag[1:] == EVERY_TRIBE)]
        merits -= OTHER_PLAN * np.minimum(traits.weigh(dict.fromkeys(others, 1)), 2)
    if named := [*brief.include, *brief.leads[:15]]:
        merits += 3 * np.minimum(traits.similarity.reads_like(traits.rows(named)), 0.4)
    if brief.archetype == "control":
        merits += 0.6 * traits.weigh(
            {"role:draw": 1, "role:removal": 1, "!flash": 1, "+stax": 1, "+attacks": -1}
        )
    return merits


def _renown(library: Library, brief: Brief) -> Floats:
    """What real decks and known combos say of each card as a commander, for this kind of deck."""
    game, counts = library.game_at(brief.bracket), np.zeros(len(library.cards))
    if brief.archetype == "combo" and game == "precons":
        pieces = (name for combo in library.lore.combos if combo.wins for name in combo.cards)
        np.add.at(counts, library.traits.rows(pieces), 1)
    else:
        for leaders, lists in zip(library.shelves[game].leaders, library.shelves[game].lists, strict=True):
            counts[library.traits.rows(leaders)] += PER_LIST[game] * lists
    return np.asarray(np.log1p(np.minimum(counts, 8)))


def _serving(library: Library, key: str) -> Floats:
    has = library.traits.has
    if key not in THEMES:
        return np.asarray(
            np.maximum(REWARDS * has(f"!{key}"), 1.3 * has(f"!{EVERY_TRIBE}")) + IS_OF_TRIBE * has(f"+{key}")
        )
    theme = THEMES[key]
    if not theme.payoff or key in THEIR_OWN_REWARD:
        return np.asarray(REWARDS * has(f"+{key}") + 0.5 * has(f"!{key}"))
    return np.asarray(REWARDS * has(f"!{key}") + (ENABLES if theme.enabler.phrases else 0.2) * has(f"+{key}"))


def depths_of(library: Library, brief: Brief) -> dict[str, float]:
    """What each identity's share of the themes' best cards is worth, less its strain on the mana."""
    plan = plan_for(library, (), brief)
    fits = fit(library, plan) * library.spells
    best = np.argsort(-(fits + library.fame) * (fits > 0))[: min(80, np.count_nonzero(fits))]
    identities = library.traits.identities[best]
    strain = 0.12 if len(best) and library.priced else 0.05 if library.priced else -0.1

    def depth(colours: str) -> float:
        share = float(np.mean(identities & ~mask_of(colours) == 0)) if len(best) else 0
        return DEPTH * min(share / 0.7, 1) - strain * abs(len(colours) - 2) - (not colours)

    return {colours: depth(colours) for colours in NAMES}
