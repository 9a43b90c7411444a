"""Reading the rules from the packs of the foundryvtt-swse game system."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from knowledge.saga import corrections
from knowledge.saga.markup import book_named, labelled, page_number, paragraphs, plain
from rules.saga.books import book_of_class
from rules.saga.options import Choosing, ClassLevel, HeroClass, Option, Pick, Species
from rules.saga.rulebook import Catalogue
from rules.saga.terms import ABILITIES, KNOWLEDGE, SIZES, Kind

Record = dict[str, Any]

PACKS = "feats talents talent_trees classes species skills forcepowers forcetechniques forcesecrets".split()  # noqa: SIM905
PRESTIGE = "data/prestige-class-prerequisites.json"
BONUS_FEATS = "data/generated/class-feat-list-bindings.json"
FILES = (*(f"packs/{name}.db" for name in PACKS), PRESTIGE, BONUS_FEATS)

PICKS: dict[str, Kind] = {
    "Talent": "talent",
    "Bonus Feat": "feat",
    "Force Technique": "technique",
    "Force Secret": "secret",
}
CHOOSING: tuple[tuple[str, Choosing], ...] = (
    ("skill_training", "new skill"),
    ("skill_focus|trained_skill|skill", "skill"),
    ("melee_weapon_or_group", "melee weapon"),
    ("owned_force_power", "power"),
    (r"(?!weapon_proficiency).*weapon.*", "weapon"),
)
NAMED_CHOOSING: dict[str, Choosing] = {
    "Weapon Proficiency": "new weapon",
    "Exotic Weapon Proficiency": "exotic",
    "Force Power Mastery": "power",
}
_AGAIN = re.compile(
    r"(?<!not )(?<!'t )(select|take|choose|gain)\w* this [\w ]{4,15} (multiple times|more than once)",
    re.IGNORECASE,
)


def read_packs(source: Path) -> Catalogue:
    packs = {name: _records(source / "packs" / f"{name}.db") for name in PACKS}
    names = {record["_id"]: record["name"] for records in packs.values() for record in records}
    prestige = json.loads((source / PRESTIGE).read_bytes())
    lists = json.loads((source / BONUS_FEATS).read_bytes())["lists"]
    force: dict[str, Kind] = {
        "forcepowers": "power",
        "forcetechniques": "technique",
        "forcesecrets": "secret",
    }
    options = [
        *(_class_option(record["name"], prestige) for record in packs["classes"]),
        *_feats(packs["feats"], names),
        *_talents(packs["talents"], packs["talent_trees"], names),
        *(_option(kind, record, names) for pack, kind in force.items() for record in packs[pack]),
    ]
    classes = tuple(_hero_class(record, names, lists) for record in packs["classes"])
    return Catalogue(options=tuple(options), classes=classes, species=tuple(map(_species, packs["species"])))


def _records(path: Path) -> list[Record]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def _class_option(name: str, prestige: dict[str, Record]) -> Option:
    needs = prestige.get(name, {}).get("description", "")
    return Option(
        kind="class",
        name=name,
        book=book_of_class(name),
        prerequisites=corrections.PREREQUISITES.get(name, needs),
    )


def _option(kind: Kind, record: Record, names: dict[str, str], trees: tuple[str, ...] = ()) -> Option:
    name, system = _titled(record["name"]), record["system"]
    needs = plain(system.get("prerequisites", system.get("prerequisite")))
    needs = re.sub(
        r"\[(\w+)\]", lambda found: names.get(found[1], system.get("relatedPower") or found[0]), needs
    )
    needs = corrections.PREREQUISITES.get(name, re.sub(r"^(None\.?|Prerequisites?: ?)", "", needs))
    lines = paragraphs(system.get("benefit") or system.get("description")) + paragraphs(system.get("effect"))
    lines += [f"DC {row['dc']}: {row['effect']}" for row in system.get("dcChart") or ()]
    lines += labelled("Special", system.get("special"))
    meta = system.get("choiceMeta") or {}
    fitting = (
        choosing for pattern, choosing in CHOOSING if re.fullmatch(pattern, meta.get("choiceKind", ""))
    )
    prose = " ".join(plain(system.get(field)) for field in ("benefit", "special", "description"))
    return Option(
        kind=kind,
        name=name,
        text=re.sub(r"^Prerequisites?: ?", "", "\n".join(dict.fromkeys(lines))),
        book=book_named(system.get("sourcebook") or system.get("source")),
        page=page_number(system.get("page")),
        summary=plain(system.get("shortSummary")),
        tags=tuple(tag.lower() for tag in system.get("descriptor") or () if kind == "power"),
        prerequisites=needs,
        trees=trees,
        choosing=NAMED_CHOOSING.get(name) or next(fitting, ""),
        repeatable=bool(
            kind == "power"
            or meta.get("repeatable")
            or _AGAIN.search(prose)
            or name in corrections.REPEATABLE
        ),
        doubtful=kind == "feat" and name in corrections.DOUBTFUL_FEATS,
    )


def _feats(records: list[Record], names: dict[str, str]) -> Iterator[Option]:
    """The several entries for Weapon Proficiency become one feat with a choice."""
    for record in records:
        name = record["name"]
        if (
            name == "Weapon Proficiency"
            or Pick.labelled("feat", _feat_label(name)).name != "Weapon Proficiency"
        ):
            family = ("Martial Arts",) if record["system"].get("featType") == "martial_arts" else ()
            yield _option("feat", record, names, family)


def _feat_label(name: str) -> str:
    """As a sheet spells it."""
    return corrections.PROFICIENCIES.get(name, _titled(name))


def _titled(name: str) -> str:
    """The classes say "Armor Proficiency (Light)" where the feats say "(light)"."""
    return name.title() if name.startswith("Armor Proficiency") else name.strip()


def _talents(records: list[Record], trees: list[Record], names: dict[str, str]) -> Iterator[Option]:
    """A talent that two trees share becomes one. Different talents of one name are told apart by tree."""
    tree_of = {talent: _tree(tree["name"]) for tree in trees for talent in tree["system"]["talentIds"]}
    right = {name: tree for tree, talents in corrections.RIGHT_TREES.items() for name in talents}
    by_name: dict[str, list[Option]] = defaultdict(list)
    for record in records:
        tree = right.get(record["name"]) or tree_of.get(record["_id"])
        if tree and not record["name"].startswith(corrections.NOT_TALENTS):
            by_name[record["name"].lower()].append(_option("talent", record, names, (tree,)))
    for first, *others in by_name.values():
        same = [o for o in others if o.text == first.text or o.trees == first.trees or o.pick.choice]
        yield first.but(trees=tuple(dict.fromkeys(tree for o in (first, *same) for tree in o.trees)))
        yield from (o.but(name=f"{o.name} ({o.trees[0]})") for o in others if o not in same)


def _tree(name: str) -> str:
    return corrections.TREE_NAMES.get(name, name)


def _hero_class(record: Record, names: dict[str, str], lists: dict[str, Record]) -> HeroClass:
    name, system = record["name"], record["system"]
    skills = [names.get(skill, skill) for skill in system["class_skills"]]
    bonus = lists.get(f"{name.lower()}_feats", {}).get("featIds", ())
    trees = (_tree(names.get(tree, tree)) for tree in system["talent_trees"])
    return HeroClass(
        name=name,
        levels=tuple(map(_level, system["level_progression"])),
        prestige=not system["base_class"],
        hit_die=system["hitDie"],
        defences={defence.title(): bonus for defence, bonus in system["defenses"].items()},
        trained_skills=corrections.TRAINED_SKILLS.get(name, system["trainedSkills"]),
        class_skills=tuple(s for skill in skills for s in (KNOWLEDGE if "(all" in skill else (skill,))),
        starting_feats=tuple(feat["name"].rstrip("*") for feat in system["starting_features"]),
        bonus_feats=frozenset(_feat_label(names[feat]) for feat in bonus if feat in names),
        trees=(*trees, *corrections.MISSING_TREES.get(name, ())),
    )


def _level(level: Record) -> ClassLevel:
    named = "|".join(feature["name"] for feature in level["features"])
    features = list(filter(None, named.replace("|000 ", ",000 ").split("|")))  # cut at the comma of "2,000"
    kinds = {name: PICKS.get(name.partition(" (")[0]) for name in features}
    return ClassLevel(
        bab=level["bab"],
        picks=tuple(kind for kind in kinds.values() if kind),
        features=tuple(
            n for n, kind in kinds.items() if not kind and n not in ("Defense Bonuses", "Starting Feats")
        ),
    )


def _species(record: Record) -> Species:
    name, system = record["name"], record["system"]
    changes = {ability: system["abilityMods"].get(ability[:3].lower(), 0) for ability in ABILITIES}
    return Species(
        name=name,
        size=system["size"] if system["size"] in SIZES else "Medium",
        adjustments={ability: change for ability, change in changes.items() if change},
        speed=system["speed"] if isinstance(system["speed"], int) else 6,
        book=book_named(system.get("source")),
        traits={trait["name"]: plain(trait["description"]) for trait in system.get("canonicalTraits") or ()}
        or dict.fromkeys(system["special"], ""),
        bonus_feats=0 if name in corrections.NO_BONUS_FEAT else system["bonusFeats"],
        bonus_skills=system["bonusTrainedSkills"],
    )
