"""The match builder's YAML: one character, a team, a match or several matches."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from knowledge.capsules.fields import Fields, key_of
from knowledge.capsules.lexicon import Kind, Lexicon
from knowledge.files import File
from knowledge.names import Ambiguous, Found
from knowledge.structured import read_yaml
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.lineup import Side
from rules.errors import BadInput, PlayerError
from rules.wording import clipped, listed

SHAPES = ("matches", "team1", "members", "character")
MOST_MATCHES = 20
MOST_LISTED = 30  # fighters on a side, or capsules on a fighter
_COST = re.compile(r"\s*\((\d{1,3})\)$")


@dataclass(frozen=True)
class Match:
    sides: tuple[Side, ...]
    """One, for a file that holds only a team or a character."""
    name: str = ""
    misread: tuple[bool, ...] = ()
    """For each side: whether its file names something that the match builder would drop."""


def is_lineup(document: Any) -> bool:
    return isinstance(document, dict) and any(key_of(key) in SHAPES for key in document)


def read_lineups(
    files: Sequence[File], catalogue: Catalogue, lexicon: Lexicon
) -> tuple[list[Match], list[str]]:
    """The matches, and what couldn't be read or would be misread by the match builder."""
    reader, matches = _Reader(catalogue, lexicon), []
    for file in files:
        try:
            matches += reader.read(read_yaml(file.text(), file.name), file.name)
        except PlayerError as error:
            reader.problems.append(str(error))
    if not matches:
        raise BadInput(" ".join(reader.problems))
    return matches, list(dict.fromkeys(reader.problems))


class _Reader:
    def __init__(self, catalogue: Catalogue, lexicon: Lexicon) -> None:
        self._catalogue, self._lexicon = catalogue, lexicon
        self.problems: list[str] = []
        self._misread: list[bool] = []

    def read(self, document: Any, name: str) -> list[Match]:
        file = Fields(document, name)
        entries = [Fields(entry, f"{name}, match {n}") for n, entry in enumerate(file.items("matches"), 1)]
        if len(entries) > MOST_MATCHES:
            raise BadInput(f"{name} has more than {MOST_MATCHES} matches. Send it in parts.")
        return [self._match(entry) for entry in entries or [file]]

    def _match(self, entry: Fields) -> Match:
        self._misread = []
        sides = self._sides(entry)
        return Match(sides, clipped(entry.text("matchName"), 80), tuple(self._misread))

    def _sides(self, match: Fields) -> tuple[Side, ...]:
        fusions = Fields(match.get("fusionSelections") or {}, match.where)
        if "team1" in match or "team2" in match:
            return tuple(
                self._side(
                    match.items(key), match.text(f"{key}Name"), fusions.get(key), f"{match.where}, {key}"
                )
                for key in ("team1", "team2")
            )
        members = [match.raw] if "character" in match or "capsules" in match else match.items("members")
        return (self._side(members, match.text("teamName"), fusions.raw, match.where),)

    def _side(self, members: list[Any], name: str, fusions: Any, where: str) -> Side:
        if len(members) > MOST_LISTED:
            raise BadInput(f"{where} lists more than {MOST_LISTED} fighters.")
        entries = [
            Fields({"character": m} if isinstance(m, str) else m, f"A fighter in {where}") for m in members
        ]
        self._misread.append(False)
        builds = tuple(
            self._build(entry) for entry in entries if entry.text("character") or entry.texts("capsules")
        )
        if not builds:
            raise BadInput(f"{where} lists no fighters.")
        chosen = {str(key): str(value) for key, value in Fields(fusions or {}, where).raw.items()}
        return Side(members=builds, name=clipped(name, 80), fusions=chosen)

    def _build(self, entry: Fields) -> Build:
        capsules = [
            part.strip() for text in entry.texts("capsules") for part in text.split(",") if part.strip()
        ]
        if len(capsules) > MOST_LISTED:
            raise BadInput(f"{entry.where} lists more than {MOST_LISTED} capsules.")
        character = self._id("fighter", entry.text("character"))
        name = self._catalogue.character(character)
        costumes, music = self._catalogue.costumes.get(name, ()), self._catalogue.music.values()
        return Build(
            character=character,
            ai=self._id("ai", entry.text("ai")),
            capsules=tuple(filter(None, map(self._capsule, capsules))),
            costume=self._among(entry.text("costume"), costumes, f"costume of {name}"),
            transform_ai=self._transform_ai(entry.text("transformAi")),
            music=self._among(entry.text("sparking"), music, "Sparking music"),
        )

    def _among(self, text: str, known: Collection[str], noun: str) -> str:
        """Where the league's table lists none, any will do."""
        if text and known and text.casefold() not in map(str.casefold, known):
            self._dropped(f"The match builder would drop “{clipped(text, 60)}”: it is no {noun}.")
            return ""
        return text

    def _transform_ai(self, text: str) -> str:
        """One that is near no AI's name is kept as it is, and the rules then fault it."""
        known = isinstance(self._lexicon.names["ai"].lookup(text[:200]), Found)
        return self._catalogue.strategy(self._id("ai", text)) if text and known else text

    def _capsule(self, text: str) -> str | None:
        key, stated = self._id("capsule", _COST.sub("", text)), _COST.search(text)
        if key and stated and int(stated[1]) != (capsule := self._catalogue.capsules[key]).cost:
            self.problems.append(f"{capsule.name} costs {capsule.cost}, not {stated[1]}.")
        return key

    def _dropped(self, problem: str) -> None:
        self.problems.append(problem)
        self._misread[-1] = True

    def _id(self, kind: Kind, text: str) -> str | None:
        if not text:
            return None
        found, shown = self._lexicon.names[kind].lookup(text[:200]), clipped(text, 60)
        if not isinstance(found, Found):
            hint = f" It may be {listed(found.choices, 'or', 3)}." if isinstance(found, Ambiguous) else ""
            self._dropped(f"I know no {'AI' if kind == 'ai' else kind} called “{shown}”.{hint}")
            return None
        key = self._lexicon.ids[kind][found.name]
        if text.casefold() != found.name.casefold() and (kind, text) != ("ai", key):
            self._dropped(f"The match builder would drop “{shown}”: it must be spelt “{found.name}”.")
        return key


def write_lineup(side: Side, catalogue: Catalogue, *, as_team: bool, title: str = "") -> str:
    members = [_member(build, catalogue) for build in side.members]
    if not as_team:
        return _dumped(members[0])
    fusions = {"fusionSelections": side.fusions} if side.fusions else {}
    return _dumped({"matchName": title or side.name, "teamName": side.name, "members": members, **fusions})


def write_matches(matches: Sequence[Match], catalogue: Catalogue) -> str:
    documents = [
        {
            "matchName": match.name,
            **{f"team{n}Name": side.name for n, side in enumerate(match.sides, 1)},
            **{
                f"team{n}": [_member(b, catalogue) for b in side.members]
                for n, side in enumerate(match.sides, 1)
            },
        }
        for match in matches
    ]
    return _dumped(documents[0] if len(documents) == 1 else {"matches": documents})


def _member(build: Build, catalogue: Catalogue) -> dict[str, Any]:
    return {
        "character": catalogue.character(build.character) if build.character else "",
        "costume": build.costume,
        "capsules": [f"{capsule.name} ({capsule.cost})" for capsule in catalogue.known(build.capsules)],
        "ai": catalogue.strategy(build.ai) if build.ai else "",
        "transformAi": build.transform_ai,
        "sparking": build.music,
    }


def _dumped(document: dict[str, Any]) -> str:
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=200)
