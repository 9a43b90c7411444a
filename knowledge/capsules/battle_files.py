"""The game mod's battle results, in every layout that the league has used."""

import re
import time
import unicodedata
from collections import Counter
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from rules.capsules.battle import Battle, Record
from rules.capsules.ruleset import TEAM_SIZE
from rules.errors import BadInput
from rules.wording import clipped

RELEASED = datetime(2024, 10, 1, tzinfo=UTC).timestamp()  # the game: an older time is an archive's default
UNDATED = RELEASED  # as a file's time, it says that the battle was played on some unknown earlier day
WRAPPERS = ("teambattleresults", "battleresult", "battleresults", "teams")
RESULTS = {"win": True, "lose": False, "loss": False}
COUNTERS = {
    "sPMCount": "blast",
    "uLTCount": "ultimate",
    "throwCount": "throw",
    "dragonHoming": "homing",
    "speedImpactCount": "impact",
    "eXACount": "skill",
    "sparkingCount": "sparking",
    "guardCount": "guard",
}
# The game doesn't document its action codes. These are read from the moves' initials.
HITS = {
    "rush": r"A?RSH",
    "rush_ki": r"[DJ]?RSB|JRB",
    "smash_ki": r"(STD|D)?SMB|JSB",
    "smash": r"[AD]?SM",
    "rush_chain": r"BLW|HF|LF|RW|GS|FLK|RH",
    "assault": r"VAS",
    "vanishing": r"VAA",
    "dragon_smash": r"DDS",
    "burst_meteor": r"BSM",
    "burst_rush": r"BS",
    "counter": r"ZC|RVC",
}


def _seconds(written: object) -> float:
    found = re.fullmatch(r"\+?(?:(\d{1,8})\.)?(\d\d?):(\d\d):(\d\d(?:\.\d+)?)", str(written).strip())
    if not found:
        raise ValueError("it should look like +00000000.00:01:58.7")
    return sum(
        float(part or 0) * unit for part, unit in zip(found.groups(), (86_400, 3600, 60, 1), strict=True)
    )


Amount = Annotated[float, Field(ge=-1e7, le=1e7)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]


class _Key(BaseModel):
    key: str = Field("", max_length=80)


class _Fighter(BaseModel):
    start: _Key | None = Field(None, alias="originalCharacter")
    end: _Key = Field(alias="character")
    items: list[_Key] = Field([], alias="equipItem", max_length=100)
    thinking: _Key = Field(_Key(), alias="cpuThinkingType")
    level: int = Field(0, alias="cpuLevel", ge=-1, le=99)
    health: Amount = Field(alias="hPGaugeValue")


class _Counts(BaseModel):
    dealt: Amount = Field(0, alias="givenDamage")
    taken: Amount = Field(0, alias="takenDamage")
    knockouts: int = Field(0, alias="killCount", ge=0, le=99)
    seconds: Annotated[float, BeforeValidator(_seconds)] = Field(alias="battleTime")
    actions: dict[str, Count] = Field({}, alias="battleNumCount")
    hits: dict[str, Count] = Field({}, alias="attackHitCount")


class _Entry(BaseModel):
    fighter: _Fighter = Field(alias="battlePlayCharacter")
    counts: _Counts = Field(alias="battleCount")


class _Result(BaseModel):
    result: str = Field(alias="battleWinLose")
    map: _Key = Field(_Key(), alias="originalMap")
    entries: dict[str, _Entry] = Field(alias="characterRecord")


def result_in(document: Any) -> dict[str, Any] | None:
    """The object that holds the battle, under whatever wrappers."""
    if isinstance(document, dict) and "characterRecord" in document:
        return document
    inside = document if isinstance(document, list) else []
    if isinstance(document, dict):
        inside = [value for key, value in document.items() if str(key).lower() in WRAPPERS]
    return next(filter(None, map(result_in, inside)), None)


