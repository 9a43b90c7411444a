import pytest

from rules.capsules.catalogue import Build
from rules.capsules.legality import build_faults, fighter_faults
from rules.capsules.lineup import Lineup, review
from rules.capsules.ruleset import Slot, Team
from tests.support.league import CATALOGUE, IDS, RULES, ids

CHEAP = ("Active Heart", "Master Throw", "Combo Master", "Guard Master", "Miracle Master", "Finishing Blow")


@pytest.mark.parametrize(
    ("names", "changes", "fault"),
    [
        (("Savior", "Perfect Guard", "Latent Power!", "Fighting Spirit", "Blast Burst"), {}, "costs 21"),
        ((*CHEAP, "Blast Burst", "Brolys Ring"), {}, "8 capsules"),
        (("Savior", "Savior"), {}, "2 times"),
        (("God Ki",), {}, "banned"),
        (("Rush Attack Boost 3", "Blast Attack Boost 2"), {}, "cap of 6"),
        (("Savior",), {"min_cost": 10}, "minimum of 10"),
        (("Savior",), {"required": ids("Fury!")}, "Fury! is required"),
        (("Fury!", "Divine Blow"), {"archetype_slots": {"aggressive": 1}}, "2 aggressive"),
        (("Fury!", "Savior"), {"slots": 2, "restricted_slots": (Slot(number=2, max_cost=3),)}, "slot 2"),
    ],
)
def test_each_rule_names_its_fault(names, changes, fault):
    [found] = build_faults(ids(*names), RULES.ruleset.but(**changes), CATALOGUE)
    assert fault in found


def test_ki_blast_boosts_are_outside_the_cap():
    assert build_faults(ids("Rush Attack Boost 3", "Ki Blast Attack Boost 3"), RULES.ruleset, CATALOGUE) == []


def team_of(*capsules):
    fighters = ids("Jiren", "Hit", "Toppo")
    return Lineup(
        members=[Build(character=f, capsules=ids(c)) for f, c in zip(fighters, capsules, strict=False)]
    )


@pytest.mark.parametrize(
    ("capsules", "legal"),
    [
        (["Fury!"] * 2, True),
        (["Fury!"] * 3, False),
        (["Master Roshi Training"] * 2, True),
        (["King Kai Training"] * 2, False),
        (["King Kai Training", "Master Roshi Training"], False),
    ],
)
def test_team_limits_hold_except_in_tests(capsules, legal):
    assert all(review(team_of(*capsules), RULES, CATALOGUE).legal) == legal
    assert all(review(team_of(*capsules).but(test=True), RULES, CATALOGUE).legal)


def test_soft_rules_warn_but_a_banned_fighter_stays_out():
    soft = RULES.but(ruleset=RULES.ruleset.but(mode="soft"))
    found = review(team_of("God Ki"), soft, CATALOGUE)
    assert found.legal == (True,)
    assert "God Ki is banned" in found.warnings[0]
    assert review(Lineup(members=[Build(character=IDS["Yajirobe"])], test=True), soft, CATALOGUE).legal == (
        False,
    )


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("Gohan (Teen) Super Saiyan", True),
        ("Gohan (Teen) Super Saiyan 2", False),
        ("Super Baby 2 (GT)", True),
        ("Captain Ginyu", False),
        ("Jiren Full Power", False),
    ],
)
def test_starting_forms(name, allowed):
    team = Team(name="Pride", banned_forms=("Jiren Full Power",))
    assert (fighter_faults(name, RULES, team) == []) == allowed
