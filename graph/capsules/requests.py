"""What a coach can ask. Names are as typed, and the handlers resolve them."""

from typing import ClassVar, Literal

from pydantic import Field

from graph.cabinet import AboutWork
from graph.paging import Paged
from graph.requests import Build, Intent, Request
from knowledge.files import File
from rules.capsules.ruleset import TEAM_SIZE
from rules.capsules.standings import PairSort, Sort
from rules.model import Frozen

WorkKind = Literal["build", "team"]


class Wish(Frozen):
    """What is asked for one fighter, or for each of a team's."""

    character: str = ""
    ai: str = ""
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    more: tuple[str, ...] = ()
    """Styles, as in `STYLES`."""
    less: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    barred_costs: tuple[int, ...] = ()
    """No capsule may have one of these costs."""
    max_cost: int | None = None
    max_capsules: int | None = None


class Step(Wish):
    """A change. In a team `character` says to whom; in a build it is the new wearer."""

    levels: dict[str, str] = {}
    """Capsules to trade for another level of themselves: a number, "up", "down" or "max"."""
    shed: Literal["weakest", "cheapest", "dearest"] | None = None
    """A capsule to take out, by description."""
    fill: bool = False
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
    text: str = ""
    """More wishes, in words."""
    map: str = ""
    test: bool = False
    unmet: tuple[str, ...] = ()
    """What the message asked for and no field can hold, as the reply will say it."""


class BuildCapsules(Planned):
    size: int | None = Field(None, ge=1, le=TEAM_SIZE)
    leads: bool = False
    anyone: bool = False
    """For the league's average fighter."""


class BuildTeam(Planned):
    members: tuple[Wish, ...] = ()
    team: str = ""


class AboutLineup(Coaching, AboutWork):
    kind: WorkKind = "build"


class Tweak(AboutLineup):
    route = "modify"
    intent = "modify_build"

    text: str = ""
    """The change in words, in place of the other fields."""
    steps: tuple[Step, ...] = ()
    option: int | None = None
    """Which of the alternatives to take, from 0."""
    map: str = ""
    size: int | None = Field(None, ge=1, le=TEAM_SIZE)
    leads: bool | None = None
    other_side: bool = False
    """It is meant for the second side of a match."""
    join: tuple[str, ...] = ()
    leave: tuple[str, ...] = ()
    places: dict[str, int] = {}
    """Fighters to move in the order: 0 leads, and -1 is the anchor."""


class ShowLineup(AboutLineup):
    with_others: bool = False


class Export(AboutLineup):
    pass


class Check(Coaching):
    """Match builder files, or fighters given in words."""

    route = "manage"

    files: tuple[File, ...] = ()
    members: tuple[Wish, ...] = ()
    map: str = ""
    test: bool = False
    export: bool = False
    then: Tweak | None = None


class Predict(AboutLineup):
    """With no files and no first side, the saved lineup plays."""

    intent = "capsule_stats"

    files: tuple[File, ...] = ()
    first: tuple[Wish, ...] = ()
    second: tuple[Wish, ...] = ()
    map: str = ""
    test: bool = False


class Scoped(Coaching):
    """Statistics, narrowed to a fighter, an AI strategy or a map."""

    intent: ClassVar[Intent] = "capsule_stats"

    character: str = ""
    ai: str = ""
    map: str = ""
    csv: bool = False


class Tab(Scoped):
    draft: tuple[str, ...] = ()
    """The Analyzer's capsules, which the other tabs carry along."""


class BrowseCapsules(Tab, Paged):
    sort: Sort = "effect"
    worst_first: bool = False
    cost: str = ""
    """As "3" or "1-3"."""
    theme: str = ""
    archetype: str = ""
    least_uses: int = 0
    limit: int = Field(10, ge=1, le=25)


class BrowsePairs(Tab):
    capsule: str = ""
    theme: str = ""
    sort: PairSort = "synergy"
    worst_first: bool = False
    heatmap: Literal["co-occurrence", "synergy"] = "co-occurrence"
    limit: int = Field(20, ge=1, le=25)


class Analyze(Tab, Paged):
    intent = "capsule_build"

    add: str = ""
    remove: str = ""
    fill: bool = False


class ShowCapsules(Scoped):
    """One capsule's page, or a comparison of several."""

    names: tuple[str, ...] = ()
    picked: str = ""
    together: bool = False


class SearchCapsules(Scoped):
    text: str
    cost: str = ""


class ShowStrategies(Scoped):
    among: tuple[str, ...] = ()


class ShowFighters(Scoped, Paged):
    names: tuple[str, ...] = ()
    sort: Sort = "effect"


class NextTest(Scoped):
    about: tuple[str, ...] = ()
    format: str = ""


class LeagueRequest(Request):
    game = "capsules"
    route = "manage"
    intent = "capsule_stats"


class ShowStatus(LeagueRequest):
    pass


class ImportLeague(LeagueRequest):
    files: tuple[File, ...] = ()
    ruleset: str = ""


class LeagueRules(ImportLeague):
    """Show the rules, after any change that is given."""

    mode: Literal["hard", "soft"] | None = None
    reset: bool = False


class LoadSample(LeagueRequest):
    seed: int = Field(0, ge=0)


class ChooseBattles(LeagueRequest):
    """Go back from a sample to real battles, with or without the public league's."""

    public: bool | None = None


class ClearLeague(LeagueRequest):
    confirmed: bool | None = None
