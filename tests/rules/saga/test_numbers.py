import pytest

from rules.saga.audit import missing_starting_feats, oddities, unspent
from rules.saga.effects import Effect, effects_in
from rules.saga.numbers import Numbers, changes
from rules.saga.options import Pick
from tests.support.heroes import real_rules

SCORES = {"str": 14, "dex": 16, "con": 14, "int": 10, "wis": 12, "cha": 10}
SOLDIER = ["Armor Proficiency (light, medium)", "Weapon Proficiency (pistols, rifles, simple)"]


def numbers(rules, **fields):
    usual = {"classes": "Soldier 1", "abilities": SCORES, "feats": SOLDIER, "talents": []}
    return Numbers(rules.hero(**{**usual, "trained_skills": ["Initiative"], **fields}).standing)


def defences(found):
    return [each.total for each in found.defences.values()]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, [15, 15, 12]),
        ({"species": "Zabrak"}, [16, 16, 13]),
        ({"species": "Gamorrean"}, [15, 17, 12]),
        ({"species": "Ewok"}, [16, 15, 12]),
        ({"species": "Trandoshan", "feats": ["Improved Defenses", "Martial Arts I"]}, [18, 16, 13]),
        ({"species": "4th-Degree Droid", "abilities": {**SCORES, "con": None, "str": 18}}, [15, 17, 12]),
        ({"gear": ["Battle Armor"]}, [21, 17, 12]),
        ({"gear": ["Heavy Battle Armor"]}, [22, 15, 12]),
        ({"gear": ["Salvaged plates (+5 armor, +1 equipment)"]}, [19, 16, 12]),
        ({"classes": "Soldier 10", "gear": ["Combat Jumpsuit"]}, [18, 24, 21]),
        (
            {"classes": "Soldier 10", "gear": ["Combat Jumpsuit"], "talents": ["Armored Defense"]},
            [24, 24, 21],
        ),
        (
            {
                "classes": "Soldier 10",
                "gear": ["Battle Armor"],
                "talents": "Armored Defense, Improved Armored Defense, Armor Mastery",
            },
            [28, 26, 21],
        ),
    ],
)
def test_defences(either, fields, expected):
    assert defences(numbers(either, **fields)) == expected


def test_hit_points_threshold_and_force_points(either):
    found = numbers(either, species="Trandoshan", classes="Soldier 3", feats=["Improved Damage Threshold"])
    assert (found.hit_points.total, found.threshold.total, found.force_points.total) == (51, 22, 6)
    assert numbers(either, classes="Jedi 7, Jedi Knight 1", feats=["Force Boon"]).force_points.total == 13


def test_a_large_droid_has_more_hit_points_and_its_sensors_count(either):
    droid = {"species": "4th-Degree Droid", "abilities": {**SCORES, "con": None}}
    plain, large = (
        numbers(either, **droid),
        numbers(either, **droid, size="Large", gear=["improved sensor package"]),
    )
    assert large.hit_points.total - plain.hit_points.total == 10
    assert large.total("Perception") - plain.total("Perception") == 2


def test_a_self_built_lightsaber_hits_better(either):
    bought, built = (
        numbers(either, gear=[gear]).attacks[0] for gear in ("lightsaber", "lightsaber (self-built)")
    )
    assert (built.to_hit.total - bought.to_hit.total, built.damage) == (1, bought.damage)


def test_class_features_are_counted_or_named():
    found = numbers(real_rules(), classes="Soldier 7, Gunslinger 4, Elite Trooper 2", gear=["blaster pistol"])
    assert (found.attacks[0].damage, found.uncounted) == ("3d6+8", ["Damage Reduction"])


def test_skills(either):
    feats = ["Force Sensitivity", "Skill Focus (Use the Force)"]
    found = numbers(
        either,
        species="Ewok",
        classes="Jedi 4",
        feats=feats,
        talents=["Force Perception"],
        trained_skills=["UtF"],
        gear=["Combat Jumpsuit"],
    )
    totals = {name: found.skills[name].total for name in ("Use the Force", "Perception", "Stealth", "Pilot")}
    assert totals == {"Use the Force": 12, "Perception": 12, "Stealth": 8, "Pilot": 5}


