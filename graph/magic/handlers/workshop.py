"""Decks behind the graph's `parse`, `build`, `verify`, `refine` and `modify`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from graph.magic.cabinet import DECKS
from graph.magic.handlers.advice import what_if
from graph.magic.handlers.quotas import with_quotas
from graph.magic.handlers.restoring import restore
from graph.magic.handlers.tweaking import edit
from graph.magic.league.building import (
    LimitedPlan,
    build_within,
    held_to,
    plan_within,
    unbound,
    with_sideboard,
)
from graph.magic.requests import BuildDeck, TweakDeck
from graph.magic.tools.key_cards import with_key_cards
from graph.magic.tools.review import review
from graph.magic.views.deck import show_deck
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from graph.workshop import Round
from rules.magic.building.expert import Built, Expert
from rules.verdict import Verdict
from rules.wording import listed

MOST_NAMED_CHANGES = 3


class DeckWorkshop:
    def plan(self, request: BuildDeck, turn: Turn) -> LimitedPlan:
        return plan_within(request, turn)

    def build(self, plan: LimitedPlan, turn: Turn) -> Built:
        built = with_key_cards(build_within(plan.brief, plan.limits), plan.brief, turn)
        return held_to(with_quotas(built, plan.wishes.quotas, plan.limits.data), plan.limits)

    def judge(self, plan: LimitedPlan, candidate: Built, turn: Turn) -> Verdict:
        verdict = _expert(plan).judge(candidate.deck)
        return verdict.but(suggestions=(*review(candidate.deck, verdict, turn), *verdict.suggestions))

    def improve(self, plan: LimitedPlan, rounds: Sequence[Round[Built]], turn: Turn) -> Built:
        tries, first = [(seen.candidate, seen.verdict) for seen in rounds], rounds[0].candidate.deck.brief
        brief = plan.brief.but(at_hand=first.at_hand) if first else plan.brief  # what it chose to buy stands
        built = with_key_cards(_expert(plan).refine(brief, tries), brief, turn, rounds[-1].verdict)
        return held_to(with_quotas(built, plan.wishes.quotas, plan.limits.data), plan.limits)

    def finish(
        self, plan: LimitedPlan, best: Round[Built], rounds: Sequence[Round[Built]], turn: Turn
    ) -> Reply:
        wishes, built = plan.wishes, best.candidate
        if wishes.sideboard:
            built = with_sideboard(built, plan.limits)
        work = DECKS.create(
            turn, unbound(built.deck, wishes.brief), name=wishes.name or built.name, summary="Built"
        )
        reply = show_deck(work, turn, best.verdict, wishes.threshold)
        tries = [Section(title="Tries", lines=tuple(_tries(rounds, best)))] if len(rounds) > 1 else []
        return reply.but(
            text="\n\n".join(filter(None, [reply.text, built.plan])),
            sections=(*reply.sections, *tries),
            problems=(*wishes.unmet, *built.unmet, *reply.problems),
            notes=(*wishes.notes, *plan.limits.spending(built.deck), *reply.notes),
        )

    def edit(self, request: TweakDeck, turn: Turn) -> Reply:
        if request.preview:
            return what_if(request, turn).but(intent="deck_question")
        return restore(request, request.restore, turn) if request.restore else edit(request, turn)


def _expert(plan: LimitedPlan) -> Expert:
    return plan.limits.data.expert(plan.brief.format)


def _tries(rounds: Sequence[Round[Built]], best: Round[Built]) -> Iterator[Line]:
    for number, seen in enumerate(rounds):
        scores = ", ".join(
            f"{name.replace('_', ' ')} {score:.2f}" for name, score in seen.verdict.scores.items()
        )
        change = _change(rounds[number - 1].candidate, seen.candidate) if number else ""
        kept = ", kept" if seen is best else ""
        yield Line(
            lead=f"Try {number + 1}: {seen.verdict.overall:.2f}{kept}", text=f"({scores}) {change}".strip()
        )


def _change(before: Built, after: Built) -> str:
    old, new = Counter(before.deck.cards), Counter(after.deck.cards)
    moves = []
    for word, moved in (("In", new - old), ("Out", old - new)):
        if copies := [f"{count} {name}" for name, count in moved.most_common()]:
            moves.append(f"{word}: {listed(copies, most=MOST_NAMED_CHANGES)}.")
    return " ".join(filter(None, [after.change, *(moves or ["No card changed."])]))
