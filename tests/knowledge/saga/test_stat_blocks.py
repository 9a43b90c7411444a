from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.saga.careers import career, follower, recruit
from knowledge.files import File
from knowledge.saga.entries import Entries
from knowledge.saga.importing import import_sheet, is_character, parted
from knowledge.saga.stat_blocks.writing import stat_block
from rules.errors import PlayerError, Refusal
from rules.saga.numbers import Numbers
from rules.saga.options import Pick
from rules.saga.standing import Standing
from tests.support.heroes import real_rules, starter_rules

TIDY = """\
Sola Venn CL 3
Medium Twi'lek Scoundrel 2/Soldier 1
Force 6; Dark Side 1
Init +9; Senses Perception +6
Languages Basic, Ryl
Defenses Ref 18 (flat-footed 15), Fort 18, Will 14
hp 34; Threshold 18
Speed 6 squares
Ranged heavy blaster pistol +5 (3d8+1)
Base Atk +2; Grp +5
Atk Options Point-Blank Shot, Sneak Attack +1d6
Abilities Str 10, Dex 16, Con 12, Int 12, Wis 10, Cha 15
Talents Sneak Attack, Indomitable
Feats Point-Blank Shot, Precise Shot, Skill Focus (Deception), Skill Training (Pilot), Weapon Proficiency (pistols, rifles, simple weapons)
Skills Deception +13, Initiative +9, Knowledge (Tactics) +7, Knowledge (Technology) +7, Perception +6, Pilot +9
Possessions heavy blaster pistol, comlink
"""  # noqa: E501
FORUM = """\
Here is my smuggler for the new game.
Spoiler
[b]Sola Venn[/b] (CL 3)
[i]Medium Female Twi’lek Scoundrel 2 / Soldier 1, age 24[/i]
[b]Destiny[/b] 1; [b]FP[/b] 6; [b]Dark Side[/b] 1
[b]Init[/b] +9; [b]Senses[/b] low-light vision, Perception +6
--------------------------------
[b]Defenses:[/b] Ref 18, Fort 18, Will 14; [b]hp[/b] 34; [b]DT[/b] 18
--------------------------------
[b]Ranged[/b] heavy blaster pistol +5 (3d8+1) or
[b]Ranged[/b] heavy blaster pistol +6 (3d8+2) with Point Blank Shot
[b]Base Attack[/b] +2; [b]Grp[/b] +5
--------------------------------
[b]Abilities[/b] Str 10, Dex 16, Con 12, Int 12, Wis 10, Cha 15 (28 point buy: Str 10, Dex 16, Con 12, Int 12, Wis 12, Cha 13)
[b]Talents:[/b] Sneak Attack (+1d6), Indomitable [Core]
[b]Feats:[/b] Point Blank Shot, Precise
Shot, Skill Focus [Deception], Skill Training (Pilot) [CRB], Weapon Prof (pistol,
rifle, simple)
[b]Skills:[/b] Deception (+13),
Initiative (+9), Knowledge (Tactics, Technology) +7, Perception (+6), Pilot (+9)
[b]Possessions[/b] mastercraft heavy blaster pistol, comlink

Background: Sola grew up on Ryloth, and left as soon as she could.
"""  # noqa: E501
COLUMNS = """\
**Name:** Sola Venn
**Species:** Twi'lek
**Class:** Scoundrel 2, Soldier 1
HP: 34 | Reflex: 18 | Fortitude: 18 | Will: 14 | Dark Side Score: 1
STR  DEX  CON  INT  WIS  CHA
10 (+0)  16 (+3)  12 (+1)  12 (+1)  10 (+0)  15 (+2)

**Feats**
- Weapon Proficiency: pistols, rifles, simple
- Point-Blank Shot: +1 to attack and damage, within point blank range
- Presice Shot (bonus)
- Skill Focus: Deception
- Skill Training - Pilot

**Talents**
* Sneak Attack
* Indomitable (1/day)

**Trained Skills**
Deception 13
Init +9
Knowledge: Tactics +7
Know (tech) +7
Perception +6
Pilot +9

**Equipment**
Heavy Blaster
"""
RUN_ON = (
    "Sola Venn, Twi'lek Scoundrel 2/Soldier 1\n"
    "STR: 10 DEX: 16 CON: 12 INT: 12 WIS: 10 CHA: 15; hp 34; DSP 1; Talents: Sneak Attack, Indomitable "
    "Feats: WP (pistols/rifles/simple), PBS, Precise Shot, SF (Deception), Skill Training (Pilot) "
    "Skills: Deception +13 Initiative +9 Knowledge (tactics) +7 Knowledge (technology) +7 Perception +6 "
    "Pilot +9 Climb +1 Swim +1 Stealth +4 Equipment: heavy blaster pistol"
)
PROGRESSIONS = [
    """
Progression
Level 1: Scoundrel 1 - Feat: Skill Focus (Deception); Talent: Sneak Attack
Level 2: Soldier 1 - Weapon Proficiency (rifles), Indomitable
Level 3: Scoundrel 2 - Precise Shot, Skill Training (Pilot)
Level 4: Scoundrel 3 - Knack, +1 Dex, +1 Cha
""",
    """
Scoundrel 1: Skill Focus (Deception), Sneak Attack
Soldier 1: WP (rifles), Indomitable
Scoundrel 2: Precise Shot, Skill Training (Pilot)
Scoundrel 3: Knack, Dex +1, Cha +1
""",
    """
1st level - Scoundrel
Feats: Skill Focus (Deception)
Talent: Sneak Attack

2nd level - Soldier
Starting feat: Weapon Proficiency (rifles)
Talent: Indomitable

3rd level - Scoundrel
Bonus feat: Precise Shot
Feat: Skill Training (Pilot)

4th level - Scoundrel
Talent: Knack
Abilities: +1 Dex and Cha
""",
]


