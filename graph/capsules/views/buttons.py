"""What can be pressed under a build or a team."""

from collections.abc import Iterator, Sequence

from graph.cabinet import ref_to
from graph.capsules.requests import (
    Analyze,
    Compare,
    NextTest,
    Predict,
    ShowFighters,
    ShowLineup,
    Step,
    Tweak,
    WorkKind,
)
from graph.controls import Button, Control, Form, Input
from graph.reply import Reply
from graph.requests import Message
from graph.saved_work import SavedWork, sharing_buttons
from graph.turn import Turn
from knowledge.capsules.league import League
from knowledge.store.works import Work
from rules.capsules.legality import build_faults, team_faults
from rules.capsules.lineup import Lineup, rules_for


def controls_for(
    work: Work[Lineup], reply: Reply, league: League, turn: Turn, others: Sequence[str]
) -> Iterator[Control]:
    """`others` names the alternatives that the reply shows."""
    kind: WorkKind = "team" if work.kind.name == "team" else "build"
    ref = ref_to(work)
    tweak = Tweak(kind=kind, ref=ref)
    change = Input(field="text", label="What should change?", placeholder="more health, no Savior")
    yield Button(label="Export", request=ShowLineup(view="export", kind=kind, ref=ref), style="primary")
    yield Form(label="Tweak", title=f"Tweak {work.name}", request=Message(within=tweak), inputs=(change,))
    if work.undo_to:
        yield Button(label="Undo", request=SavedWork(action="undo", kind=kind, ref=ref))
    yield from sharing_buttons(work, turn)
    if not all(build.legal for build in reply.facts.builds) and _capsules_at_fault(work.body, league):
        yield Button(label="Make it legal", request=tweak.but(steps=(Step(fill=True),)), style="success")
    if kind == "team" and (work.body.rivals or league.team(work.body.name)):
        yield Button(label="Odds", request=Predict(kind=kind, ref=ref))
    if kind == "build":
        build = reply.facts.builds[0]
        who, ai = build.character or "", build.ai or ""
        yield Button(
            label="Analyzer", request=Analyze(character=who, ai=ai, draft=build.capsules), new_row=True
        )
        yield Button(label="Next test", request=NextTest(character=who, ai=ai))
        if work.body.members[0].character in league.catalogue.stats:
            page = ShowFighters(view="page", character=who, ai=ai, capsules=build.capsules)
            yield Button(label="Damage and survival", request=page)
        if others:
            yield Button(label="Compare the options", request=Compare(ref=ref))
        if work.body.leads:
            yield Button(label="As a reserve", request=tweak.but(leads=False, steps=(Step(rebuild=True),)))
        if build.cost < league.rules.ruleset.total_cost and len(build.capsules) < league.rules.ruleset.slots:
            yield Button(label="Spend the spare points", request=tweak.but(steps=(Step(fill=True),)))
    for option, name in enumerate(others, 2):
        yield Button(label=f"Use {name}", request=tweak.but(option=option))


def _capsules_at_fault(lineup: Lineup, league: League) -> bool:
    """No other capsules would make a barred fighter legal."""
    rules, catalogue = rules_for(lineup, league.rules), league.catalogue
    own = (build_faults(build.capsules, rules, catalogue) for build in lineup.members)
    return any(own) or bool(team_faults(lineup.members, rules, catalogue))
