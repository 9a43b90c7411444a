"""Fighters leaving a team, joining it and moving in its order."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from graph.capsules.requests import Tweak
from graph.capsules.scope import Naming
from graph.reply import Unclear
from rules.capsules.catalogue import Build
from rules.capsules.lineup import Lineup
from rules.errors import BadInput, Refusal
from rules.wording import clipped


def with_members_changed(lineup: Lineup, request: Tweak, naming: Naming) -> Lineup:
    """Each who joins takes the place of one who leaves. If both are on the team, they trade places."""
    members = list(lineup.members)
    leaving = dict.fromkeys(members[place_of(typed, members, naming)] for typed in request.leave)
    joining = dict.fromkeys(naming.one("fighter", typed) for typed in request.join)
    for out, who in zip_longest(leaving, joining):
        held = next((n for n, build in enumerate(members) if who and build.character == who), None)
        place = members.index(out) if out else len(members)
        if held is None:
            members[place : place + 1] = [Build(character=who)] if who else []
        elif out:
            members[place], members[held] = members[held], members[place]
        else:
            raise BadInput(f"{naming.league.catalogue.character(who)} is on this team already.")
    if not members:
        raise Refusal("A team needs at least one fighter.")
    return lineup.but(members=reordered(members, request.places, naming))


def reordered(members: Sequence[Build], places: Mapping[str, int], naming: Naming) -> tuple[Build, ...]:
    """Those who aren't named keep their order in the places that are left."""
    count = len(members)
    if not all(0 < abs(place) <= count for place in places.values()):
        raise BadInput(f"This team has places 1 to {count}.")
    moves = {(n - (n > 0)) % count: place_of(typed, members, naming) for typed, n in places.items()}
    if len(set(moves.values())) < len(places):
        raise BadInput("Each fighter needs one place of its own.")
    rest = (place for place in range(count) if place not in moves.values())
    return tuple(members[moves[place] if place in moves else next(rest)] for place in range(count))


def place_of(typed: str, members: Sequence[Build], naming: Naming) -> int:
    """By the form that is named, or else by any form of that fighter."""
    catalogue, meant = naming.league.catalogue, naming.every("fighter", typed)
    fighters = [build.character or "" for build in members]
    places = [place for place, who in enumerate(fighters) if who in meant] or [
        place for place, who in enumerate(fighters) if catalogue.family(who) in map(catalogue.family, meant)
    ]
    if not places:
        raise BadInput(f"{clipped(typed, 80)} is not on this team.")
    if len(places) > 1:
        names = [catalogue.character(fighters[place]) for place in places]
        raise Unclear("Which of them?", [(name, naming.retry(typed, name)) for name in names])
    return places[0]
