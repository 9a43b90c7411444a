"""Reading the starter pack: the core rules in the project's own words, and typical builds to learn from."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from knowledge.saga.glossary import Glossary
from knowledge.saga.sheets import read_sheet
from rules.saga.options import ClassLevel, HeroClass, Option, Species
from rules.saga.rulebook import Catalogue, Example, Rulebook
from rules.saga.terms import KNOWLEDGE, Kind
from rules.saga.themes import described

FOLDER = Path(__file__).with_name("starter_pack")
TABLES = ("feats.csv", "talents.csv", "force.csv")


def read_starter() -> Catalogue:
    classes = _yaml("classes.yaml")
    entries = (
        Option(kind="class", name=name, prerequisites=c.get("needs", "")) for name, c in classes.items()
    )
    catalogue = Catalogue(
        options=(*entries, *_options()),
        classes=tuple(_hero_class(name, fields) for name, fields in classes.items()),
        species=tuple(Species(name=name, **fields) for name, fields in _yaml("species.yaml").items()),
    )
    glossary = Glossary(Rulebook(catalogue))
    builds = (read_sheet(fields, glossary) for fields in _yaml("builds.yaml"))
    return catalogue.but(examples=tuple(Example(name=build.name, sheet=build.sheet) for build in builds))


def with_core_themes(catalogue: Catalogue) -> Catalogue:
    """The options that players meet most take their themes from this pack, and not from a reading of text."""
    themes = {(option.kind, option.name.lower()): option.themes for option in _options()}
    options = (o.but(themes=themes.get((o.kind, o.name.lower()), o.themes)) for o in catalogue.options)
    return catalogue.but(options=tuple(options))


def _yaml(name: str) -> Any:
    return yaml.load((FOLDER / name).read_bytes(), Loader=yaml.CSafeLoader)


def _options() -> Iterator[Option]:
    for table in TABLES:
        for row in csv.DictReader((FOLDER / table).read_text("utf-8").splitlines(), delimiter="|"):
            takes = row.pop("takes")
            fields = {
                "kind": row.get("kind", table.removesuffix("s.csv")),
                "trees": [row["tree"]] if "tree" in row else [],
                "themes": row["themes"].split(),
                "choosing": takes.removesuffix("again"),
                "repeatable": bool(takes),
            }
            yield described(Option.model_validate({**row, **fields}), row["summary"])


def _hero_class(name: str, fields: dict[str, Any]) -> HeroClass:
    prestige = "trained_skills" not in fields
    count = fields.get("levels", 10 if prestige else 20)
    schedule: dict[Kind, range] = {
        "feat": range(0 if prestige else 2, 0 if prestige else count + 1, 2),
        "talent": range(1, count + 1, fields.get("talent_every", 2)),
        "technique": range(2, count + 1 if fields.get("force") == "techniques" else 0, 2),
        "secret": range(2, count + 1 if fields.get("force") == "secrets" else 0),
    }
    levels = (
        ClassLevel(
            bab=level if fields["attack"] == "full" else level * 3 // 4,
            picks=tuple(kind for kind, at in schedule.items() if level in at),
        )
        for level in range(1, count + 1)
    )
    skills = [
        s
        for skill in fields.get("class_skills", ())
        for s in (KNOWLEDGE if skill == "Knowledge" else [skill])
    ]
    return HeroClass.model_validate(
        {**fields, "name": name, "prestige": prestige, "levels": tuple(levels), "class_skills": skills}
    )
