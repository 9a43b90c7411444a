"""A form's page: its stats and moves, and what a build does for it against an opponent."""

from collections import defaultdict
from collections.abc import Iterator

from graph.capsules.cabinets import talked_about
from graph.capsules.handlers.fighter_history import show_history
from graph.capsules.handlers.planning import popular_fighters
from graph.capsules.handlers.strategies import fighter_effects, rank_fighters
from graph.capsules.requests import BuildCapsules, ShowFighters, Wish
from graph.capsules.scope import Scope
from graph.capsules.views import tables, wording
from graph.capsules.views.duels import duel_view
from graph.controls import Button, Form, Input
from graph.facts import Facts
from graph.reply import Line, Reply, Section, Unclear
from graph.turn import Turn
from knowledge.capsules.league import League
from rules.capsules.builder import playable_strategies
from rules.capsules.catalogue import Build
from rules.capsules.estimates.worth import Setting
from rules.capsules.fighters import forms
from rules.capsules.fighters.aptitude import why_ai_idle
from rules.capsules.legality import fighter_faults
from rules.capsules.tallies import Tally
from rules.wording import listed

MOST_IDLE = 6  # named for each reason


def show_fighters(request: ShowFighters, turn: Turn) -> Reply:
    if request.view == "ranking":
        return rank_fighters(request, turn)
    request = request.but(character=request.character or "".join(request.names[:1]), names=())
    scope = Scope(request, turn)
    if request.view == "history" and scope.character:
        return show_history(request, scope.character, scope)
    build = _build(request, scope, turn)
    if not build.character:
        choices = [(name, request.but(character=name)) for name in popular_fighters(scope.league)]
        raise Unclear("Which fighter? Pick one, or name any other.", choices)
    if request.view == "history":
        return show_history(request, build.character, scope)
    return _page(request, build.character, build, scope)


def _build(request: ShowFighters, scope: Scope, turn: Turn) -> Build:
    """The capsules that were named, or else the fighter's build in the work at hand, if that is wanted."""
    given = Build(character=scope.character, ai=scope.ai, capsules=scope.naming.capsules(request.capsules))
    if scope.character and (given.capsules or not request.against):
        return given
    work = talked_about(turn)
    saved = next(
        (b for b in (work.body.members if work else ()) if scope.character in (None, b.character)), given
    )
    return saved.but(capsules=given.capsules or saved.capsules)


def _page(request: ShowFighters, who: str, build: Build, scope: Scope) -> Reply:
    league, catalogue, name = scope.league, scope.catalogue, scope.catalogue.character(who)
    form, opponent = catalogue.stats.get(who), scope.naming.optional("fighter", request.against)
    seen, effect = league.model.uses.by_character.get(who, Tally()), fighter_effects(league.model, [who])[who]
    builds = {"Bare": Build(character=who)} | ({"Built": build} if build.capsules else {})
    duels = duel_view(builds, opponent, catalogue) if opponent or build.capsules else Reply()
    record = (
        Line(lead="Rating:", text=f"{wording.points(effect)} against the average fighter"),
        Line(lead="Record:", text=wording.record(seen)),
        *_standing(who, league),
    )
    sections = (
        Section(lines=record),
        *(_stats(form) if form else ()),
        *(
            [Section(title="Built with", lines=(wording.loadout(build, catalogue),))]
            if build.capsules
            else ()
        ),
        *duels.sections,
        Section(title="Does nothing for it", lines=tuple(_idle(who, league))),
    )
    row = {"name": name, **tables.measures(seen, effect, effect.evidence(seen.tests))}
    against = Input(field="against", label="Opponent", default=request.against, required=False)
    return Reply(
        title=name,
        text=" · ".join([form.kind, f"{form.dp} DP", *form.traits]) if form else "",
        sections=tuple(section for section in sections if section.lines),
        problems=duels.problems or (() if form else (wording.no_stats(name, catalogue),)),
        notes=(*duels.notes, f"{wording.sample(league)} {wording.POINTS}"),
        charts=duels.charts,
        controls=(
            Button(
                label="Build",
                request=BuildCapsules(wish=Wish(character=name), against=request.against),
                style="primary",
            ),
            Button(label="History", request=ShowFighters(view="history", character=name)),
            Form(
                label="Against…",
                title="Against whom?",
                request=request.but(character=name),
                inputs=(against,),
            ),
        ),
        facts=Facts(stats=(row | (form.model_dump(mode="json") if form else {}), *duels.facts.stats)),
    )


