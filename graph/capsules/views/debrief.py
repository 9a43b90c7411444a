"""A test gone over: who won, each fighter against its usual, what it changed, and what to test next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from graph.capsules.requests import NextTest
from graph.capsules.views import tables, wording
from graph.charts import Estimate, Estimates
from graph.controls import Button
from graph.facts import Facts
from graph.reply import Line, Reply, Section
from knowledge.capsules.league import League
from rules.capsules.catalogue import Catalogue
from rules.capsules.ledger import Ledger
from rules.capsules.mechanics import FULL_HEALTH
from rules.capsules.moves import HITS, PLACES
from rules.capsules.ruleset import TEAM_SIZE
from rules.capsules.tallies import Uses
from rules.capsules.week.debrief import Debrief, Lesson
from rules.wording import counted, listed

MOST_FIGHTERS = 10
USUAL = "“Usual” is the form's mean in its other fights. A few rounds are mostly luck."


def show_debrief(ledger: Ledger, numbers: Sequence[int], league: League) -> Reply:
    model, catalogue = league.model, league.catalogue
    fights = Uses.of(ledger)
    fights = fights.only(np.isin(fights["battle"], numbers))
    earlier = model.uses.only(~np.isin(model.uses["id"], ledger.battles["id"][list(numbers)]))
    lines, rows = defaultdict(list), []
    for side, who in list(
        dict.fromkeys(zip(fights["side"].tolist(), fights["character"].tolist(), strict=True))
    )[:MOST_FIGHTERS]:
        key = ledger.names.keys[who]
        own = fights.only((fights["side"] == side) & (fights["character"] == who))
        now, usual = _means(own), _means(earlier.where("character", key))
        lines[side].append(Line(lead=f"{catalogue.character(key)}:", text=_against_usual(now, usual)))
        means = {**now, **{f"usual_{name}": usual.get(name) for name in now}}
        rows.append(
            {"name": catalogue.character(key), "side": side + 1, **tables.counts_row(own.total), **means}
        )
    tested = {
        build.character: build for number in numbers for build in ledger.builds(ledger.sides(number)[0])
    }
    going_over = Debrief(model, ledger, numbers)
    lessons = [going_over.lesson(build, league.rules.ruleset) for build in list(tested.values())[:TEAM_SIZE]]
    closest = max(lessons, key=lambda lesson: lesson.rival_chance)
    won = int(ledger.battles["first_won"][list(numbers)].sum())
    sections = (
        Section(title="Who won", lines=tuple(_result(ledger, number, catalogue) for number in numbers)),
        *(Section(title=f"Side {side + 1}, a fight", lines=tuple(lines[side])) for side in sorted(lines)),
        Section(title="What it changes", lines=tuple(_change(lesson, catalogue) for lesson in lessons)),
        Section(title="Test next", lines=tuple(_next(closest, catalogue))),
    )
    test = NextTest(
        character=catalogue.character(closest.after.character),
        about=tuple(map(catalogue.capsule, filter(None, [closest.doubtful]))),
    )
    return Reply(
        title="Debrief",
        text=f"Side 1 won {won} of {counted(len(numbers), 'battle')}.",
        sections=tuple(section for section in sections if section.lines),
        notes=(f"{USUAL} {wording.sample(league)}",),
        charts=_chart(rows),
        controls=(Button(label=f"Plan a test for {test.character}", request=test, style="primary"),),
        facts=Facts(stats=tuple(rows)),
    )


def _means(uses: Uses) -> dict[str, float]:
    if not uses:
        return {}
    hits = uses["moves"][:, [PLACES[move] for move in HITS]].sum(axis=1)
    columns = {"damage": uses["dealt"], "taken": uses["taken"], "hits": hits, "seconds": uses["seconds"]}
    return {name: round(float(column.mean()), 1) for name, column in columns.items()}


def _against_usual(now: dict[str, float], usual: dict[str, float]) -> str:
    shown = {
        "damage": f"{now['damage']:,.0f} damage",
        "hits": counted(round(now["hits"]), "hit"),
        "seconds": f"{now['seconds']:.0f} s",
    }
    parts = (text + (f" (usual {usual[name]:,.0f})" if usual else "") for name, text in shown.items())
    return " · ".join([*parts, *["its first fights"] * (not usual)])


def _result(ledger: Ledger, number: int, catalogue: Catalogue) -> Line:
    battle = ledger.battles[number]
    winner = int(not battle["first_won"])
    fighters = [
        listed(catalogue.character(b.character) for b in ledger.builds(side)) for side in ledger.sides(number)
    ]
    team = ledger.names.keys[battle["teams"][winner]]
    named = f" ({team})" if team and battle["teams"][0] != battle["teams"][1] else ""
    left = f"with {abs(battle['margin']) * FULL_HEALTH:,.0f} HP to spare"
    return Line(
        lead=f"Side {winner + 1}{named}:", text=f"{fighters[winner]} beat {fighters[1 - winner]}, {left}"
    )


def _change(lesson: Lesson, catalogue: Catalogue) -> Line:
    old, new = lesson.before, lesson.after
    moves = [
        f"{word} {listed(names)}"
        for word, these, those in (("takes", new, old), ("drops", old, new))
        if (names := [catalogue.capsule(key) for key in these.capsules if key not in those.capsules])
    ]
    moves += [f"moves to {catalogue.strategy(new.ai)}"] * (new.ai != old.ai)
    advice = f"now {'; '.join(moves)}" if moves else "stays the same"
    text = f"as tested, {wording.signed(lesson.shift)} points. Its advised build {advice}."
    return Line(lead=f"{catalogue.character(new.character)}:", text=text)


def _next(lesson: Lesson, catalogue: Catalogue) -> Iterator[str]:
    name = catalogue.character(lesson.after.character)
    if lesson.rival_ai:
        rival, advised = map(catalogue.strategy, (lesson.rival_ai, lesson.after.ai))
        yield (
            f"{name} on {rival}, against {advised}: "
            f"it has a {lesson.rival_chance:.0%} chance of being the better AI."
        )
    if lesson.doubtful:
        yield f"{name} with and without {catalogue.capsule(lesson.doubtful)}, its least certain capsule."


def _chart(rows: Sequence[tables.Row]) -> tuple[Estimates, ...]:
    shares = tuple(
        Estimate(label=f"{row['side']} · {row['name']}", value=now / usual)
        for row in rows
        if isinstance(now := row["damage"], float)
        and isinstance(usual := row["usual_damage"], float)
        and usual
    )
    return (
        (Estimates(title="Damage against its usual, by side", rows=shares, reference=1, percent=True),)
        if shares
        else ()
    )
