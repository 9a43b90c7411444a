"""What a coach can ask. Names are as typed, and the handlers resolve them."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field

from graph.cabinet import AboutWork
from graph.paging import Paged
from graph.requests import AnyRequest, Build, Described, Intent, Internal, Request
from knowledge.files import File
from rules.capsules.ruleset import TEAM_SIZE
from rules.capsules.standings import PairSort, Sort
from rules.capsules.wishes import STYLES
from rules.wording import listed

WorkKind = Literal["build", "team"]
Files = Internal[tuple[File, ...]]
Size = Annotated[int, Field(ge=1, le=TEAM_SIZE)]
Unsaid = Internal[None]
"""None, which a model gives by leaving the field out."""

NEXT = "next"
"""In place of an opponent's name: whoever the coach's team plays next. So is "week 2"."""
ANOTHER = 0
"""In place of an option's number: the next one that isn't being worn."""


def _known_style(style: str) -> str:
    if style not in (*STYLES, "utility", ""):
        raise ValueError(f"the styles are {listed(STYLES, most=len(STYLES))}")
    return style


Style = Annotated[str, AfterValidator(_known_style)]


class Loadout(Described):
    character: str = ""
    ai: str = ""
    capsules: tuple[str, ...] = ()


class Wish(Described):
    character: str = ""
    ai: str = ""
    add: tuple[str, ...] = ()
    """Capsules"""
    remove: tuple[str, ...] = ()
    more: tuple[Style, ...] = ()
    """Styles: aggressive, defensive, technical, balanced, melee, blast, ki blast, ultimate, sparking,
    movement, health, defence, ki, skill, switching, comeback, damage"""
    less: tuple[Style, ...] = ()
    without: tuple[Style, ...] = ()
    """Styles"""
    barred_costs: tuple[int, ...] = ()
    max_cost: int | Unsaid = None
    max_capsules: int | Unsaid = None

    def joined(self, other: "Wish") -> Self:
        """Both wishes. Where only one can hold, this one does."""
        own = dict(self)
        return self.but(**{f: own[f] + v if isinstance(v, tuple) else own[f] or v for f, v in other})


class Step(Wish):
    """In a team, `character` is whose build changes; in a build, its new wearer."""

    transform_ai: str = ""
    levels: dict[str, str] = {}
    """Capsule to a level, up, down or max"""
    shed: Literal["weakest", "cheapest", "dearest"] | Unsaid = None
    fill: bool = False
    """Spend spare points and make it legal"""
    rebuild: bool = False
    best_ai: bool = False
    everyone: bool = False


class Coaching(Request):
    """Rival coaches share a server, so replies to commands are private."""

    game = "capsules"
    intent: ClassVar[Intent] = "capsule_build"
    private = True


class Planned(Coaching, Build):
    wish: Wish = Wish()
    map: str = ""
    test: bool = False
    """For a test match"""


class BuildCapsules(Planned):
    """Make and save the best capsule build for one fighter."""

    tool = "build_capsules"

    against: str = ""
    """An opposing fighter"""
    size: Size | Unsaid = None
    """Fighters a side"""
    leads: bool | Unsaid = None
    anyone: bool = False
    """For no fighter in particular"""


class BuildTeam(Planned):
    """Choose and save a lineup: fighters, order and builds. `wish` is for all of them."""

    tool = "build_team"

    members: tuple[Wish, ...] = ()
    """Lead first; else the roster of `team`, or of the coach's own"""
    team: str = ""
    pick: Size | Unsaid = None
    """Field only the best so many"""
    against: tuple[str, ...] = ()
    """A team, its fighters, 'next' or 'week 2'"""
    places: dict[str, int] = {}
    """Who must play: 1 leads, -1 is last, 0 anywhere"""
    benched: tuple[str, ...] = ()


class AboutLineup(Coaching, AboutWork):
    kind: WorkKind = "build"


class Tweak(AboutLineup):
    """Change a saved build or team."""

    tool = "tweak"
    route = "modify"
    intent = "modify_build"

    steps: tuple[Step, ...] = ()
    option: int | Unsaid = None
    """Take option 1, 2 or 3; 0 for another"""
    map: str = ""
    size: Size | Unsaid = None
    leads: bool | Unsaid = None
    other_side: Internal[bool] = False
    """It is meant for the second side of a match."""
    join: tuple[str, ...] = ()
    """Fighters, each in the place of one who leaves"""
    leave: tuple[str, ...] = ()
    places: dict[str, int] = {}
    """Fighter to place: 1 leads, -1 is last"""


class ShowLineup(AboutLineup):
    """Show and check a saved build or team, list its options, or export it as YAML."""

    tool = "show_saved"

    view: Literal["sheet", "options", "export"] = "sheet"