def read(text, rules=None):
    assert is_character(text)
    return import_sheet(File(name="post.txt", data=text.encode()), (rules or starter_rules()).glossary)


def labels(found, kind):
    return sorted(pick.label for pick in found.sheet.of(kind))


RETYPED = {
    "on a wiki": [("Feats ", "'''[[Feats]]:''' "), ("Precise Shot", "[[Precise Shot (feat)|Precise Shot]]")],
    "a gap after each line": [
        ("Skill Training (Pilot), Weapon ", "Skill Training (Pilot), Weapon\n"),
        ("\n", "\n\n"),
    ],
    "on one line": [("CL 3\nMedium", "CL 3,"), ("\n", "; ")],
    "the classes wrapped": [("/Soldier 1", "/Soldier\n1")],
    "the classes shortened": [("Scoundrel 2/Soldier 1", "Scd 2/Sol 1")],
    "the species apart": [("Twi'lek ", "Twi'lek\n")],
    "the species last": [("Twi'lek Scoundrel 2/Soldier 1", "Scoundrel 2/Soldier 1 (Twi'lek)")],
    "a table of scores": [
        (
            "Abilities Str 10, Dex 16, Con 12, Int 12, Wis 10, Cha 15",
            "| STR | DEX | CON | INT | WIS | CHA |\n|:-:|-|-|-|-|-|\n| 10 | 16 | 12 | 12 | 10 | 15 |",
        )
    ],
    "bought scores first": [("Abilities", "Point buy: Str 10 Dex 16 Con 12 Int 12 Wis 12 Cha 13\nNow:")],
    "misspelt scores": [("Int 12", "Inteligence 12"), ("Cha 15", "Chr 15"), ("Str 10", "Str-10")],
    "feats under headings": [("Feats ", "Feats\nClass: "), (" Skill Focus", "\nBonus: Skill Focus")],
    "feats by level": [
        ("Precise Shot, Skill Focus (Deception), ", ""),
        ("Skills", "1st: SF (Deception)\n2nd: Precise Shot\nSkills"),
    ],
    "bare proficiencies": [
        ("Weapon Proficiency (pistols, rifles, simple weapons)", "pistol, rifles & simple weapons")
    ],
    "either number": [("Feats", "Feat(s):"), ("Talents", "Talent(s):")],
    "bullets and pages": [(", Precise Shot,", " • Precise Shot p. 87 •")],
}


