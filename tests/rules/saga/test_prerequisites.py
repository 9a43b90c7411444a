import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.saga.legality import checkable_clauses, published_rulings
from rules.saga.legality import check
from rules.saga.options import Option
from rules.saga.requirements import Answer
from rules.saga.sheet import Slot
from tests.support.heroes import KIRA, starter_rules

MET, ASK, NOT_MET = Answer


def ruling_on(text, choice="", **changes):
    rules = starter_rules()
    clause = rules.book.requirement(Option(kind="feat", name=f"Needs {text}", prerequisites=text))
    return check(clause, rules.hero(**changes).standing, choice)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("None", MET),
        ("Strength 13, Power Attack Feat.", MET),
        ("Dex 15", NOT_MET),
        ("Base Attack Bonus +2", MET),
        ("Base Attack Bonus +3", NOT_MET),
        ("Block or Deflect", MET),
        ("Dodge, Cleave, or Block", MET),
        ("Dodge, Cleave, or Deflect", NOT_MET),
        ("Trained in Pilot or Acrobatics", MET),
        ("Trained in Pilot and Acrobatics", NOT_MET),
        ("Weapon Focus (Lightsabers)", MET),
        ("Weapon Focus (Pistols)", NOT_MET),
        ("Small size or larger", MET),
        ("Wookiee", NOT_MET),
        ("Rage Species Trait", NOT_MET),
        ("Cannot be a Droid", MET),
        ("2+ Tool Appendages", NOT_MET),
        ("9th Character Level", NOT_MET),
        ("Martial Arts I-III", NOT_MET),
        ("At least 1 Force Secret", NOT_MET),
        ("Have a Destiny", ASK),
        ("Have a Destiny, Dex 15", NOT_MET),
        ("Dark Side Score 1+", ASK),
    ],
)
def test_the_three_verdicts(text, answer):
    assert ruling_on(text).answer == answer


def test_every_missing_clause_is_named():
    assert ruling_on("Dex 15, Dodge, Power Attack").missing == ("Dexterity 15 (has 13)", "Dodge")


def test_a_chosen_weapon_must_be_the_same_one():
    assert ruling_on("Weapon Focus (Chosen Weapon)", "Lightsabers").allowed
    assert ruling_on("Weapon Focus (Chosen Weapon)", "Pistols").missing == ("Weapon Focus (Pistols)",)


@given(st.lists(st.sampled_from([*"(),;+1 ", " or ", " and ", "Dex 13", "Dodge", "Trained in ", "a talent"])))
def test_any_text_gets_a_verdict_with_its_grounds(pieces):
    ruling = ruling_on("".join(pieces))
    assert all(ruling.missing + ruling.questions)


def test_a_fortune_talent_counts_toward_crime_lord(either):
    crook = {"classes": {"Scoundrel": 7}, "trained_skills": ["Deception", "Persuasion"]}
    assert either.ruling("Crime Lord", either.hero(**crook, talents=["Knack"])).answer == MET
    assert not either.ruling("Crime Lord", either.hero(**crook, talents=[])).allowed
    young = either.hero(**{**crook, "classes": {"Scoundrel": 6}}, talents=["Knack"])
    assert not either.ruling("Crime Lord", young).allowed


def test_a_story_condition_is_the_gms_to_settle(either):
    hero = either.hero(classes={"Noble": 7}, trained_skills=["Knowledge (Tactics)"], talents=["Born Leader"])
    assert either.ruling("Officer", hero).answer == ASK


def test_a_talent_slot_draws_on_its_own_class_and_the_force(either):
    hero, slot = (
        either.hero(classes={"Jedi": 2, "Soldier": 1}),
        Slot(kind="talent", level=3, source="Soldier"),
    )
    allowed = [either.ruling(name, hero, slot).allowed for name in ("Deflect", "Melee Smash", "Equilibrium")]
    assert allowed == [False, True, True]
    assert either.ruling("Deflect", hero).allowed


def test_a_droid_has_no_force_and_no_constitution(either):
    droid = either.hero(
        species="Droid", classes="Scout 1", feats=[], abilities={**KIRA["abilities"], "con": None}
    )
    assert not any(
        either.ruling(name, droid).allowed for name in ("Jedi", "Force Sensitivity", "Constitution")
    )


def test_only_a_repeatable_option_is_taken_twice(either):
    hero = either.hero(feats=[*KIRA["feats"], "Force Training"])
    again = ("Force Training", "Weapon Focus (Simple Weapons)", "Weapon Focus (Lightsabers)", "Block")
    assert [either.ruling(name, hero).allowed for name in again] == [True, True, False, False]


def test_the_real_rules_are_checkable_and_pass_the_published_picks(real):
    clauses = checkable_clauses(real.book)
    rulings = [ruling.allowed for _, ruling in published_rulings(real.catalogue, real.book)]
    assert sum(clauses) / len(clauses) >= 0.95
    assert sum(rulings) / len(rulings) >= 0.97


def test_a_waiver_puts_no_feat_on_a_class_list(rules):
    hero = rules.hero(classes="Jedi 2, Scout 1")
    hero = hero.of(hero.character.but(waived=(rules.pick("Deadeye"),)))
    assert rules.ruling("Deadeye", hero).allowed
    assert not rules.ruling(
        "Deadeye", hero, Slot(kind="feat", level=3, source="Scout", pool="starting")
    ).allowed
