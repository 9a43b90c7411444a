"""How to use a deck's sideboard: against one opponent, or against all that it is likely to meet."""

from graph.magic.handlers.asked_deck import AskedDeck
from graph.magic.handlers.opponents import field_for, rival_named
from graph.magic.requests import AskAboutDeck
from graph.magic.views.sideboarding import guide_reply, plan_facts, plan_reply
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from rules.errors import Refusal
from rules.magic.cards.card import Card
from rules.magic.sideboarding.opponents import Rival, opposition_in, purpose_of
from rules.magic.sideboarding.plan import Plan, Planner

GUIDE_DECKS = 10


def sideboard_plan(request: AskAboutDeck, turn: Turn) -> Reply:
    asked = _with_a_sideboard(request, turn)
    deck, pool = asked.deck, asked.data.catalogue
    if request.against and (field := asked.data.metagame.field(deck.format)):
        name = rival_named(request.against, deck, asked.data, lambda name: request.but(against=name))
        plan = Planner.of(deck, pool, asked.appraisal, field).plan(Rival.of(field, name))
        return _answered(asked, plan_reply(plan), [plan])
    if request.against:
        turn.notes.append(f"I have no {deck.rules.name} results, so I can't plan for one opponent.")
    side = {pool[name]: count for name, count in deck.sideboard.items() if name in pool}
    lines = tuple(Line(lead=f"{n} {card.name}", text=f"· {_use(card, asked)}") for card, n in side.items())
    names = tuple(card.name for card in side)
    return asked.answered(
        Reply(title="What the sideboard is for", sections=(Section(lines=lines),), listed=names)
    )


def sideboard_guide(request: AskAboutDeck, turn: Turn) -> Reply:
    """For the player's own field, if they gave one, and then the most played decks."""
    asked = _with_a_sideboard(request, turn)
    deck = asked.deck
    field = field_for(deck, asked.data, "opponents to plan for")
    rivals = opposition_in(field).rivals
    own = {name: share for name, share in (deck.brief.field if deck.brief else {}).items() if name in rivals}
    names = list(dict.fromkeys([*own, *rivals]))[: max(GUIDE_DECKS, len(own))]
    planner = Planner.of(deck, asked.data.catalogue, asked.appraisal, field)
    plans = [planner.plan(rivals[name]) for name in names]
    return _answered(asked, guide_reply(asked.work.name, planner, plans, own), plans)


def _with_a_sideboard(request: AskAboutDeck, turn: Turn) -> AskedDeck:
    asked = AskedDeck.by(request, turn)
    if not asked.deck.rules.sideboard:
        raise Refusal(f"{asked.deck.rules.name} decks have no sideboard.")
    if not asked.deck.sideboard:
        raise Refusal("The sideboard is empty. Say “fill the sideboard” for one.")
    return asked


def _answered(asked: AskedDeck, reply: Reply, plans: list[Plan]) -> Reply:
    reply = asked.answered(reply)
    return reply.but(facts=reply.facts.but(sideboarding=tuple(map(plan_facts, plans))))


def _use(card: Card, asked: AskedDeck) -> str:
    """The builder's own reason names the decks that it had in mind."""
    purpose, reason = purpose_of(card), asked.deck.reasons.get(card.name, "")
    if card.name == asked.deck.companion:
        return "Companion"
    if purpose is None:
        return reason or "Another angle of attack"
    return reason if ": for " in reason else f"{purpose.words}: for {purpose.against}"