@pytest.mark.parametrize("way", RETYPED)
def test_a_block_reads_the_same_however_it_is_typed(way):
    text, tidy = TIDY, read(TIDY).sheet
    for old, new in RETYPED[way]:
        assert old in text
        text = text.replace(old, new)
    sheet = read(text).sheet
    assert sheet.but(picks=tuple(sorted(sheet.picks))) == tidy.but(picks=tuple(sorted(tidy.picks)))


@pytest.mark.parametrize(
    ("line", "disputed"),
    [
        ("+5 (3d8+1)", []),
        ("+6 (3d8+1)", ["Heavy Blaster Pistol attack"]),
        ("+5 (3d8+4)", ["Heavy Blaster Pistol damage"]),
        ("+3 (4d8+1) with Rapid Shot", []),
    ],
)
def test_a_plain_attack_line_is_held_against_our_sums(line, disputed):
    found = read(TIDY.replace("+5 (3d8+1)", line))
    pistol = Numbers(Standing(found.sheet, starter_rules().glossary.book)).attacks[0]
    assert [each.name for each in pistol.disputed(found.stated)] == disputed


@pytest.mark.parametrize(
    ("entry", "names"),
    [
        ("Force Training 2", ["Force Training"] * 2),
        ("Force Training III", ["Force Training"] * 3),
        ("DWM II", ["Dual Weapon Mastery II"]),
    ],
)
def test_a_number_after_a_feat_is_its_count_or_its_rank(entry, names):
    assert [pick.name for pick in Entries(starter_rules().glossary).known("feat", entry)] == names


def test_a_tidy_block_is_read_whole():
    found = read(TIDY)
    sheet = found.sheet
    assert (found.name, sheet.species, sheet.classes) == (
        "Sola Venn",
        "Twi'lek",
        {"Scoundrel": 2, "Soldier": 1},
    )
    assert (list(sheet.scores.values()), sheet.hit_points, sheet.dark_side) == (
        [10, 16, 12, 12, 10, 15],
        34,
        1,
    )
    assert [len(sheet.of(kind)) for kind in ("feat", "talent", "skill")] == [7, 2, 6]
    assert (sheet.gear, found.problems) == (("Heavy Blaster Pistol", "comlink"), [])
    assert (found.stated["Reflex"], found.stated["Deception"], found.stated["Base attack"]) == (18, 13, 2)


@pytest.mark.parametrize("rules", [starter_rules, real_rules])
@pytest.mark.parametrize(
    "text", [FORUM, COLUMNS, RUN_ON, TIDY.upper(), TIDY.replace("\n", "\r\n\r\n")], ids=len
)
def test_every_layout_gives_the_same_character(rules, text):
    found, tidy = read(text, rules()), read(TIDY, rules())
    assert Counter(found.sheet.picks) == Counter(tidy.sheet.picks)
    assert found.sheet.but(picks=(), gear=found.sheet.gear[:1]) == tidy.sheet.but(
        picks=(), gear=tidy.sheet.gear[:1]
    )
    assert found.name.title() == "Sola Venn"


def test_what_was_not_read_is_named():
    problems = " ".join(read(FORUM.replace("Indomitable", "Indomitable, Gutter Luck")).problems)
    assert ["Gutter Luck" in problems, "Background" in problems, "Spoiler" in problems] == [True, True, False]


@pytest.mark.parametrize(
    ("line", "species", "classes"),
    [
        ("Medium Female Near-Human (Wookiee) Noble 2/Scout 1", "Wookiee", {"Noble": 2, "Scout": 1}),
        ("Medium Jedi 7/Jedi Knight 2", "", {"Jedi": 7, "Jedi Knight": 2}),
        (
            "Middle-aged (52 years old) male human soldier 3/\nscoundrel 1",
            "Human",
            {"Soldier": 3, "Scoundrel": 1},
        ),
        (
            "Small Droid (2nd-Degree) nonheroic 2/Scoundrel 1",
            "2nd-Degree Droid",
            {"Nonheroic": 2, "Scoundrel": 1},
        ),
        ("Level 3 Kel Dor Jedi", "Kel Dor", {"Jedi": 3}),
        ("The Level 8 Jedi Knight\nHuman Jedi 7/Jedi Knight 1", "Human", {"Jedi": 7, "Jedi Knight": 1}),
        ("Medium Duros scoundrel", "Duros", {"Scoundrel": 3}),
        ("Zabrak Soldier (3)", "Zabrak", {"Soldier": 3}),
        ("Medium Blorgon Scoundral 2/Void Monk 1", "Blorgon", {"Scoundrel": 2, "Void Monk": 1}),
    ],
)
def test_the_class_line(line, species, classes):
    sheet = read(TIDY.replace("Medium Twi'lek Scoundrel 2/Soldier 1", line)).sheet
    assert (sheet.species, sheet.classes) == (species, classes)


