"""A commander deck's name and plan, in words."""

from collections.abc import Sequence

from rules.magic.brief import Brief
from rules.magic.card import Card
from rules.magic.commander.brackets import BRACKETS, estimate_bracket
from rules.magic.commander.library import Library
from rules.magic.commander.plan import CENTRAL, Plan, plan_for, theme_of
from rules.magic.commander.traits import Rows
from rules.magic.deck import Deck
from rules.wording import counted, listed

THIN = 0.2  # the share of spells under which a theme that was asked for is only a flavour


def name_of(plan: Plan) -> str:
    """As players say it: "Krenko Goblins"."""
    leaders = " & ".join(card.front_name.partition(",")[0] for card in plan.commanders)
    return f"{leaders} {plan.themes[0].label}" if plan.themes else leaders


def plan_in_words(library: Library, plan: Plan, deck: Deck, spells: Rows) -> str:
    counts = library.traits.tally(spells)
    themes = [theme for theme in plan.themes if counts[f"+{theme.key}"] >= THIN / 2 * len(spells)]
    doing = ". It also ".join(theme.plan for theme in themes[:2]) or "plays the best cards of its colours"
    jobs = (
        f"{counts['role:ramp']} ramp",
        f"{counts['role:draw']} draw",
        counted(counts["role:removal"] + counts["role:counterspell"], "answer"),
        counted(counts["role:sweeper"], "sweeper"),
    )
    leaders = listed(card.front_name for card in plan.commanders)
    estimate = estimate_bracket([*plan.commanders, *deck.main(library.pool)], library.lore)
    ways = [" + ".join(combo.cards) for combo in estimate.combos if combo.wins][:2]
    ways = ways or [
        card.front_name for card in library.at(spells[library.traits.has("role:finisher")[spells]][:3])
    ]
    sentences = [f"Led by {leaders}, it {doing}.", f"It has {listed(jobs)}."]
    if ways:
        sentences.append(f"It closes games with {listed(ways, 'or')}.")
    if deck.format == "commander":
        asked = deck.brief.bracket if deck.brief else None
        bracket = max(estimate.bracket, asked or 2)
        changers = counted(len(estimate.game_changers), "Game Changer")
        sentences.append(f"Built for bracket {bracket} ({BRACKETS[bracket].name}), with {changers}.")
    return " ".join(sentences)


def thin_themes(library: Library, brief: Brief, spells: Rows) -> list[str]:
    """A sentence for each theme that was asked for and that the cards at hand can't carry."""
    counts = {
        key: int(library.traits.has(f"+{key}", f"!{key}")[spells].sum())
        for key in (brief.tribe, brief.theme)
        if key
    }
    return [
        f"I found only {counted(count, 'card')} for {theme_of(key).label} that this deck can play."
        for key, count in counts.items()
        if count < THIN * len(spells)
    ]


def pitch(library: Library, leaders: Sequence[Card]) -> str:
    """What a deck led by these would be about."""
    weights = plan_for(library, leaders).weights
    labels = [theme_of(key).label for key, weight in weights.items() if weight >= CENTRAL][:3]
    return ", ".join(labels) or "good cards of its colours"
