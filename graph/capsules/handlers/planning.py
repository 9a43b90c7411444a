"""From a request for a build to what the solvers need."""

from dataclasses import dataclass, field

from graph.capsules.requests import BuildCapsules, BuildTeam, Loadout, Wish, WorkKind
from graph.capsules.scope import Naming
from graph.capsules.teams import roster_side
from graph.reply import Line, Unclear
from knowledge.capsules.league import League
from rules.capsules.builder import reachable
from rules.capsules.catalogue import Build
from rules.capsules.composition import BALANCED
from rules.capsules.estimates.outlook import Outlook
from rules.capsules.legality import fighter_faults, is_banned, lineup_faults
from rules.capsules.lineup import Lineup, Side, rules_for
from rules.capsules.ruleset import Ruleset
from rules.capsules.suitability import regulars
from rules.capsules.themes import has_theme
from rules.capsules.week.scouting import of_family
from rules.capsules.wishes import MOST_STYLES, Wishes, floors_for
from rules.errors import Refusal
from rules.wording import listed

OFFERED_FIGHTERS = 9
FEWEST_LEADS = 3  # tests, for leading to be a habit


@dataclass
class Plan:
    kind: WorkKind
    league: League
    lineup: Lineup
    """Its members have their fighters, and any AI that was asked for. It holds the wishes."""
    somewhere: tuple[str, ...] = ()
    unmet: list[str] = field(default_factory=list)
    choices: list[Line] = field(default_factory=list)
    """Who was left out and how the order was chosen, for the reply."""

    @property
    def rules(self) -> Ruleset:
        return rules_for(self.lineup, self.league.rules)


def plan_build(request: BuildCapsules, league: League) -> Plan:
    if not (request.wish.character or request.anyone):
        names = popular_fighters(league)
        choices = [(name, request.but(wish=request.wish.but(character=name))) for name in names]
        anyone = "Any fighter", request.but(anyone=True)
        raise Unclear("Which fighter is it for? Pick one, or name any other.", [*choices, anyone])
    naming = Naming(league, request)
    lineup = new_lineup(request, [request.wish], naming).but(size=request.size, leads=bool(request.leads))
    if team := league.team(request.against):
        lineup = lineup.but(rivals=roster_side(team, league))
    elif opponent := naming.optional("fighter", request.against):
        lineup = lineup.but(rivals=Side(members=(Build(character=opponent),)))
    lineup = lineup.but(any_form=needs_any_form(lineup, league))
    plan = Plan("build", league, lineup)
    if request.leads is None and request.size != 1 and not _wants_to_switch_in(request.wish, naming):
        _place_as_usual(plan)
    wishes = met_wishes(request.wish, plan.lineup.outlooks(league.model)[0], plan, naming)
    plan.lineup = plan.lineup.but(wishes=wishes)
    return plan


def _wants_to_switch_in(wish: Wish, naming: Naming) -> bool:
    switch_ins = naming.league.catalogue.switch_ins
    return "switching" in wish.more or not switch_ins.isdisjoint(naming.capsules(wish.add))


def _place_as_usual(plan: Plan) -> None:
    """A fighter whom its coaches mostly start with would waste a capsule that needs a switch-in."""
    model, who = plan.league.model, plan.lineup.members[0].character or ""
    uses = of_family(model.uses, who, model.catalogue)
    teamed = uses.only(uses["size"] > 1)
    led = teamed.only(teamed["place"] == 0)
    if 2 * len(led) > len(teamed) and led.total.tests >= FEWEST_LEADS and model.usual.switches_in:
        plan.lineup = plan.lineup.but(leads=True)
        why = f"it has led in {len(led)} of its {len(teamed)} team fights, and a lead never switches in."
        plan.choices.append(Line(lead="As the lead:", text=why))


def popular_fighters(league: League) -> list[str]:
    return [
        league.catalogue.character(key) for key in regulars(league.model, league.rules)[:OFFERED_FIGHTERS]
    ]


def unwanted(wish: Wish, naming: Naming) -> tuple[str, ...]:
    capsules = naming.league.catalogue.capsules.values()
    return (
        *(key for typed in wish.remove for key in naming.every("capsule", typed)),
        *(capsule.id for capsule in capsules if any(has_theme(capsule, theme) for theme in wish.without)),
        *(capsule.id for capsule in capsules if capsule.cost in wish.barred_costs),
    )


def needs_any_form(lineup: Lineup, league: League) -> bool:
    """Whether a member's form can't start a league match. A banned fighter is refused."""
    names = [league.catalogue.character(build.character) for build in lineup.members if build.character]
    faults = lineup_faults(lineup.members, league.catalogue)
    faults += [f"{name} is banned from the league." for name in names if is_banned(name, league.rules)]
    if faults:
        raise Refusal(" ".join(faults))
    squad = league.team(lineup.name)
    return any(fighter_faults(name, league.rules, squad.team if squad else None) for name in names)


def new_lineup(
    request: BuildCapsules | BuildTeam, wishes: list[Wish], naming: Naming, name: str = ""
) -> Lineup:
    members = tuple(naming.build(Loadout(character=wish.character, ai=wish.ai)) for wish in wishes)
    return Lineup(
        members=members, name=name, map=naming.optional("map", request.map) or "", test=request.test
    )


def asked_wishes(wish: Wish, plan: Plan, naming: Naming) -> Wishes:
    include = allowed(naming.capsules(wish.add), plan)
    themes_out = unwanted(Wish(without=(*wish.without, *wish.less), barred_costs=wish.barred_costs), naming)
    return Wishes(
        include=include,
        exclude=(*unwanted(Wish(remove=wish.remove), naming), *(k for k in themes_out if k not in include)),
        floors=floors_for(wish.more),
        max_cost=wish.max_cost,
        max_capsules=wish.max_capsules,
    )


def met_wishes(wish: Wish, outlook: Outlook, plan: Plan, naming: Naming) -> Wishes:
    """As far as the rules and the fighter allow. The plan notes the rest."""
    asked = asked_wishes(wish, plan, naming)
    if wish.max_cost and wish.max_cost > plan.rules.total_cost:
        plan.unmet.append(f"The league's limit is {plan.rules.total_cost} points, not {wish.max_cost}.")
    if wish.max_capsules and wish.max_capsules > plan.rules.slots:
        plan.unmet.append(f"The league's limit is {plan.rules.slots} capsules, not {wish.max_capsules}.")
    met = reachable(outlook, asked, plan.rules)
    plan.unmet += [
        f"That style takes {asked.floors[theme]} {theme} capsules, and I could fit only {least} that "
        f"{plan.league.catalogue.character(outlook.character)} can use."
        for theme, least in met.floors.items()
        if least < min(asked.floors[theme], BALANCED)
    ]
    if left := [style for style in wish.more if style not in (*asked.floors, "balanced")]:
        plan.unmet.append(f"A build can follow {MOST_STYLES} styles at once, so I left out {listed(left)}.")
    return met


def allowed(keys: tuple[str, ...], plan: Plan) -> tuple[str, ...]:
    banned = [key for key in keys if key in plan.rules.banned]
    plan.unmet += [f"{plan.league.catalogue.capsule(key)} is banned, so I left it out." for key in banned]
    return tuple(key for key in keys if key not in banned)
