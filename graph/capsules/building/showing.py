"""A build or a team as a reply. The rules are applied afresh each time, so a change of rules shows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from graph.cabinet import ref_to
from graph.capsules import wording
from graph.capsules.requests import Analyze, Export, NextTest, Step, Tweak, WorkKind
from graph.capsules.scope import league_for_reply
from graph.controls import Button, Control, Form, Input
from graph.facts import BuildFacts, Facts
from graph.reply import Line, Reply, Section
from graph.requests import Subject
from graph.saved_work import ShareWork, Undo
from graph.turn import Turn
from knowledge.capsules.league import League
from knowledge.store.works import Work
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.composition import build_name, composition, position
from rules.capsules.lineup import Lineup
from rules.capsules.outlook import Outlook
from rules.capsules.standings import standings
from rules.capsules.suitability import best_strategy, best_wearers, regulars
from rules.wording import listed

LEGEND = "[A]ggressive, [D]efensive, [T]echnical, [U]tility."


def show_lineup(work: Work[Lineup], turn: Turn, *, with_others: bool = False) -> Reply:
    league, lineup = league_for_reply(turn), work.body
    verdict = league.review(lineup)
    outlooks = lineup.outlooks(league.model)
    facts = build_facts(lineup.members, verdict.legal, league.catalogue)
    if work.kind.name == "team":
        text = f"{len(lineup.members)} in order, lead first · {legality(all(verdict.legal), lineup)}"
        sections = list(_members(lineup, outlooks, league))
    else:
        text, sections = _single(lineup, outlooks[0], league, legal=verdict.legal[0])
    others = lineup.others if with_others else ()
    for number, (other, name) in enumerate(zip(others, names_of(lineup, league)[1:], strict=False), 2):
        lines = (_capsule_list(other, league.catalogue), *breakdown(other, outlooks[0], league))
        sections.append(Section(title=f"Option {number}: {name}", lines=lines))
        facts += build_facts([other], league.review(lineup.but(members=(other,))).legal, league.catalogue)
    return Reply(
        title=work.name,
        text=text,
        sections=tuple(sections),
        problems=verdict.problems,
        notes=(f"{wording.sample(league)} {wording.POINTS} {LEGEND}",),
        controls=tuple(_controls(work, league, turn, offered=len(others))),
        facts=Facts(builds=facts),
        subject=Subject(game="capsules", kind=work.kind.name, id=work.id),
    )


def build_facts(builds: Sequence[Build], legal: Sequence[bool], known: Catalogue) -> tuple[BuildFacts, ...]:
    return tuple(
        BuildFacts(
            character=build.character and known.character(build.character),
            ai=build.ai and known.strategy(build.ai),
            capsules=tuple(map(known.capsule, build.capsules)),
            cost=known.cost(build.capsules),
            legal=allowed,
        )
        for build, allowed in zip(builds, legal, strict=True)
    )


def names_of(lineup: Lineup, league: League) -> list[str]:
    """A different name for the first member and for each alternative."""
    names: list[str] = []
    for build in (lineup.members[0], *lineup.others):
        names.append(build_name(league.catalogue.known(build.capsules), names))
    return names


def legality(legal: bool, lineup: Lineup) -> str:
    if not legal:
        return "not legal ✗"
    return "legal in tests ✓" if lineup.test or lineup.any_form else "legal ✓"


def budget(build: Build, league: League) -> str:
    rules = league.rules.ruleset
    cost = league.catalogue.cost(build.capsules)
    return f"cost {cost}/{rules.total_cost} · {len(build.capsules)}/{rules.slots} slots"


def breakdown(build: Build, outlook: Outlook, league: League) -> Iterator[Line]:
    catalogue, capsules = league.catalogue, league.catalogue.known(build.capsules)
    counts = Counter(capsule.archetype for capsule in capsules).most_common()
    mix = " + ".join(f"{count} {archetype}" for archetype, count in counts)
    wearers = best_wearers(league.model, build, regulars(league.model, league.rules))
    yield _estimate(build, outlook)
    yield Line(lead="Composition:", text=composition(capsules) + (f" ({mix})" if mix else ""))
    yield Line(lead="Stacked boosts:", text=wording.stacked(capsules))
    yield Line(lead="Best AI:", text=catalogue.strategy(best_strategy(outlook, build)))
    suits = listed(map(catalogue.character, wearers)) or "anyone, until battles show who uses which moves"
    yield Line(lead="Suits characters:", text=suits)
    yield Line(lead="Position:", text=position(capsules))


def capsule_lines(build: Build, outlook: Outlook) -> Iterator[Line]:
    rows = standings(outlook, build.ai, outlook.model.uses)
    for row in (rows[key] for key in build.capsules if key in rows):
        seen = "" if row.evidence == "not enough evidence" else f", {row.evidence}"
        estimate = f"{wording.signed(row.effect.points)}{seen}"
        yield Line(lead=wording.tagged(row.capsule), text=f"{wording.gist(row.capsule)} · {estimate}")


def _single(lineup: Lineup, outlook: Outlook, league: League, *, legal: bool) -> tuple[str, list[Section]]:
    [build], catalogue = lineup.members, league.catalogue
    place = f" · {catalogue.maps[lineup.map]}" if lineup.map in catalogue.maps else ""
    size = outlook.setting.size
    text = (
        f"For {catalogue.character(build.character)} on {catalogue.strategy(build.ai)}\n"
        f"{size}v{size}{place} · {budget(build, league)} · {legality(legal, lineup)}"
    )
    doubt = "Unless marked as seen to win, a capsule's points are an estimate with not enough evidence yet."
    sections = [
        Section(title="Capsules", lines=(*capsule_lines(build, outlook), doubt)),
        Section(title="Breakdown", lines=tuple(breakdown(build, outlook, league))),
        Section(title="Together, by their effects", lines=(*wording.links(catalogue.known(build.capsules)),)),
    ]
    return text, [section for section in sections if section.lines]


def _members(lineup: Lineup, outlooks: Sequence[Outlook], league: League) -> Iterator[Section]:
    catalogue = league.catalogue
    for number, (build, outlook) in enumerate(zip(lineup.members, outlooks, strict=True), 1):
        capsules = catalogue.known(build.capsules)
        yield Section(
            title=f"{number}. {catalogue.character(build.character)}: {build_name(capsules)}",
            lines=(
                f"{catalogue.strategy(build.ai)} · {budget(build, league)} · {composition(capsules)}",
                _capsule_list(build, catalogue),
                Line(lead="Stacked boosts:", text=wording.stacked(capsules, most=2)),
                _estimate(build, outlook),
            ),
        )


def _estimate(build: Build, outlook: Outlook) -> Line:
    baseline = "the league's average build" if outlook.model.uses else "no capsules"
    return Line(lead="Estimate:", text=f"{wording.points(outlook.edge(build))} over {baseline}")


def _capsule_list(build: Build, catalogue: Catalogue) -> str:
    return ", ".join(map(wording.tagged, catalogue.known(build.capsules))) or "No capsules"


def _controls(work: Work[Lineup], league: League, turn: Turn, offered: int) -> Iterator[Control]:
    kind: WorkKind = "team" if work.kind.name == "team" else "build"
    ref, lineup = ref_to(work), work.body
    tweak = Tweak(kind=kind, ref=ref)
    change = Input(field="text", label="What should change?", placeholder="more health, no Savior")
    yield Button(label="Export", request=Export(kind=kind, ref=ref), style="primary")
    yield Form(label="Tweak", title=f"Tweak {work.name}", request=tweak, inputs=(change,))
    if work.undo_to:
        yield Button(label="Undo", request=Undo(kind=kind, ref=ref), shows="private")
    if work.private and turn.actor.server:
        yield Button(label="Share", request=ShareWork(kind=kind, ref=ref), shows="public")
    if not all(league.review(lineup).legal):
        yield Button(label="Make it legal", request=tweak.but(steps=(Step(fill=True),)), style="success")
    if kind == "build":
        [build] = build_facts(lineup.members, [True], league.catalogue)
        who, ai = build.character or "", build.ai or ""
        yield Button(
            label="Analyzer", request=Analyze(character=who, ai=ai, draft=build.capsules), new_row=True
        )
        yield Button(label="Next test", request=NextTest(character=who, ai=ai))
    for option, name in enumerate(names_of(lineup, league)[1 : offered + 1]):
        yield Button(label=f"Use {name}", request=tweak.but(option=option))