def _standing(who: str, league: League) -> Iterator[Line]:
    catalogue = league.catalogue
    if teams := [squad.name for squad in league.squads.values() if catalogue.family(who) in squad.signed]:
        yield Line(lead="Roster:", text=listed(teams))
    if others := catalogue.forms.get(who):
        yield Line(lead="Transforms to:", text=listed(map(catalogue.character, others), "or"))
    for fault in fighter_faults(catalogue.character(who), league.rules):
        yield Line(lead="Rules:", text=fault)


def _stats(form: forms.Form) -> Iterator[Section]:
    charge = f"charges at {form.ki_charge:g}" if form.ki_charge else "can't charge"
    damage = f"Rush {form.rush:,.0f} in five hits · Smash {form.smash:,.0f} · Throw {form.throw:,.0f}"
    taken = {"melee": form.melee_defence, "Blasts": form.blast_defence, "Ki Blasts": form.ki_blast_defence}
    lines = (
        Line(lead="Damage:", text=f"{damage} · Ki Blast {form.ki_blast:,.0f}"),
        Line(lead="Takes:", text=" · ".join(f"{share:.0%} from {kind}" for kind, share in taken.items())),
        Line(lead="Ki:", text=f"starts with {form.starting_ki:g} of {forms.FULL_KI} bars, {charge}"),
        Line(lead="Skill stocks:", text=f"starts with {form.starting_skills}"),
    )
    buffs = [Line(lead="In Sparking Mode:", text=f"gains {listed(form.sparking_buffs)}")]
    yield Section(title="Stats", lines=(*lines, *buffs * bool(form.sparking_buffs)))
    skills = (
        Line(
            lead=f"{skill.name}:",
            text=" · ".join(filter(None, ["Skill", skill.kind, f"costs {skill.cost}" * bool(skill.cost)])),
        )
        for skill in form.skills
    )
    ultimate = [_blast(form.ultimate, "Ultimate")] if form.ultimate else []
    yield Section(
        title="Moves", lines=(*(_blast(blast, "Blast") for blast in form.blasts), *ultimate, *skills)
    )


def _blast(blast: forms.Blast, slot: str) -> Line:
    traits = [trait.lower() for trait in blast.traits if trait != "Cinematic" and len(trait.split()) == 1]
    facts = [slot, f"{blast.damage:,.0f} damage", f"{blast.ki:g} bars" * bool(blast.ki), blast.kind, *traits]
    return Line(
        lead=f"{blast.name}:",
        text=" · ".join(filter(None, [*facts, "misses giants" * (not blast.hits_giants)])),
    )


def _idle(who: str, league: League) -> Iterator[Line]:
    catalogue, mechanics, by_reason = league.catalogue, league.model.design.mechanics, defaultdict(list)
    name = catalogue.character(who)
    for ai in playable_strategies(catalogue):
        if lack := why_ai_idle(ai, who, catalogue):
            by_reason[f"it {lack}"].append(catalogue.strategy(ai))
    for capsule in catalogue.capsules.values():
        if why := mechanics.why_idle(capsule, who, Setting()):
            by_reason[why.replace(name, "it", 1)].append(capsule.name)
    for reason, names in by_reason.items():
        yield Line(lead=f"{reason[0].upper()}{reason[1:]}:", text=listed(names, most=MOST_IDLE))