class Check(Coaching):
    """Check the coach's own fighters and capsules against the rules, and save them."""

    tool = "check"
    route = "manage"

    files: Files = ()
    members: tuple[Loadout, ...] = ()
    team: str = ""
    map: str = ""
    test: bool = False
    export: bool = False


class Predict(AboutLineup):
    """Each side's chance to win. With no `first` or `team`, the saved lineup plays."""

    tool = "predict"
    intent = "capsule_stats"

    files: Files = ()
    first: tuple[Loadout, ...] = ()
    second: tuple[Loadout, ...] = ()
    team: str = ""
    against: str = ""
    """A team, or 'next'"""
    assume: Literal["best", "last"] = "best"
    """Builds of fighters given none"""
    map: str = ""
    test: Internal[bool] = False


class Compare(AboutLineup):
    """Compare two builds, or one with the current build."""

    tool = "compare_builds"

    options: tuple[int, ...] = ()
    """Of the saved build, from 1"""
    saved: tuple[str, ...] = ()
    """Names of saved builds"""
    builds: tuple[Loadout, ...] = ()
    against: str = ""
    """An opposing fighter"""


class Scoped(Coaching):
    """Statistics, narrowed to a fighter, an AI strategy or a map."""

    intent: ClassVar[Intent] = "capsule_stats"

    character: str = ""
    ai: str = ""
    map: str = ""
    csv: Internal[bool] = False


class Tab(Scoped):
    draft: Internal[tuple[str, ...]] = ()
    """The Analyzer's capsules, which the other tabs carry along."""


class ShowCapsules(Tab, Paged):
    """Capsules' effects and results: those in `names`, a search by what one `does`, or else a ranking."""

    tool = "capsules"

    names: tuple[str, ...] = ()
    together: bool = False
    does: str = ""
    picked: Internal[str] = ""
    sort: Sort = "effect"
    worst_first: bool = False
    cost: str = ""
    """As 3 or 1-3"""
    theme: Style = ""
    """A style"""
    archetype: Internal[Style] = ""
    least_uses: Internal[int] = 0
    limit: int = Field(10, ge=1, le=25)


class BrowsePairs(Tab):
    """Which capsules work together."""

    tool = "capsule_pairs"

    capsule: str = ""
    theme: Internal[Style] = ""
    sort: PairSort = "synergy"
    worst_first: bool = False
    heatmap: Internal[Literal["co-occurrence", "synergy"]] = "co-occurrence"
    limit: Internal[int] = Field(20, ge=1, le=25)


class Analyze(Tab, Paged):
    """The Analyzer tab, which rates its draft and saves nothing."""

    intent = "capsule_build"

    add: str = ""
    remove: str = ""
    fill: bool = False


class ShowStrategies(Scoped):
    """Rank or compare AI strategies."""

    tool = "ai_strategies"

    among: tuple[str, ...] = ()


class ShowFighters(Scoped, Paged):
    """Rank fighters or compare `names`; or one `character`'s stats and moves (page) or history."""

    tool = "fighters"

    view: Literal["ranking", "page", "history"] = "ranking"
    names: tuple[str, ...] = ()
    sort: Sort = "effect"
    against: str = ""
    """An opposing fighter"""
    capsules: tuple[str, ...] = ()
    """To try on the page"""


class NextTest(Scoped):
    """The test matches that would teach the most."""

    tool = "next_test"

    about: tuple[str, ...] = ()
    """Capsules"""
    format: str = ""
    """As 3v3"""


class Week(Coaching):
    """A team's schedule, the standings, a scouting report, or a debrief of a test."""

    tool = "week"
    intent = "capsule_stats"

    view: Literal["schedule", "standings", "scout", "debrief"] = "schedule"
    team: str = ""
    """Else the coach's own, or to scout, its next opponent"""
    mine: bool = False
    """Remember `team` as the coach's own"""
    files: Files = ()
    """Battle results to debrief. Without any, it is the team's latest test."""
    then: Internal[AnyRequest | None] = None
    """What the coach had asked for when they were asked for their team."""

    @property
    def changes_work(self) -> bool:
        return self.mine


class ManageLeague(Request):
    """The league's status and rules, and which battles it uses: a sample, real, its own, or public too."""

    game = "capsules"
    tool = "league"
    route = "manage"
    intent = "capsule_stats"

    action: Literal["status", "rules", "import", "sample", "real", "own", "public", "clear"] = "status"
    mode: Literal["hard", "soft"] | Unsaid = None
    """Change the rules' mode"""
    reset: bool = False
    """Restore the public rules"""
    files: Files = ()
    ruleset: Internal[str] = ""
    seed: Internal[int] = Field(0, ge=0)
    confirmed: Internal[bool | None] = None

    @property
    def changes_work(self) -> bool:
        return self.action not in ("status", "rules") or bool(self.files or self.mode or self.reset)