def test_attacks(either):
    found = numbers(
        either,
        species="Wookiee",
        classes="Soldier 4",
        feats=[*SOLDIER, "Weapon Focus (Rifles)", "Martial Arts I"],
        talents=["Weapon Specialization (Rifles)", "Melee Smash"],
        gear=["Bowcaster", "Vibro-Ax", "Knife"],
    )
    assert [(a.to_hit.total, a.damage) for a in found.attacks] == [
        (8, "3d10+4"),
        (1, "2d10+7"),
        (6, "1d4+5"),
        (6, "1d6+5"),
    ]


def test_what_is_not_counted_is_named(either):
    found = numbers(either, feats=["Dodge", "Toughness", "Linguist", "Lucky Boots"])
    assert found.uncounted == ["Dodge", "Lucky Boots"]


def test_what_a_pick_changes(rules):
    standing = numbers(rules, classes="Jedi 2", feats=["Weapon Proficiency (Lightsabers)"]).standing
    after = standing.on(standing.sheet.gaining(Pick("feat", "Weapon Finesse")))
    assert changes(standing, after) == {"Lightsaber": ("+4 (2d8+3)", "+5 (2d8+3)")}


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("You gain a +2 insight bonus to your Will Defense.", [Effect("Will", 2, "insight")]),
        ("+1 on Stealth and Pilot checks", [Effect("Stealth", 1), Effect("Pilot", 1)]),
        ("Gain +2 hit points per level.", [Effect("Hit points", 2, per_level=True)]),
        ("+1 to ranged attack rolls.", [Effect("attack", 1, weapons="ranged")]),
        ("+5 bonus to Fortitude Defense against poison.", []),
        ("Spend a Force Point. You gain +2 to Reflex.", []),
        ("+5 bonus on Persuasion checks made to haggle.", []),
    ],
)
def test_only_flat_bonuses_are_read_from_text(text, effects):
    assert list(effects_in(text)) == effects


def owed(situation):
    return [slot.title for slot in unspent(situation.character, situation.standing)]


def test_a_primitive_species_with_its_free_feat_owes_nothing(either):
    feats = [
        "Armor Proficiency (light, medium)",
        "Weapon Proficiency (simple)",
        "Improved Damage Threshold",
        "Cleave",
        "Power Attack",
    ]
    fields = {"species": "Gamorrean", "classes": "Soldier 2", "abilities": SCORES, "talents": ["Melee Smash"]}
    hero = either.hero(**fields, feats=feats, trained_skills=["Climb", "Swim", "Jump"])
    assert (owed(hero), list(oddities(hero.standing))) == ([], [])


def test_a_class_with_no_starting_feat_to_give_leaves_no_free_feat(either):
    feats = ["Point-Blank Shot", "Weapon Proficiency (pistols, simple)", "Dodge"]
    fields = {
        "species": "Duros",
        "classes": "Scoundrel 1, Noble 1",
        "feats": feats,
        "talents": "Knack, Wealth",
    }
    skills = ["Pilot", "Stealth", "Deception", "Mechanics"]
    assert owed(either.hero(**fields, abilities=SCORES, trained_skills=skills)) == []


@pytest.mark.parametrize(
    ("species", "feats", "talents", "titles"),
    [
        ("Twi'lek", ["Force Training", "Jedi Heritage"], [], ["Force power"] * 2),
        ("Duros", ["Force Training"], ["Telekinetic Prodigy"], ["telekinetic Force power"]),
        ("Duros", ["Force Training", "Starship Tactics"], [], ["starship maneuver"] * 3),
    ],
)
def test_powers_and_maneuvers_are_owed(either, species, feats, talents, titles):
    hero = either.hero(
        species=species, feats=feats, talents=talents, force_powers="Move Object, Surge, Rebuke"
    )
    assert [title for title in owed(hero) if "power" in title or "maneuver" in title] == titles


def test_use_the_force_needs_force_sensitivity(rules):
    assert "Use the Force needs: Force Sensitivity." in oddities(rules.hero(feats=[]).standing)


def test_a_starting_feat_left_off_a_sheet_is_no_free_pick(rules):
    hero = rules.hero(feats=["Force Sensitivity", "Power Attack", "Cleave", "Dodge"])
    assert (owed(hero), len(missing_starting_feats(hero.standing))) == ([], 2)
