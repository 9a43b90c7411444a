"""A pod's decks side by side, and what would level them."""

from graph.charts import Estimate, Estimates
from graph.facts import Facts
from graph.magic.handlers.bracket import bracket_label, combo_credit, library_of, power_facts, unknown_cards
from graph.magic.handlers.pod_decks import Seat, seats_for
from graph.magic.requests import ComparePod
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from rules.magic.building.commander.pod import FAIR_GAP, Levelling, common_ground, level
from rules.magic.building.commander.power import Power, power_of
from rules.wording import clipped, counted


def compare_pod(request: ComparePod, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    rated = [
        (seat, power_of(library_of(data, seat.deck.format), seat.deck)) for seat in seats_for(request, turn)
    ]
    rated.sort(key=lambda pair: -pair[1].level)
    ground = common_ground([power for _, power in rated])
    levellings = [
        (seat, level(library_of(data, seat.deck.format), seat.deck, power, ground))
        for seat, power in rated
        if ground
    ]
    advice = [_advice(seat, found) for seat, found in levellings if found.swaps or not found.enough]
    rows = tuple(Estimate(label=clipped(seat.name, 28), value=power.level) for seat, power in rated)
    return Reply(
        title="An uneven pod" if ground else "A fair pod",
        text=_verdict(rated, fair=ground is None),
        sections=(Section(title="Strongest first", lines=tuple(_line(*pair) for pair in rated)), *advice),
        charts=(Estimates(title="Power, of 10", rows=rows),),
        problems=tuple(
            p for seat, _ in rated for p in (*seat.problems, *unknown_cards(seat.name, seat.deck, data))
        ),
        notes=(
            "Power is read from the list alone: precons are 2 to 5, and cEDH lists about 9.",
            combo_credit(data.commander),
        ),
        facts=Facts(stats=tuple(power_facts(seat.name, power) for seat, power in rated)),
    )


def _verdict(rated: list[tuple[Seat, Power]], *, fair: bool) -> str:
    (first, most), (last, least) = rated[0], rated[-1]
    if fair:
        return f"These decks are within {FAIR_GAP:g} points of power and one bracket of each other."
    if most.level - least.level <= FAIR_GAP:
        return "These decks are close in power, but their brackets are two or more apart."
    return f"{first.name} is {most.level - least.level:.1f} points of power ahead of {last.name}."


def _line(seat: Seat, power: Power) -> Line:
    counts = (
        counted(len(power.estimate.game_changers), "Game Changer"),
        counted(len(power.estimate.combos), "combo"),
        counted(power.tutors, "tutor"),
        counted(power.answers, "answer"),
    )
    return Line(
        lead=f"{seat.name}:",
        text=f"power {power.level:.1f}, bracket {bracket_label(power)}; {', '.join(counts)}",
    )


def _advice(seat: Seat, levelling: Levelling) -> Section:
    after = levelling.after
    outcome = f"That makes it power {after.level:.1f}, bracket {bracket_label(after)}."
    if not levelling.swaps:
        outcome = "No cheap swaps would move it far enough: the others must come to it."
    elif not levelling.enough:
        outcome += " Swaps alone won't close the gap: another deck would suit this table better."
    return Section(
        title=clipped(f"To {'tone down' if levelling.down else 'lift'} {seat.name}", 100),
        lines=(*(f"{out.front_name} → {into.front_name}" for out, into in levelling.swaps), outcome),
    )