@pytest.mark.parametrize(
    ("line", "kind", "picks"),
    [
        (
            "Feats Martial Arts I, II, Force Training x2",
            "feat",
            ["Force Training"] * 2 + ["Martial Arts I", "Martial Arts II"],
        ),
        (
            "Feats Weapon Focus (rifles, Dodge and Mobility",
            "feat",
            ["Dodge", "Mobility", "Weapon Focus (Rifles)"],
        ),
        ("Feats Weapon Focus (rifles) Dodge", "feat", ["Dodge", "Weapon Focus (Rifles)"]),
        (
            "Feats Martial Arts\nI, Weapon Focus (heavy\nweapons)",
            "feat",
            ["Martial Arts I", "Weapon Focus (Heavy Weapons)"],
        ),
        ("Feats Dodge\nClass Skills: Climb, Swim", "skill", []),
        ("Feats Dual Weapon Mastery I & II", "feat", ["Dual Weapon Mastery I", "Dual Weapon Mastery II"]),
        (
            "Feats Skill Training [Pilot, Stealth]",
            "feat",
            ["Skill Training (Pilot)", "Skill Training (Stealth)"],
        ),
        (
            "Feats Light Armor Proficiency, Imp. Defenses",
            "feat",
            ["Armor Proficiency (Light)", "Improved Defenses"],
        ),
        (
            "Feats Armor Prof. (light and medium)",
            "feat",
            ["Armor Proficiency (Light)", "Armor Proficiency (Medium)"],
        ),
        ("Feats Skill Focus (Knowledge [Tactics])*", "feat", ["Skill Focus (Knowledge (Tactics))"]),
        (
            "Feats Toughness,\nForce Sensitivity, Melee Defense",
            "feat",
            ["Force Sensitivity", "Melee Defense", "Toughness"],
        ),
        ("Feats Dodge\nTalents DR 10, Block (KOTOR)", "talent", ["Block", "Damage Reduction 10"]),
        (
            "Feats Dodge\nForce Powers Known (UtF +6): surge (2), move object",
            "power",
            ["Move Object", "Surge", "Surge"],
        ),
    ],
)
def test_lists_as_players_shorten_them(line, kind, picks):
    found = read(f"Human Jedi 9\nStr 10, Dex 16, Con 12, Int 12, Wis 10, Cha 15\n{line}")
    assert (labels(found, kind), found.problems) == (picks, [])


def test_notes_after_a_block_add_nothing_to_it():
    found = read(f"{TIDY}\nTalents are the weak point, Knack aside.\nFeats: Dodge, Mobility")
    assert (found.sheet, len(found.problems)) == (read(TIDY).sheet, 1)


def test_scores_may_stand_before_their_names():
    text = TIDY.replace(
        "Str 10, Dex 16, Con 12, Int 12, Wis 10, Cha 15", "10 Str 16 Dex 12 Con 12 Int 10 Wis 15 Cha"
    )
    assert read(text).sheet == read(TIDY).sheet


def test_a_droid_has_no_constitution_and_its_own_size():
    sheet = read(TIDY.replace("Medium Twi'lek", "Small 2nd-degree droid").replace("Con 12", "Con —")).sheet
    assert ("Constitution" in sheet.scores, sheet.size) == (False, "Small")


@pytest.mark.parametrize("progression", PROGRESSIONS, ids=len)
def test_a_progression_gives_the_order_of_levels_and_a_plan(progression):
    found = read(TIDY + progression)
    assert (found.sheet.levels, found.problems) == (("Scoundrel", "Soldier", "Scoundrel"), [])
    assert Counter(found.sheet.picks) == Counter(read(TIDY).sheet.picks)
    assert {step.level for step in found.progression if step.pick.name == "Precise Shot"} == {3}
    assert {step.pick.name for step in found.plan} == {"Scoundrel", "Knack", "Dexterity", "Charisma"}


