from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from benchmarks.saga.careers import career, follower, recruit
from benchmarks.saga.goals import arrival
from graph.saga.handlers.creation import STANDARD_SCORES
from rules.saga.levels import apply
from rules.saga.mentor import survey
from rules.saga.mentor.advice import advise
from rules.saga.mentor.confidence import score
from rules.saga.mentor.progress import decided, levelled, settled
from rules.saga.options import Pick
from rules.saga.sheet import Slot
from tests.support.heroes import starter_rules

FEAT, TALENT = Slot(kind="feat", level=6), Slot(kind="talent", level=6)
JEDI = ["Force Sensitivity", "Weapon Proficiency (lightsabers, simple)"]
CASTER = {"classes": "Jedi 6", "abilities": [8, 12, 12, 10, 18, 16], "feats": [*JEDI, "Force Training"]}
GUNNER = {
    "classes": "Soldier 6",
    "abilities": [14, 17, 12, 10, 10, 8],
    "trained_skills": ["Initiative", "Perception", "Mechanics"],
    "feats": [
        "Weapon Proficiency (pistols, rifles, heavy)",
        "Point-Blank Shot",
        "Precise Shot",
        "Rapid Shot",
    ],
    "talents": [],
}


def test_a_caster_is_led_to_a_second_force_training(either):
    hero = either.hero(**{**CASTER, "feats": [*CASTER["feats"], "Skill Focus (Use the Force)"]})
    first = advise(FEAT, hero)[0]
    assert (first.pick.name, "5 more Force powers" in first.reason) == ("Force Training", True)


def test_a_duelist_is_led_to_skill_focus(either):
    first = advise(FEAT, either.hero(classes="Jedi 6", talents=["Block", "Deflect"]))[0]
    assert (first.pick.label, "Block and Deflect" in first.reason) == ("Skill Focus (Use the Force)", True)


@pytest.mark.parametrize(
    ("fields", "slot", "name", "why"),
    [
        (CASTER, FEAT, "Rapid Strike", "Strength 8"),
        (CASTER, FEAT, "Powerful Charge", "Strength 8"),
        (CASTER, TALENT, "Power of the Dark Side", "dark side"),
        (GUNNER, FEAT, "Deadeye", "stack with your Rapid Shot"),
        (GUNNER, FEAT, "Burst Fire", "stack with your Rapid Shot"),
        ({"classes": "Jedi 6"}, FEAT, "Weapon Finesse", "no better"),
    ],
)
def test_a_trap_is_folded_and_warned_of(either, fields, slot, name, why):
    [found] = [each for each in advise(slot, either.hero(**fields)) if each.pick.name == name]
    assert (found.label, why in found.warning, found.reason) == ("Possible", True, "")


@pytest.mark.parametrize(
    ("name", "lacking"),
    [("Trigger Work", "Rapid Shot"), ("Multiattack Proficiency", "Double Attack (pistols)")],
)
def test_a_talent_is_a_trap_without_the_feat_that_it_improves(real, name, lacking):
    def is_trap(feats):
        hero = real.hero(**{**GUNNER, "classes": "Scoundrel 7, Gunslinger 1", "feats": feats})
        return next(each for each in advise(TALENT.but(level=8), hero) if each.pick.name == name).is_trap

    feats = ["Weapon Proficiency (pistols)"]
    assert (is_trap(feats), is_trap([*feats, lacking])) == (True, False)


def test_a_reason_names_the_last_link_of_a_chain(either):
    hero = either.hero(classes="Jedi 6", feats=[*JEDI, "Martial Arts I", "Martial Arts II"])
    [found] = [each for each in advise(FEAT, hero) if each.pick.name == "Martial Arts III"]
    assert found.signs.builds_on == "Martial Arts II"


def test_a_melee_soldier_is_led_to_a_prestige_class(real):
    start = recruit("Soldier", real.book, real.examples, species="Wookiee", scores="20 11 16 10 8 4")
    assert "Elite Trooper" in list(career(start, follower, 10))[-1].after.character.sheet.levels


def test_a_path_stays_in_the_prestige_class_that_is_under_way(real):
    hero = real.hero(classes="Jedi 7, Jedi Knight 2", force_techniques=["Force Point Recovery"])
    assert {pick.name for _, pick in hero.path_to(Pick("class", "Jedi Master")).steps} == {
        "Jedi Knight",
        "Jedi Master",
    }


def test_a_droid_is_not_led_to_biotech(real):
    skills = ["Mechanics", "Treat Injury", "Knowledge (Life Sciences)"]
    droid = real.hero(**{**GUNNER, "species": "1st-Degree Droid", "trained_skills": skills})
    [found] = [each for each in advise(FEAT, droid) if each.pick.name == "Biotech Specialist"]
    assert found.is_trap


