"""A build or a team as a reply. The rules are applied afresh each time, so a change of rules shows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from graph.capsules.scope import league_for_reply
from graph.capsules.views import wording
from graph.capsules.views.buttons import controls_for
from graph.capsules.views.reasons import main_reason, why_lines
from graph.capsules.views.verdicts import idle_warnings, legality, reviewed
from graph.facts import BuildFacts, Facts
from graph.reply import Line, Reply, Section
from graph.requests import Subject
from graph.turn import Turn
from knowledge.capsules.league import League
from knowledge.store.works import Work
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.composition import build_name, composition, position
from rules.capsules.estimates.outlook import Outlook
from rules.capsules.lineup import Lineup, Review, rules_for
from rules.capsules.standings import standings
from rules.capsules.suitability import best_strategy, best_wearers, regulars
from rules.errors import Refusal
from rules.wording import listed

LEGEND = "[A]ggressive, [D]efensive, [T]echnical, [U]tility."
DISCOUNTED = "A build's estimate is marked down where it lies beyond those that have been tried."


def show_lineup(work: Work[Lineup], turn: Turn, *, with_others: bool = False, misread: bool = False) -> Reply:
    """`with_others` adds the alternatives and the reasons. `misread` is as in `reviewed`."""
    league = league_for_reply(turn)
    lineup = as_named(work, league.catalogue)
    verdict = reviewed(lineup, league, misread=misread)
    outlooks = lineup.outlooks(league.model)
    facts = build_facts(lineup.members, verdict.legal, league.catalogue)
    if work.kind.name == "team":
        facing = _facing(lineup, league.catalogue)
        text = f"{len(lineup.members)} in order, lead first{facing} · {legality(verdict)}"
        sections = list(_members(lineup, outlooks, league))
    else:
        text, sections = _single(lineup, outlooks[0], league, verdict)
    names = names_of(lineup, league)[1:] if with_others else []
    if with_others and lineup.members == lineup.options[:1] and lineup.others and outlooks[0].character:
        why = why_lines(lineup.members[0], outlooks[0], lineup.wishes, rules_for(lineup, league.rules))
        with suppress(Refusal):  # new rules may leave no build for its wishes
            sections.insert(1, Section(title=f"Why for {facts[0].character}", lines=tuple(why)))
    for number, (other, name) in enumerate(zip(lineup.others, names, strict=False), 2):
        lines = (_capsule_list(other, league.catalogue), *breakdown(other, outlooks[0], league))
        sections.append(Section(title=f"Option {number}: {name}", lines=lines))
        facts += build_facts([other], league.review(lineup.but(members=(other,))).legal, league.catalogue)
    idle = (line for pair in zip(lineup.members, outlooks, strict=True) for line in idle_warnings(*pair))
    reply = Reply(
        title=work.name,
        text=text,
        sections=tuple(sections),
        problems=(*verdict.problems, *idle),
        notes=(f"{wording.sample(league)} {wording.POINTS} {DISCOUNTED} {LEGEND}",),
        facts=Facts(builds=facts),
        subject=Subject(game="capsules", kind=work.kind.name, id=work.id),
    )
    return reply.but(controls=tuple(controls_for(work, reply, league, turn, names)))


def team_name(lineup: Lineup, catalogue: Catalogue) -> str:
    fighters = [catalogue.character(build.character) for build in lineup.members if build.character]
    own = lineup.name or listed(fighters, most=2) or "Team"
    return f"{own} vs {lineup.rivals.name}" if lineup.rivals and lineup.rivals.name else own


def as_named(work: Work[Lineup], catalogue: Catalogue) -> Lineup:
    """A team with no league team's name goes by the one that its coach has given it."""
    lineup = work.body
    renamed = work.kind.name == "team" and not lineup.name and work.name != team_name(lineup, catalogue)
    return lineup.but(name=work.name) if renamed else lineup


