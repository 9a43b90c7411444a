"""Whatever rules a YAML file holds: the league's own files, or one file with every part."""

import re
from typing import Any

import yaml

from knowledge.capsules.fields import Fields
from knowledge.capsules.ruleset_file import read_ruleset, ruleset_document
from rules.capsules.catalogue import Catalogue
from rules.capsules.ruleset import TEAM_SIZE, Fighters, Format, RuleChanges, Rules, Team, Testing
from rules.errors import BadInput
from rules.wording import clipped

ABOVE_SUPER_SAIYAN = (
    "Super Saiyan 2",
    "Super Saiyan 3",
    "Super Saiyan 4",
    "Super Saiyan God",
    "Super Saiyan Rosé",
    "Legendary Super Saiyan",
    "Ultra Instinct",
)
MOST_TEAMS = 100
_FORM_LIMIT = re.compile(r"forms (above|beyond) super saiyan", re.IGNORECASE)
_BANNED_FORM = re.compile(r"^\W*(.{1,80}?) is a banned starting form", re.MULTILINE | re.IGNORECASE)
_INNER_BULLET = re.compile(r"^ +[*-] (.+?) *$", re.MULTILINE)
_FORMAT = re.compile(r"([1-9]) ?x? ?([1-5])v[1-5] ?([1-9])r", re.IGNORECASE)


def read_rules(document: Any, name: str, catalogue: Catalogue, ruleset: str = "") -> RuleChanges:
    file = Fields(document, name)
    if "title" in file and "last_updated" in file and "content" not in file and "formats" not in file:
        raise BadInput(f"{name} is a page of the league's website. Send its capsule-rules.yaml instead.")
    changes = RuleChanges(
        ruleset=read_ruleset(file, catalogue, ruleset),
        fighters=_fighters(file),
        teams=_teams(file) if "teams" in file else None,
        testing=_testing(file),
    )
    if not changes.given:
        raise BadInput(f"{name} holds no rules that I read. /league rules gives a file to start from.")
    return changes


def read_format(text: str) -> Format | None:
    found = _FORMAT.search(text)
    return Format(matches=int(found[1]), size=int(found[2]), rounds=int(found[3])) if found else None


def write_rules(rules: Rules) -> str:
    fighters = rules.fighters
    document = ruleset_document(rules.ruleset) | {
        "fighters": {
            "banned": list(fighters.banned),
            "bannedForms": list(fighters.banned_forms),
            "allowedForms": list(fighters.allowed_forms),
        },
        "testing": {
            "waiveTeamLimits": rules.testing.waives_team_limits,
            "formats": [str(form) for form in rules.testing.formats],
        },
        "teams": [
            {
                "name": t.name,
                "roster": [*t.roster],
                "eligible": [*t.eligible],
                "bannedForms": [*t.banned_forms],
            }
            for t in rules.teams
        ],
    }
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True)


def _fighters(file: Fields) -> Fighters | None:
    if "fighters" in file:
        part = Fields(file.get("fighters"), f"{file.where}: “fighters”")
        return Fighters(
            banned=part.texts("banned"),
            banned_forms=part.texts("bannedForms"),
            allowed_forms=part.texts("allowedForms"),
        )
    # The league's page of prose: names are the inner bullets under two headings.
    sections = {part.partition("\n")[0].strip().lower(): part for part in file.text("content").split("## ")}
    banned, forms = sections.get("banned characters", ""), sections.get("form restrictions", "")
    if not (banned or forms):
        return None
    return Fighters(
        banned=tuple(_INNER_BULLET.findall(banned)),
        banned_forms=ABOVE_SUPER_SAIYAN if _FORM_LIMIT.search(forms) else (),
        allowed_forms=tuple(_INNER_BULLET.findall(forms)),
    )


def _teams(file: Fields) -> tuple[Team, ...]:
    entries = [Fields(entry, f"{file.where}, team {n}") for n, entry in enumerate(file.items("teams"), 1)]
    if len(entries) > MOST_TEAMS:
        raise BadInput(f"{file.where} has more than {MOST_TEAMS} teams.")
    for entry in entries:
        if not entry.text("name") or len(entry.texts("roster")) > TEAM_SIZE:
            raise BadInput(f"{entry.where} needs a name, and a roster of at most {TEAM_SIZE}.")
    return tuple(
        Team(
            name=clipped(entry.text("name"), 80),
            roster=entry.texts("roster"),
            eligible=entry.texts("eligible", "master_list"),
            banned_forms=(*entry.texts("bannedForms"), *_BANNED_FORM.findall(entry.text("restrictions"))),
        )
        for entry in entries
    )


def _testing(file: Fields) -> Testing | None:
    if "testing" in file:
        part = Fields(file.get("testing"), f"{file.where}: “testing”")
        waived = part.flag("waiveTeamLimits", True)
    elif "formats" in file:
        part = file
        waived = bool(
            re.search(r"team [\w ]{0,30}do not apply", " ".join(file.texts("rules")), re.IGNORECASE)
        )
    else:
        return None
    labels = _FORMAT.finditer(str(part.get("formats")))
    formats = tuple(dict.fromkeys(filter(None, (read_format(label[0]) for label in labels))))
    return Testing(waives_team_limits=waived, formats=formats or Testing().formats)
