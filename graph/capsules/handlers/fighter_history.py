"""A fighter's history: its forms, positions, builds and trend."""

from collections.abc import Iterator, Sequence
from math import sqrt

from graph.capsules.requests import BuildCapsules, ShowFighters, Wish
from graph.capsules.scope import Scope
from graph.capsules.views import tables, wording
from graph.charts import Bars, Chart, Series
from graph.controls import Button
from graph.reply import Line, Reply, Section
from rules.capsules.catalogue import Catalogue
from rules.capsules.tallies import Tally, Uses
from rules.capsules.week.scouting import by_position, days_of, latest_builds, of_family, spells

BUILDS, SPELLS, TESTS_A_SPELL = 4, 5, 5
CLEAR = 2  # standard errors between the halves of its history


def show_history(request: ShowFighters, who: str, scope: Scope) -> Reply:
    catalogue, name = scope.catalogue, scope.catalogue.character(who)
    uses = of_family(scope.narrowed(character=False), who, catalogue)
    controls = (
        Button(label="Stats and moves", request=ShowFighters(view="page", character=name)),
        Button(label="Build", request=BuildCapsules(wish=Wish(character=name))),
    )
    if not uses:
        return Reply(
            title=f"History of {name}",
            text=f"I have no such fight by {name}, in any form.",
            controls=controls,
        )
    total, periods = uses.total, spells(uses, SPELLS, TESTS_A_SPELL)
    labels = _labels(periods)
    sections = (
        Section(
            title="Trend", lines=(_trend(uses), *map(_line, labels, (period.total for period in periods)))
        ),
        Section(title="Forms", lines=tuple(_forms(uses, catalogue))),
        Section(
            title="Positions",
            lines=tuple(_line(place, held.total) for place, held in by_position(uses).items()),
        ),
        Section(title="AIs", lines=(wording.commonest(uses.by("ai"), catalogue.strategy, 4),)),
        Section(title="Latest builds", lines=tuple(_builds(uses, catalogue))),
    )
    reply = Reply(
        title=" · ".join(filter(None, [f"History of {name}", scope.names["ai"], scope.names["map"]])),
        text=f"In all its forms: {wording.tested(total)}{wording.span(uses)}.",
        sections=sections,
        notes=(f"Raw counts, which also echo teammates and opponents. {wording.difficulties(uses)}".strip(),),
        charts=_charts(labels, [period.total for period in periods]),
        controls=(*controls, tables.csv_button(request)),
    )
    rows = [
        {"name": name, "period": label, **tables.counts_row(p.total)}
        for label, p in zip(labels, periods, strict=True)
    ]
    return tables.with_rows(reply, request, "history", rows, rows)


def _labels(periods: Sequence[Uses]) -> list[str]:
    """By number where dates don't tell them apart or are missing."""
    dated = [f"From {days[0].day} {days[0]:%b}" for days in map(days_of, periods) if days]
    return dated if len(set(dated)) == len(periods) else [f"Spell {n}" for n in range(1, len(periods) + 1)]


def _line(lead: str, counts: Tally) -> Line:
    return Line(lead=f"{lead}:", text=f"{wording.record(counts)}, {counts.mean_damage:,.0f} damage")


def _trend(uses: Uses) -> str:
    halves = [half.total for half in spells(uses, 2, TESTS_A_SPELL)]
    if len(halves) == 1:
        return "Too few tests to show a trend."
    early, late = (half.wins / half.uses for half in halves)
    doubt = sqrt(sum(0.25 / half.tests for half in halves))
    verdict = (
        "within luck"
        if abs(late - early) < CLEAR * doubt
        else "a real rise"
        if late > early
        else "a real fall"
    )
    return f"It won {early:.0%} in its earlier tests and {late:.0%} in its later ones: {verdict}."


def _forms(uses: Uses, catalogue: Catalogue) -> Iterator[Line]:
    for form, counts in sorted(uses.by_character.items(), key=lambda item: -item[1].uses):
        yield _line(f"As {catalogue.character(form)}", counts)
    if changed := uses.only(uses["final"] != uses["character"]):
        yield Line(lead="Transformed to:", text=wording.commonest(changed.by("final"), catalogue.character))


def _builds(uses: Uses, catalogue: Catalogue) -> Iterator[Line]:
    for worn in latest_builds(uses, BUILDS):
        total, days = worn.uses.total, days_of(worn.uses)
        lead = f"{wording.day(days[1]) + ', w' if days else 'W'}on {total.wins} of {total.uses}:"
        yield Line(lead=lead, text=wording.loadout(worn.build, catalogue))


def _charts(labels: Sequence[str], totals: Sequence[Tally]) -> tuple[Chart, ...]:
    damage = Series(name="Damage", values=tuple(round(total.mean_damage or 0) for total in totals))
    return (
        *tables.rates_chart("Win rate over time, with 90% intervals", dict(zip(labels, totals, strict=True))),
        Bars(
            title="Damage a fight",
            labels=tuple(label.replace("From ", "") for label in labels),
            series=(damage,),
        ),
    )
