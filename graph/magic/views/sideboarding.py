"""A sideboard plan, and a whole guide of them."""

from collections.abc import Mapping, Sequence

from graph.facts import Copies, SideboardingFacts
from graph.reply import Line, Reply, Section
from knowledge.files import File
from rules.magic.cards.card import Card
from rules.magic.sideboarding.plan import Plan, Planner
from rules.wording import listed

METHOD = "Judged by what the cards hit in each deck's recent tournament lists. The saved deck is unchanged."
NO_CHANGES = "No changes: nothing in the sideboard does more there than what it would replace."


def plan_reply(plan: Plan) -> Reply:
    title = f"Sideboarding against {plan.rival.name}"

    def because(card: Card) -> str:
        hit = listed(target.front_name for target in plan.rival.targets(card)[:2])
        return f"· {plan.rival.why(card)}: {hit}" if hit else f"· {plan.rival.why(card)}"

    parts = {
        "In": [Line(lead=f"+{n} {card.name}", text=because(card)) for card, n, _ in plan.coming],
        "Out": [Line(lead=f"−{n} {card.name}", text=f"· {why}") for card, n, why in plan.going],
        "Leave to be fetched": [Line(lead=card.name, text=because(card)) for card in plan.fetched],
    }
    sections = tuple(Section(title=part, lines=tuple(lines)) for part, lines in parts.items() if lines)
    return Reply(title=title, text="" if sections else NO_CHANGES, sections=sections, notes=(METHOD,))


def guide_reply(name: str, planner: Planner, plans: Sequence[Plan], own_field: Mapping[str, float]) -> Reply:
    sections = tuple(_matchup(plan, own_field) for plan in plans)
    title = f"Sideboard guide for {name}"
    used = [*planner.wishboard, *(move.card for plan in plans for move in plan.coming)]
    busy = {planner.deck.companion, *(card.name for card in used)}
    idle = listed(card for card in planner.deck.sideboard if card not in busy)
    text = f"It never brings in {idle} against these decks." if idle else ""
    sheet = "\n\n".join([title, *("\n".join(section.plain_lines()) for section in sections)])
    file = File(name="sideboard-guide.txt", data=f"{sheet}\n".encode())
    return Reply(title=title, text=text, sections=sections, files=(file,), notes=(METHOD,))


def plan_facts(plan: Plan) -> SideboardingFacts:
    coming, going = (
        tuple(Copies(name=move.card.name, quantity=move.copies) for move in moves)
        for moves in (plan.coming, plan.going)
    )
    return SideboardingFacts.model_validate({"against": plan.rival.name, "in": coming, "out": going})


def _matchup(plan: Plan, own_field: Mapping[str, float]) -> Section:
    name = plan.rival.name
    share = f"{own_field[name]:.0%} of your field" if name in own_field else f"{plan.rival.share:.0%}"
    lines = [
        Line(lead=lead, text=", ".join(f"{move.copies} {_name(move.card)}" for move in moves))
        for lead, moves in (("In:", plan.coming), ("Out:", plan.going))
        if moves
    ]
    if plan.fetched:
        lines.append(Line(lead="Fetch:", text=", ".join(map(_name, plan.fetched))))
    return Section(title=f"{name} ({share})", lines=tuple(lines) or ("No changes.",))


def _name(card: Card) -> str:
    return card.name if card.layout == "split" else card.front_name