def test_of_two_blocks_the_first_is_read_and_that_is_said():
    found = read(TIDY + "\n" + TIDY.replace("Scoundrel 2", "Scoundrel 8").replace("Precise Shot", "Dodge"))
    assert (found.sheet.level, Pick("feat", "Dodge") in found.sheet.picks) == (3, False)
    assert "more than one" in found.problems[-1]


def test_a_question_beside_a_block_is_parted_from_it():
    assert parted(f"{TIDY}what should I take next?") == (TIDY.strip(), "what should I take next?")


@pytest.mark.parametrize(
    "text", ["my jedi has Str 14 and wants feats", "4 Shock\n20 Mountain", "Str 10, Dex 12"]
)
def test_talk_is_no_stat_block(text):
    assert not is_character(text)


@pytest.mark.parametrize("hero_class", ["Jedi", "Scout"])
def test_an_exported_block_reads_back_with_the_same_sums(hero_class):
    rules = starter_rules()
    end = list(career(recruit(hero_class, rules.book, rules.examples), follower, 6))[-1].after
    standing = end.standing.on(
        end.standing.sheet.but(gear=("Battle Armor (+9 Reflex, +2 Fortitude, +2 max Dex)",))
    )
    found = read(stat_block("Ana", standing, end.character.progression))
    assert found.sheet.but(picks=(), hit_points=None) == standing.sheet.but(picks=())
    assert (Counter(found.sheet.picks), found.problems) == (Counter(standing.sheet.picks), [])
    assert Counter((s.level, s.pick) for s in found.progression) == Counter(
        (s.level, s.pick) for s in end.character.progression
    )


@given(
    st.lists(
        st.sampled_from((FORUM + COLUMNS + PROGRESSIONS[2]).split("\n")) | st.text(max_size=12), max_size=8
    ),
    st.integers(0, len(TIDY)),
)
def test_any_jumble_is_read_or_refused_in_words(lines, cut):
    text = TIDY[:cut] + "\n".join(lines) + TIDY[cut:]
    with suppress(PlayerError):
        assert import_sheet(
            File(name="post.txt", data=text.encode(errors="ignore")), starter_rules().glossary
        ).sheet.levels


@pytest.mark.parametrize("more", ["x" * 50_000, "Dodge, " * 2000], ids=len)
def test_a_post_past_the_limits_is_refused(more):
    with pytest.raises(Refusal, match="too long"):
        read(TIDY + more)


SIX = "Str 10 Dex 16 Con 12 Int 12 Wis 10 Cha 14"


@pytest.mark.parametrize(
    "text",
    [
        f"Race ..... Human\nClasses ..... Scout 2\n{SIX}\n"
        "--- FEATS ---\nDodge\nToughness\n--- TALENTS ---\nEvasion",
        f"CLASS: Scout     LEVEL: 2     SPECIES: Human\n{SIX}\n"
        "FEATS     TALENTS\nDodge     Evasion\nToughness",
        f"Species\nHuman\n\nClasses\nScout 2\n\n{SIX}\nFeats: Dodge, Toughness\nTalents: Evasion",
        f"Human Scout 2\n{SIX}\nFeats:\n1) Dodge\n2) Toughness\nTalents:\n1) Evasion\n"
        "Planned feats: Mobility",
        "Human Scout2\nS 10 D 16 C 12 I 12 W 10 Ch 14\nFeats: Dodge, Toughness\nTalents: Evasion",
    ],
)
def test_forms_columns_and_counted_lists_give_the_same_sheet(text):
    assert is_character(text)
    sheet = import_sheet(File(name="post.txt", data=text.encode()), starter_rules().glossary).sheet
    assert (sheet.species, sheet.classes, sheet.scores["Dexterity"]) == ("Human", {"Scout": 2}, 16)
    assert {pick.name for pick in sheet.picks} == {"Dodge", "Toughness", "Evasion"}
