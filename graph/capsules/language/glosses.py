"""What a request will do, in plain words, for asking whether it was meant."""

from collections.abc import Iterator

from graph.capsules import requests as ask
from graph.requests import Request
from rules.wording import listed

LOOKS: dict[type[Request], str] = {
    ask.Predict: "predict the match",
    ask.Compare: "compare the builds",
    ask.BrowsePairs: "show which capsules work together",
    ask.Analyze: "rate those capsules",
    ask.ShowStrategies: "rank the AI strategies",
    ask.ShowFighters: "show the fighters' records",
    ask.NextTest: "propose the next test",
}
LEAGUE = {
    "status": "show the league's status",
    "rules": "show the league's rules",
    "import": "import those files",
    "sample": "switch to a sample season",
    "real": "go back to real battles",
    "own": "use only this server's battles",
    "public": "use the public battles too",
    "clear": "delete this server's battles",
}


def gloss(request: Request) -> str:
    match request:
        case ask.BuildCapsules():
            return ", ".join([f"build {request.wish.character or 'a fighter'}", *_wishes(request.wish)])
        case ask.BuildTeam():
            who = listed(member.character for member in request.members) or request.team or "the roster"
            own = (f"{wish} for {each.character}" for each in request.members for wish in _wishes(each))
            return ", ".join([f"build a team of {who}", *_wishes(request.wish), *own, *_roles(request)])
        case ask.Tweak():
            return ", ".join(_changes(request)) or f"change the {request.kind}"
        case ask.Check():
            return f"check and save {listed(each.character for each in request.members) or 'that build'}"
        case ask.ShowLineup():
            return f"{'export' if request.view == 'export' else 'show'} the {request.kind}"
        case ask.ShowCapsules():
            return f"look up {listed(request.names) or request.does or 'the best capsules'}"
        case ask.Week():
            return f"set my team to {request.team or 'none'}" if request.mine else f"show the {request.view}"
        case ask.ManageLeague(action="rules") if request.changes_work:
            return "restore the public rules" if request.reset else f"make the rules {request.mode}"
    return LEAGUE[request.action] if isinstance(request, ask.ManageLeague) else LOOKS[type(request)]


def _wishes(wish: ask.Wish) -> Iterator[str]:
    for opening, values in (
        ("take out", wish.remove),
        ("put in", wish.add),
        ("more", wish.more),
        ("less", wish.less),
        ("no", wish.without),
        ("no capsule that costs", wish.barred_costs),
    ):
        yield from [f"{opening} {listed(map(str, values))}"] * bool(values)
    yield from [f"use {wish.ai}"] * bool(wish.ai)
    yield from [f"at most {wish.max_cost} points"] * (wish.max_cost is not None)
    yield from [f"at most {wish.max_capsules} capsules"] * (wish.max_capsules is not None)


def _roles(request: ask.BuildTeam) -> Iterator[str]:
    yield from (f"against {listed(request.against)}",) * bool(request.against)
    yield from (f"with {who}" for who in request.places)
    yield from (f"without {who}" for who in request.benched)


def _changes(tweak: ask.Tweak) -> Iterator[str]:
    yield from [f"use option {tweak.option}" if tweak.option else "use another option"] * (
        tweak.option is not None
    )
    yield from (f"drop {who}" for who in tweak.leave)
    yield from (f"bring in {who}" for who in tweak.join)
    yield from (
        f"put {who} {'last' if place < 0 else f'in place {place}'}" for who, place in tweak.places.items()
    )
    for step in tweak.steps:
        whole = {
            f"take out the {step.shed} capsule": step.shed,
            f"use {step.transform_ai} after transforming": step.transform_ai,
            "use the best AI": step.best_ai,
            "spend the spare points": step.fill,
            "build it afresh": step.rebuild,
        }
        levels = (f"set {name} to {level}" for name, level in step.levels.items())
        said = [*_wishes(step), *levels, *(words for words, asked in whole.items() if asked)] or ["use it"]
        whom = "everyone" if step.everyone else step.character
        yield ", ".join(said) + f" for {whom}" * bool(whom)
    yield from [f"play on {tweak.map}"] * bool(tweak.map)
    yield from [f"build for {tweak.size}v{tweak.size}"] * bool(tweak.size)
    yield from ["build for the lead" if tweak.leads else "build for a reserve"] * (tweak.leads is not None)
