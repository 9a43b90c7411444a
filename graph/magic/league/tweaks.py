"""Tweaks under limits: what is ruled out never comes in, and the result is held to the rest."""

from collections.abc import Sequence
from dataclasses import replace

from graph.magic.handlers.steps import bench_for
from graph.magic.league.building import settled
from graph.magic.league.limits import Limits, limits_for, terms_of
from graph.magic.league.prices import prices_at
from graph.magic.requests import TweakDeck
from graph.turn import Turn
from rules.magic.building.brief import Brief
from rules.magic.decks.deck import Deck
from rules.magic.decks.terms import Terms
from rules.magic.editing.applying import Edited, apply_steps
from rules.magic.editing.conforming import conformed, is_within
from rules.magic.editing.steps import Step


def apply_within(request: TweakDeck, steps: Sequence[Step], deck: Deck, turn: Turn) -> Edited:
    """`steps` are the request's, with full names."""
    terms, steps = _new_terms(request.terms, steps, deck, turn)
    key = next((step.format for step in steps if step.do == "format" and step.format), deck.format)
    limits, brief = limits_for(key, terms, turn), deck.brief or Brief(format=deck.format)
    turn.notes += limits.notes
    is_new = terms != brief.terms
    bound = limits.bound(deck.but(brief=brief.but(terms=terms)) if is_new else deck)
    steps, refused = _allowed_steps(steps, limits)
    bench = replace(bench_for(steps, bound, limits.data), prices=prices_at(turn, terms.currency))
    edited = apply_steps(bound, steps, bench, request.max_changes)
    mend = bool(request.terms) or is_new or any(step.do in ("legalise", "format") for step in steps)
    edited = _held_to(edited, deck, limits, mend=mend)
    after = edited.deck.brief
    if after and bound.brief and after.at_hand:  # the house's bracket is not the deck's own
        own = brief.bracket if after.bracket == bound.brief.bracket else after.bracket
        after = after.but(at_hand=None, bracket=own)
        after = None if after == brief and not deck.brief else after
    remark = "Later tweaks keep to these limits." if terms != Terms() else "Its own limits are lifted."
    return edited.but(
        deck=edited.deck.but(brief=after),
        remarks=(*edited.remarks, *[remark] * is_new),
        problems=(*refused, *edited.problems),
    )


def _new_terms(
    asked: Terms | None, steps: Sequence[Step], deck: Deck, turn: Turn
) -> tuple[Terms, list[Step]]:
    """A budget that isn't plain dollars becomes one of the terms, in place of its step."""
    terms = terms_of(deck)
    if asked and (asked.owned or asked == Terms()):  # “only my cards” leaves nothing to spend
        terms = Terms(casual=terms.casual and asked.owned)
    terms = terms.adding(asked or Terms())
    pricing = [step for step in steps if step.do == "cheaper" and step.budget is not None and not step.card]
    terms, dollars = settled(terms.but(spend=pricing[-1].budget) if pricing else terms, None, turn)
    if dollars is None:
        return terms, [step for step in steps if step not in pricing]
    return terms, [*steps, *([] if pricing else [Step(do="cheaper", budget=dollars)])]


def _allowed_steps(steps: Sequence[Step], limits: Limits) -> tuple[list[Step], list[str]]:
    """Without those that would bring in a card that is ruled out, and why each is."""
    kept, refused = [], []
    for step in steps:
        coming = step.card if step.do in ("add", "commander", "partner") else step.new_card
        card = limits.data.catalogue.get(coming)
        if why := card and limits.allowance.why_not(card):
            refused.append(why)
        else:
            kept.append(step)
    return kept, refused


def _held_to(edited: Edited, before: Deck, limits: Limits, *, mend: bool) -> Edited:
    """A deck that came past its limits is left so, unless it is to be mended: the reply's check says it."""
    allowance, deck = limits.allowance, edited.deck
    if not allowance or not (mend or is_within(before, allowance, limits.bench(before))):
        return edited
    added = {change.name for change in edited.changes if change.asked and change.change > 0}
    deck, changes = conformed(deck, allowance, limits.bench(deck), added)
    if added and not mend and all(deck.copies[name] <= before.copies[name] for name in added):
        past = f"bracket {allowance.bracket}" if allowance.bracket and not allowance.caps else "its limits"
        refused = (
            allowance.why_not(limits.data.catalogue[name], edited.deck.copies[name])
            or f"{name} would take the deck past {past}."
            for name in sorted(added)
        )
        return Edited(deck=before, changes=(), remarks=(), problems=(*edited.problems, *refused))
    merged = {(change.name, change.board): change for change in edited.changes}
    for change in changes:
        first = merged.get((change.name, change.board))
        merged[change.name, change.board] = (
            first.but(change=first.change + change.change) if first else change.but(asked=mend)
        )
    capped = (
        allowance.why_not(limits.data.catalogue[change.name], edited.deck.copies[change.name])
        or f"The limits leave room for {deck.copies[change.name]} of {change.name}."
        for change in changes
        if change.name in added and change.change < 0
    )
    return edited.but(
        deck=deck,
        changes=tuple(change for change in merged.values() if change.change),
        remarks=tuple(r for r in edited.remarks if not (changes and r.startswith("It is already legal"))),
        problems=(*edited.problems, *capped),
    )