def read_battle(document: Any, name: str, modified: float = 0) -> Battle:
    """`modified` is its file's time. Without a believable one, the battle is dated today."""
    found = result_in(document)
    if not found or not found["characterRecord"]:
        raise BadInput(f"{name} holds no battle.")
    if isinstance(entries := found["characterRecord"], dict) and len(entries) > 2 * TEAM_SIZE:
        raise BadInput(f"{name} lists more than {2 * TEAM_SIZE} fighters.")
    try:
        result = _Result.model_validate(found)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(
            f"{name} has a missing or bad “{clipped(str(first['loc'][-1]), 40)}”: {first['msg']}."
        ) from error
    won = RESULTS.get(result.result.strip().lower())
    if won is None:
        raise BadInput(f"{name} gives the result as “{clipped(result.result, 20)}”, not Win or Lose.")
    slots = {_slot(key, name): entry for key, entry in result.entries.items()}
    if (0, 0) not in slots or (1, 0) not in slots:
        raise BadInput(f"{name} lacks the lead fighter of one side.")
    first_side, second_side = (
        tuple(_record(slots[s]) for s in sorted(slots) if s[0] == side) for side in (0, 1)
    )
    level = max(entry.fighter.level for entry in slots.values())
    number = re.search(r"(?i)(?<!\dv\d )test[ _-]*(\d{1,4})", name.rpartition("/")[2])
    when = modified if RELEASED < modified < time.time() else time.time()
    return Battle(
        sides=(first_side, second_side),
        first_won=won,
        map=result.map.key,
        level=level,
        teams=_teams(document),
        day=None if modified == UNDATED else datetime.fromtimestamp(when, UTC).date(),
        number=int(number[1]) if number else 0,
    )


def _teams(document: Any) -> tuple[str, str]:
    """From the wrapper or the top level, or else the tags, which name side 1 first."""
    top = document if isinstance(document, dict) else {}
    holders = (top.get("TeamBattleResults"), "teams"), (top, "teams"), (top.get("tags"), "team")
    lists = (holder.get(key) for holder, key in holders if isinstance(holder, dict))
    names = next((names for names in lists if isinstance(names, list) and names), [])
    first, second, *_ = (
        clipped(name.strip(), 80) if isinstance(name, str) else "" for name in (*names, "", "")
    )
    return first, second


def _slot(key: str, name: str) -> tuple[int, int]:
    """The side and the position. Leads' keys are in Japanese, with full-width digits."""
    plain = unicodedata.normalize("NFKC", key)
    if (member := re.search(r"(Allies|Enemy)TeamMember(\d)\b", plain)) and 0 < int(member[2]) < TEAM_SIZE:
        return int(member[1] == "Enemy"), int(member[2])
    if lead := re.search(r"([12])P", plain):
        return int(lead[1]) - 1, 0
    raise BadInput(f"{name} has a fighter in an unknown slot, {clipped(key, 40)}.")


def _record(entry: _Entry) -> Record:
    fighter, counts = entry.fighter, entry.counts
    items = list(dict.fromkeys(item.key for item in fighter.items))
    moves: Counter[str] = Counter()
    for code, count in counts.hits.items():
        moves[_move(code)] += count
    for code, count in counts.actions.items():
        moves[COUNTERS.get(code, "")] += count
    thinking = re.search(r"\d{1,4}$", fighter.thinking.key)
    start = (fighter.start and fighter.start.key) or fighter.end.key
    return Record(
        character=start,
        final=fighter.end.key if fighter.end.key != start else "",
        knockouts=counts.knockouts,
        ai=next((item for item in items if item.startswith("00_7_")), None),
        behaviour=f"00_7_{int(thinking[0]) - 1:04}" if thinking else None,
        capsules=tuple(item for item in items if item.startswith("00_0_")),
        health=max(fighter.health, 0.0),
        dealt=counts.dealt,
        taken=counts.taken,
        seconds=counts.seconds,
        moves={move: count for move, count in moves.items() if move and count},
    )


@lru_cache(maxsize=4096)
def _move(code: str) -> str:
    return next((move for move, pattern in HITS.items() if re.search(f"act(?:{pattern})", code)), "")