def test_a_pairing_is_claimed_only_where_the_rules_make_one(real):
    hero = real.hero(classes="Jedi 6", feats=[*JEDI, "Force Training"], force_powers=["Mind Trick"])
    assert not [
        each.pick
        for each in advise(FEAT, hero)
        if "Mind Trick" in each.reason and "checks of" not in each.reason
    ]


def test_following_the_mentor_starts_no_pivot_and_may_add_a_class(real):
    moves = list(career(recruit("Scout", real.book, real.examples), follower, 6))
    assert {move.after.character.mentor.pivot.state for move in moves} == {"stable"}
    assert list(moves[-1].after.character.sheet.classes) == ["Scout", "Soldier"]


def test_a_pilot_has_an_archetype_of_its_own(either):
    feats = ["Point-Blank Shot", "Vehicular Combat", "Skill Focus (Pilot)"]
    fields = {
        "classes": "Scoundrel 3",
        "abilities": [8, 17, 10, 16, 12, 12],
        "talents": "Spacehound, Hyperdriven",
    }
    hero = either.hero(**fields, feats=feats, trained_skills=["Pilot", "Mechanics", "Use Computer"])
    assert settled(hero, imported=True).mentor.anchor.archetype == "pilot"


@pytest.mark.parametrize(
    ("answer", "slot", "name"),
    [
        ("Yes, I take charge", TALENT, "Born Leader"),
        ("With whatever trick works", TALENT, "Dastardly Strike"),
        ("Head on, whatever the risk", TALENT, "Gambler"),
        ("By the book, with a plan", FEAT, "Coordinated Attack"),
    ],
)
def test_each_leaning_of_the_survey_moves_the_ranking(rules, answer, slot, name):
    hero = rules.hero(**{**GUNNER, "classes": "Noble 3, Scoundrel 3"})
    asked = survey.queries(hero.standing)
    biases = survey.biases_from(asked, [answer] * len(asked))
    leaning = hero.of(
        hero.character.remembering(biases={k: v for k, v in biases.items() if k in survey.LEANINGS})
    )
    rankings = (advise(slot, one) for one in (hero, leaning))
    before, after = (
        next(score(each.inputs) for each in found if each.pick.name == name) for found in rankings
    )
    assert after > before + 0.05


@pytest.mark.parametrize("hero_class", STANDARD_SCORES)
@settings(max_examples=1, phases=[Phase.generate])
@given(data=st.data())
def test_the_first_suggestion_reaches_the_goal_at_the_level_promised(hero_class, data):
    rules = starter_rules()
    goal = data.draw(st.sampled_from([name for name, each in rules.book.classes.items() if each.prestige]))
    promised, reached = arrival(
        recruit(hero_class, rules.book, rules.examples, data.draw(st.integers(0, 1))), goal
    )
    assert reached == promised is not None


def test_the_post_stars_the_class_that_the_path_names(either):
    hero = either.hero(classes="Jedi 4")
    hero = hero.of(levelled(hero.character.remembering(goal=Pick("class", "Crime Lord")), 5))
    [slot] = hero.character.owed
    named = next(pick for at, pick in hero.path.steps if at.kind == "class")
    assert advise(slot, hero)[0].pick == named


def test_a_path_goes_round_what_was_rejected_and_what_is_banned(either):
    hero, goal = either.hero(classes="Jedi 4"), Pick("class", "Gunslinger")
    assert "Soldier" in [pick.name for _, pick in hero.path_to(goal).steps]
    refusing = hero.of(decided(Pick("class", "Soldier"), "rejected", hero))
    assert "Soldier" not in [pick.name for _, pick in refusing.path_to(goal).steps]
    assert (
        replace(hero, campaign=hero.campaign.but(banned=(Pick("feat", "Quick Draw"),))).path_to(goal) is None
    )


def test_a_path_adds_no_jedi_level_to_one_who_has_no_use_for_it(either):
    path = either.hero(**{**GUNNER, "classes": "Noble 2", "feats": []}).path_to(
        Pick("class", "Elite Trooper")
    )
    assert "Jedi" not in [pick.name for _, pick in path.steps]


def test_a_prodigys_extra_power_comes_with_the_first_move_object_of_each_training(either):
    hero = either.hero(**CASTER, talents=["Telekinetic Savant", "Telekinetic Prodigy"])
    standing, earned = hero.standing, []
    training, mover = Pick("feat", "Force Training"), Pick("power", "Move Object")
    for pick in (training, Pick("power", "Surge"), mover, mover, training, mover):
        standing, slots = apply(pick, standing, 6)
        earned.append(sum(slot.pool == "telekinetic" for slot in slots))
    assert earned == [0, 0, 1, 0, 0, 1]
