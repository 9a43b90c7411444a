"""Bringing a Commander deck within a bracket, and keeping it there."""

from rules.errors import Refusal
from rules.magic.cards.card import Card, CardTest
from rules.magic.decks.brackets import Limits, estimate_bracket, is_counted
from rules.magic.editing.draft import Draft
from rules.magic.editing.steps import Step

HIGHEST_LIMITED = 3  # brackets 4 and 5 allow every legal card
CASUAL = 2


def lower(draft: Draft, step: Step) -> None:
    """Cut what the bracket doesn't allow, or one piece of each combo. With no bracket named, go down one."""
    if not draft.rules.has_commander:
        raise Refusal(
            "Brackets and combo limits are Commander's. Name the cards to cut, or ask for a cheaper deck."
        )
    lore, made = draft.bench.lore(), len(draft.changes)
    now = estimate_bracket(_cards(draft), lore, draft.frame.commanders)
    if step.do == "no_combos":
        draft.rebrief(no_combos=True)
    else:
        draft.rebrief(bracket=step.bracket or max(min(now.bracket - 1, HIGHEST_LIMITED), CASUAL))
    limits = draft.brief.limits
    for names, most, what in (
        (now.game_changers, limits.allows.game_changers, "Game Changers"),
        (now.land_denial, limits.allows.land_denial, "mass land denial cards"),
        (now.extra_turns, limits.allows.extra_turns, "extra-turn cards"),
    ):
        _thin(draft, names, most, f"Bracket {limits.bracket} allows {most or 'no'} {what}.")
    for combo in limits.forbidden(now.combos):
        _thin(draft, combo.cards, len(combo.cards) - 1, f"Breaks up {' + '.join(combo.cards)}.")
    if left := limits.breaches(_cards(draft), lore, draft.frame.commanders):
        draft.problems.append(f"Locked cards or the commander keep it over the limit: {'; '.join(left)}.")
    elif len(draft.changes) == made:
        draft.remarks.append(
            "I know of no combo in it."
            if step.do == "no_combos"
            else f"It already fits bracket {limits.bracket}."
        )


def within_limits(draft: Draft) -> CardTest:
    """Whether a card that the bot picks leaves the deck in the bracket that it was built to."""
    return _within(draft, draft.brief.limits)


def keeps_bracket(draft: Draft) -> CardTest:
    """Whether a card leaves the deck in the bracket that it is in, where none was asked for."""
    if draft.brief.bracket or not draft.rules.has_commander:
        return lambda card: True
    return _within(
        draft,
        Limits(estimate_bracket(_cards(draft), draft.bench.lore(), draft.frame.commanders).bracket, False),
    )


def _within(draft: Draft, limits: Limits) -> CardTest:
    if not draft.rules.has_commander or (limits.bracket > HIGHEST_LIMITED and not limits.no_combos):
        return lambda card: True
    last_pieces = limits.last_pieces(draft.deck.copies, draft.bench.lore(), draft.frame.commanders)
    return lambda card: (
        card.name not in last_pieces and (limits.bracket > HIGHEST_LIMITED or not is_counted(card))
    )


def _cards(draft: Draft) -> list[Card]:
    return [*draft.frame.leaders(draft.pool), *draft.pile()]


def _thin(draft: Draft, names: tuple[str, ...], most: float, reason: str) -> None:
    held = [card for card in _cards(draft) if card.name in names]
    free = sorted(
        (card for card in held if card in draft.pile() and not draft.is_fixed(card)),
        key=draft.merit,
    )
    for card in free[: int(max(len(held) - most, 0))]:
        draft.shift(card.name, -draft.boards["main"][card.name], reason)
        draft.barred.append(card.__eq__)
