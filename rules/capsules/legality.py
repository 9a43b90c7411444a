"""Every rule that a build or a team breaks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.capsules.catalogue import Build, Capsule, Catalogue
from rules.capsules.ruleset import TEAM_SIZE, Rules, Ruleset, Slot, Team
from rules.wording import counted, listed


def build_faults(keys: Sequence[str], rules: Ruleset, catalogue: Catalogue) -> list[str]:
    capsules = catalogue.known(keys)
    return [
        *(f"{key} is not in this league's capsule list." for key in keys if key not in catalogue.capsules),
        *(f"{catalogue.capsule(key)} is banned." for key in dict.fromkeys(keys) if key in rules.banned),
        *(f"{catalogue.capsule(key)} is required." for key in rules.required if key not in keys),
        *(
            f"{catalogue.capsule(key)} is equipped {count} times; once is the limit."
            for key, count in Counter(keys).items()
            if count > 1 and rules.unique
        ),
        *_cost_faults(capsules, rules),
        *_slot_faults(capsules, rules),
    ]


def team_faults(team: Sequence[Build], rules: Ruleset, catalogue: Catalogue) -> list[str]:
    """The limits on capsules that hold across a team."""
    copies = Counter(key for build in team for key in build.capsules)
    faults = [
        f"The team has {count} copies of {catalogue.capsule(key)}; the limit is {rules.copies_per_team}."
        for key, count in copies.items()
        if rules.copies_per_team is not None and count > rules.copies_per_team
    ]
    for groups in rules.exclusive:
        drawn = {
            listed(map(catalogue.capsule, group.ids), "or"): (count, group.most)
            for group in groups
            if (count := sum(copies[key] for key in group.ids))
        }
        if len(drawn) > 1:
            faults.append(f"The team may use only one kind of {listed(drawn)}.")
        faults += [
            f"The team has {n} of {name}; the limit is {most}."
            for name, (n, most) in drawn.items()
            if n > most
        ]
    return faults


def lineup_faults(team: Sequence[Build], catalogue: Catalogue) -> list[str]:
    forms = defaultdict(list)
    for character in filter(None, (build.character for build in team)):
        forms[catalogue.family(character)].append(catalogue.character(character))
    return [
        *([f"A team has at most {TEAM_SIZE} fighters, not {len(team)}."] if len(team) > TEAM_SIZE else []),
        *(
            f"{names[0]} is in the team twice."
            if len(set(names)) == 1
            else f"{listed(dict.fromkeys(names))} are forms of one fighter, who can take only one place."
            for names in forms.values()
            if len(names) > 1
        ),
    ]


def is_banned(name: str, rules: Rules) -> bool:
    return any(is_named(banned, name) for banned in rules.fighters.banned)


def fighter_faults(name: str, rules: Rules, team: Team | None = None) -> list[str]:
    """Why a form can't start a league match. With no team given, any team's ban on it counts."""
    if is_banned(name, rules):
        return [f"{name} is banned from the league."]
    teams = (team,) if team else rules.teams
    # A ban reaches the forms that are named after it: Orange Piccolo Giant Form.
    barring = [
        each.name
        for each in teams
        if any(is_named(form, name) or has_words(name, form) for form in each.banned_forms)
    ]
    if barring:
        return [f"{name} is a banned starting form for {listed(barring)}."]
    above = any(has_words(name, form) for form in rules.fighters.banned_forms)
    if above and not any(is_named(form, name) for form in rules.fighters.allowed_forms):
        return [f"{name} is above the league's limit on starting forms."]
    return []


def fits_slot(capsule: Capsule, slot: Slot) -> bool:
    named = (
        capsule.id in slot.ids or capsule.archetype in slot.archetypes or not (slot.ids or slot.archetypes)
    )
    return named and (slot.max_cost is None or capsule.cost <= slot.max_cost)


def slotted(capsules: Sequence[Capsule], rules: Ruleset) -> list[Capsule] | None:
    """The capsules in an order that the restricted slots allow, if there is one."""
    limits = {slot.number - 1: slot for slot in rules.restricted_slots}
    holders: dict[int, Capsule] = {}

    def seat(capsule: Capsule, tried: set[int]) -> bool:
        for place in sorted(range(rules.slots), key=lambda place: place in holders):
            if place not in tried and (place not in limits or fits_slot(capsule, limits[place])):
                tried.add(place)
                if place not in holders or seat(holders[place], tried):
                    holders[place] = capsule
                    return True
        return False

    return [holders[p] for p in sorted(holders)] if all(seat(c, set()) for c in capsules) else None


def _cost_faults(capsules: Sequence[Capsule], rules: Ruleset) -> Iterator[str]:
    cost = sum(capsule.cost for capsule in capsules)
    if cost > rules.total_cost:
        yield f"It costs {cost}, over the limit of {rules.total_cost}."
    if cost < rules.min_cost:
        yield f"It costs {cost}, under the minimum of {rules.min_cost}."
    for group in rules.cost_groups:
        inside = [capsule for capsule in capsules if capsule.id in group.ids]
        if (spent := sum(capsule.cost for capsule in inside)) > group.most:
            yield f"The cost of {listed(c.name for c in inside)} is {spent}, over their cap of {group.most}."


def _slot_faults(capsules: Sequence[Capsule], rules: Ruleset) -> Iterator[str]:
    if len(capsules) > rules.slots:
        yield f"It has {len(capsules)} capsules, and there are {counted(rules.slots, 'slot')}."
    elif slotted(capsules, rules) is None:
        numbers = listed(str(slot.number) for slot in rules.restricted_slots)
        yield f"Its capsules don't fit the restrictions on slot {numbers}."
    for archetype, most in rules.archetype_slots.items():
        if (count := sum(capsule.archetype == archetype for capsule in capsules)) > most:
            yield f"It has {count} {archetype} capsules; the limit is {most}."


def has_words(name: str, words: str) -> bool:
    return f" {_plain(words)} " in f" {_plain(name)} "


@lru_cache(maxsize=2**14)  # a list of regulars tries each team's bans on 80 fighters
def is_named(written: str, name: str) -> bool:
    """The rules' prose often leaves out the era: "Majuub" is "Majuub (GT)"."""
    return _plain(written) in (_plain(name), _plain(re.sub(r"\(.*?\)", "", name)))


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.casefold()))