def build_facts(builds: Sequence[Build], legal: Sequence[bool], known: Catalogue) -> tuple[BuildFacts, ...]:
    return tuple(
        BuildFacts(
            character=build.character and known.character(build.character),
            ai=build.ai and known.strategy(build.ai),
            capsules=tuple(map(known.capsule, build.capsules)),
            cost=known.cost(build.capsules),
            legal=allowed,
            transform_ai=build.transform_ai or None,
        )
        for build, allowed in zip(builds, legal, strict=True)
    )


def names_of(lineup: Lineup, league: League) -> list[str]:
    """A different name for the first member and for each alternative."""
    names: list[str] = []
    for build in (lineup.members[0], *lineup.others):
        names.append(build_name(league.catalogue.known(build.capsules), names, lineup.wishes.floors))
    return names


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
    leads = outlook.setting.size > 1 and not outlook.setting.switches_in
    yield Line(lead="Position:", text="Lead, which it is rated for" if leads else position(capsules))


def capsule_lines(build: Build, outlook: Outlook) -> Iterator[Line]:
    rows = standings(outlook, build.ai, outlook.model.uses)
    for row in (rows[key] for key in build.capsules if key in rows):
        seen = "" if row.evidence == "not enough evidence" else f", {row.evidence}"
        estimate = f"{wording.signed(row.effect.points)}{seen}"
        yield Line(lead=wording.tagged(row.capsule), text=f"{estimate} · {wording.gist(row.capsule)}")


def _single(lineup: Lineup, outlook: Outlook, league: League, review: Review) -> tuple[str, list[Section]]:
    [build], catalogue = lineup.members, league.catalogue
    place = f" · {catalogue.maps[lineup.map]}" if lineup.map in catalogue.maps else ""
    size = outlook.setting.size
    leading = " as the lead" * (lineup.leads and size > 1)
    text = (
        f"For {catalogue.character(build.character)} on {_ais(build, catalogue)}\n"
        f"{size}v{size}{leading}{place}{_facing(lineup, catalogue)} · "
        f"{budget(build, league)} · {legality(review)}"
    )
    doubt = "Unless it says “seen to win”, there is not enough evidence yet."
    sections = [
        Section(title="Capsules, with points of win chance", lines=(*capsule_lines(build, outlook), doubt)),
        Section(title="Breakdown", lines=tuple(breakdown(build, outlook, league))),
        Section(title="Together, by their effects", lines=(*wording.links(catalogue.known(build.capsules)),)),
    ]
    return text, [section for section in sections if section.lines and build.capsules]


def _members(lineup: Lineup, outlooks: Sequence[Outlook], league: League) -> Iterator[Section]:
    catalogue = league.catalogue
    for number, (build, outlook) in enumerate(zip(lineup.members, outlooks, strict=True), 1):
        capsules, title = catalogue.known(build.capsules), f"{number}. {catalogue.character(build.character)}"
        if not build.capsules:
            yield Section(title=title, lines=(f"No capsules, on {_ais(build, catalogue)}",))
            continue
        yield Section(
            title=f"{title}: {build_name(capsules)}",
            lines=(
                f"{_ais(build, catalogue)} · {budget(build, league)} · {composition(capsules)}",
                _capsule_list(build, catalogue),
                Line(lead="Stacked boosts:", text=wording.stacked(capsules, most=2)),
                _estimate(build, outlook),
                *main_reason(build, outlook),
            ),
        )


def _facing(lineup: Lineup, catalogue: Catalogue) -> str:
    rivals = lineup.rivals
    return (
        f", against {rivals.name or listed(catalogue.character(b.character) for b in rivals.members)}"
        if rivals
        else ""
    )


def _ais(build: Build, catalogue: Catalogue) -> str:
    ai = catalogue.strategy(build.ai)
    if build.transform_ai in ("", ai):
        return ai + ", also once transformed" * bool(build.transform_ai)
    return f"{ai}, then {build.transform_ai} once transformed"


def _estimate(build: Build, outlook: Outlook) -> Line:
    baseline = "the league's average build" if outlook.model.uses else "no capsules"
    return Line(lead="Estimate:", text=f"{wording.points(outlook.edge(build))} over {baseline}")


def _capsule_list(build: Build, catalogue: Catalogue) -> str:
    return ", ".join(map(wording.tagged, catalogue.known(build.capsules))) or "No capsules"
