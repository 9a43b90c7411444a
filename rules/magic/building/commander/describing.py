"""A commander deck's name and plan, in words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from rules.magic.building.brief import Brief
from rules.magic.building.commander.library import JOBS, Library
from rules.magic.building.commander.plan import Plan, plan_for
from rules.magic.building.commander.valuation import Valuation
from rules.magic.building.commander.wants import BESIDE, WIN_ALONE, needs_of
from rules.magic.cards.card import Card, Pile
from rules.magic.cards.themes import BY_CHANCE, Theme, is_theme, theme_of
from rules.magic.decks.brackets import BRACKETS, estimate_bracket
from rules.magic.decks.deck import Deck
from rules.magic.decks.support import BODY, UNSEEN, Support, clash_in_words, lack_in_words
from rules.wording import counted, listed

SHOWN = 0.11  # the share of spells that a theme needs before the plan speaks of it
THIN = 0.2  # the share of spells under which a theme that was asked for is only a flavour


def name_of(plan: Plan, brief: Brief, spells: Pile) -> str:
    """As players say it: "Krenko Goblins"."""
    labels = ["cEDH"] if _plays_to_win(brief) else [theme.label for theme in _borne_out(plan, spells)[:1]]
    return " ".join([" & ".join(map(short_name, plan.commanders)), *labels])


def short_name(card: Card) -> str:
    """Without its title, where its own text drops that: "Meren", but "The Ur-Dragon" and "Child of Alara"."""
    name = card.front_name.removeprefix("A-").partition(",")[0]
    short = re.split(" (?:of|the) ", name)[0]
    return name if name in card.text and " the " not in name else short


def _borne_out(plan: Plan, spells: Pile) -> list[Theme]:
    least = SHOWN * sum(spells.values())
    return [one for one in plan.themes if sum(n for card, n in spells.items() if one.serves(card)) >= least]


def _plays_to_win(brief: Brief | None) -> bool:
    return brief is not None and brief.bracket == 5 and not (brief.theme or brief.tribe)


def plan_in_words(valuation: Valuation, deck: Deck) -> str:
    library, plan = valuation.library, valuation.plan
    spells = list(Counter(deck.spells(library.pool)).elements())
    counts = Counter(role for card in spells for role in card.roles)
    themes = _borne_out(plan, Counter(spells))
    plans = [theme.plan for theme in themes if not theme.tribe]
    if tribes := [theme for theme in themes if theme.tribe]:
        count = sum(any(tribe.enables(card) for tribe in tribes) for card in spells)
        labels = listed(tribe.label for tribe in tribes)
        plans.insert(themes.index(tribes[0]), f"plays {count} cards that are or make {labels}")
    doing = ". It also ".join(plans[:2]) or "plays the best cards of its colours"
    if _plays_to_win(deck.brief):
        doing = "races to a win on fast mana and tutors"
    jobs = (
        f"{counts['ramp']} ramp",
        f"{counts['draw']} draw",
        counted(counts["removal"] + counts["counterspell"], "answer"),
        counted(counts["sweeper"], "sweeper"),
    )
    leaders = listed(card.front_name for card in plan.commanders)
    estimate = estimate_bracket([*plan.commanders, *deck.main(library.pool)], library.lore, deck.commanders)
    ways = [" + ".join(combo.cards) for combo in estimate.combos if combo.wins][:2]
    if not ways and library.rules.multiplayer and WIN_ALONE.isdisjoint(theme.key for theme in themes):
        ways = _finishers(valuation, spells)
    sentences = [f"Led by {leaders}, it {doing}.", f"It has {listed(jobs)}."]
    for card in plan.commanders:
        special = [need for need in needs_of(card) if not any(map(is_theme, need.met_by.split()))]
        if met := [f"{sum(map(need.is_met_by, spells))} {need.words}" for need in special]:
            sentences.append(f"For {short_name(card)} it has {listed(met)}.")
    if ways:
        sentences.append(f"It closes games with {listed(ways, 'or')}.")
    if deck.format == "commander":
        asked = deck.brief.bracket if deck.brief else None
        bracket = max(estimate.bracket, asked or 2)
        found = {"Game Changer": len(estimate.game_changers), "known combo": len(estimate.combos)}
        held = listed(counted(count, noun) if count else f"no {noun}s" for noun, count in found.items())
        aim = "Built for" if asked else "It fits"
        sentences.append(f"{aim} bracket {bracket} ({BRACKETS[bracket].name}), with {held}.")
    return " ".join(sentences)


def _finishers(valuation: Valuation, spells: Sequence[Card]) -> list[str]:
    """The three that serve the plan best."""
    library = valuation.library
    rows = np.intersect1d(library.rows(spells), np.flatnonzero(valuation.finishers))
    return [card.front_name for card in library.at(rows[np.argsort(-valuation.standing[rows])][:3])]


def troubles(support: Support, cards: Iterable[Card]) -> dict[Card, str]:
    """A sentence for each card that clashes with the deck, or plainly lacks what it needs in it."""
    found = {}
    for card in cards:
        lack, clash = support.lack(card), support.clash(card)
        unfed = lack.key in card.rewards - BY_CHANCE and not lack.held and card.is_creature
        if lack.key == "hand" and lack.share:
            escapes = listed((c.front_name for c in support.main if "escapes" in c.makes), "or", most=4)
            first = f"It needs {escapes} first." if escapes else "Nothing in the deck gets round that."
            found[card] = f"Casting {card.front_name} from the command zone loses you the game. {first}"
        elif clash:
            found[card] = clash_in_words(clash)
        elif lack.share > UNSEEN or (lack.share >= BODY and unfed and card.roles.isdisjoint(JOBS)):
            found[card] = lack_in_words(card, lack)
    return found


def thin_themes(brief: Brief, cards: Pile) -> list[str]:
    """A sentence for each theme that was asked for and that the cards at hand can't carry."""
    themes = [theme_of(key) for key in (brief.tribe, brief.theme) if key]
    counts = {theme.label: sum(n for card, n in cards.items() if theme.serves(card)) for theme in themes}
    return [
        f"I found only {counted(count, 'card')} for {label} that this deck can play."
        for label, count in counts.items()
        if count < THIN * sum(n for card, n in cards.items() if not card.is_land)
    ]


def pitch(library: Library, leaders: Sequence[Card], brief: Brief) -> str:
    """What a deck led by these would be about, starting with what was asked for."""
    plan = plan_for(library, leaders)
    keys = [key for key, weight in plan.weights.items() if weight >= max(BESIDE) and f"+{key}" in plan.wants]
    keys.sort(key=lambda key: key not in (brief.theme, brief.tribe))
    labels = [theme_of(key).label for key in keys[:3]]
    return ", ".join(labels) or "good cards of its colours"
