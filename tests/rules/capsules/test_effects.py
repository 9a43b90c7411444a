"""Effects as modifiers, and the archetypes, synergies and compositions that follow from them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.capsules.catalogue import Capsule
from rules.capsules.composition import composition
from rules.capsules.effects import parse_effect
from rules.capsules.synergy import stacks, synergy, unsustained
from tests.support.league import CATALOGUE, ids


def capsules(*names):
    return CATALOGUE.known(ids(*names))


def capsule(effect):
    return Capsule(id="new", name="New", cost=1, effect=effect)


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("Raises Throw damage by 12.5%.", [("damage", "throw", 12.5, "percent", "always", 1)]),
        ("Lowers maximum health by 1,250 HP.", [("health", "", 1250, "hp", "always", -1)]),
        ("Cuts ki cost for Short Dashes by 30%", [("ki cost", "short_dash", 30, "percent", "always", 1)]),
        ("Increases ki cost for Blasts by 2 bars.", [("ki cost", "blast", 2, "bars", "always", -1)]),
        ("Reduces damage taken by 4% at 30% HP.", [("damage taken", "", 4, "percent", "low_health", 1)]),
        (
            "Increases Blast damage by 9% during Sparking Mode, but reduces all defense by 3%.",
            [("damage", "blast", 9, "percent", "sparking", 1), ("defence", "", 3, "percent", "always", -1)],
        ),
        ("Plays a jingle.", [("unknown", "", 1, "flag", "always", 0)]),
    ],
)
def test_a_new_effect_is_read_with_no_change_of_code(effect, expected):
    assert [(m.stat, m.move, m.amount, m.unit, m.when, m.benefit) for m in parse_effect(effect)] == expected


@given(st.text(alphabet="increases damage by 5%.,-+\n()hp at", max_size=80))
def test_any_text_gives_a_capsule_an_archetype(effect):
    assert capsule(effect).archetype in ("aggressive", "defensive", "technical", "utility")


def test_every_starter_effect_is_understood():
    assert [c.name for c in CATALOGUE.capsules.values() if not any(m.benefit for m in c.modifiers)] == []


def test_a_penalty_gives_no_archetype():
    assert capsule("Reduces all defense by 20%.").archetypes == ("utility",)
    assert capsules("Master Strike")[0].archetypes == ("aggressive",)


def test_a_tie_goes_to_aggressive_then_defensive():
    ki, health, damage = "+5% ki gain. ", "+500 health. ", "+5% Throw damage. "
    assert capsule(ki + health + damage).archetype == "aggressive"
    assert capsule(ki + health).archetype == "defensive"


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        ("Blast Attack Boost 3", "Fury!", "stacking"),
        ("Blast Attack Boost 3", "Indomitable Fighting Spirit", "complementary"),
        ("Dragon Spirit", "Super Transformation", "complementary"),
        ("Brolys Ring", "Super Transformation", "conflicting"),
        ("Master Strike", "King Kai Training", "conflicting"),
        ("Rising Fighting Spirit", "Latent Power Unleashed 2", "conflicting"),
        ("Master Throw", "Divine Blow", None),
    ],
)
def test_the_three_kinds_of_synergy(first, second, kind):
    found = synergy(*capsules(first, second))
    assert (found and found.kind) == kind


def test_a_weakness_with_no_healing_is_a_conflict():
    assert unsustained(capsules("Power Body", "Fury!")) == capsules("Power Body")
    assert unsustained(capsules("Power Body", "Dendes Healing Ability")) == []


def test_boosts_stack_only_on_the_same_move():
    found = {stack.move: stack for stack in stacks(capsules("Blast Attack Boost 3", "Fury!", "Divine Blow"))}
    assert (found["Blast"].multiplied, found["Blast"].added) == pytest.approx((0.236, 0.225), abs=1e-3)
    assert found["Ultimate Blast"].multiplied == pytest.approx(0.129, abs=1e-3)


@pytest.mark.parametrize(
    ("counts", "name"),
    [
        ((5, 1, 0), "Pure aggressive"),
        ((1, 4, 1), "Hybrid defensive"),
        ((2, 2, 3), "Balanced"),
        ((1, 1, 3), "Mixed, led by technical"),
    ],
)
def test_compositions(counts, name):
    kinds = capsules("Divine Blow", "Light Body", "Dragon Spirit")
    assert (
        composition([kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]) == name
    )
