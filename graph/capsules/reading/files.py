"""Telling the league's files, attached or pasted, from other games'."""

import re
from contextlib import suppress
from itertools import islice
from typing import Literal

from knowledge.files import File, unzipped
from rules.errors import PlayerError

Holds = Literal["data", "lineup", "rules"]

SAMPLED_MEMBERS = 20
_KEY = r"(?:^|[{,])[ \t-]*\"?(?:%s)\"? ?:"
SIGNS: dict[Holds, re.Pattern[str]] = {
    "data": re.compile(
        r"BattleResults|battleWinLose|characterRecord|transformsTo|00_0_\d{4}\"?[,;\t|] ?\"?capsule"
        r"|^[^\w\n]{0,9}(?:item names?|character name\W{1,9}id[^\w\n]{0,9}$|map_name)"
        r"|^(?=.*\bid\b)(?=.*\bcost\b)(?=.*[,;\t]).*\beffect\b",
        re.IGNORECASE | re.MULTILINE,
    ),
    "lineup": re.compile(
        _KEY % r"team ?1|match ?name|team ?name|capsules|transformAi", re.IGNORECASE | re.MULTILINE
    ),
    "rules": re.compile(
        _KEY
        % r"rulesets|(?:total|max|min)[ _]?cost|(?:max|banned|required)[ _]?capsules|bannedForms|master_list"
        r"|roster|fighters|waiveTeamLimits" + r"|## Banned Characters|^title: Testing Rules",
        re.IGNORECASE | re.MULTILINE,
    ),
}
_DOCUMENT = re.compile(
    r"^(?:matchName|matches|team1\w*|teamName|members|character|version|rulesets|rules|maxCost"
    r"|totalCost):.*?(?=^(?![\s#-]|[\w\"']{1,40} ?:|[]}])|\Z)",  # up to a fence or a line of prose
    re.MULTILINE | re.DOTALL,
)


def holds(files: tuple[File, ...]) -> Holds | None:
    """What the first file that is the league's holds."""
    for archive in files:
        with suppress(PlayerError):
            for file in islice(unzipped(archive), SAMPLED_MEMBERS):
                heads = "\n".join(line[:2000] for line in file.text()[:100_000].splitlines())
                if kind := next((kind for kind, sign in SIGNS.items() if sign.search(heads)), None):
                    return "data" if file is not archive else kind
    return None


def pasted(text: str) -> tuple[tuple[File, ...], str]:
    """A YAML document in a message as a file, and the words around it."""
    found = _DOCUMENT.search(re.sub(r"(?<!\n)```\s*$", "\n```", text))
    if not found or "\n" not in found[0].strip():
        return (), text
    return (File(name="your message.yaml", data=found[0].encode()),), text.replace(found[0].strip(), " ")
