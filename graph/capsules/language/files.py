"""The league's files, attached or pasted: telling them from other games', and what to do with them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal

from graph.capsules.requests import Check, ManageLeague, Predict, Week
from graph.language.clauses import Clause, Setting
from graph.language.grammar import grammar_in
from graph.language.tokens import tokenise
from graph.requests import Message, Request
from graph.turn import Turn
from knowledge.files import File, unzipped
from knowledge.names import fold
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
        r"|roster|fighters|waiveTeamLimits|preseason_schedule|active_phase|kais"
        + r"|## Banned Characters|^title: Testing Rules",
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


def brought(message: Message, turn: Turn) -> Sequence[Request]:
    files, words = (message.files, message.text) if message.files else pasted(message.text)
    kind = holds(files) if files else None
    if not kind:
        return ()
    grammar = grammar_in(Path(__file__).parent)
    tokens = tokenise(words)
    said = Clause(Setting(words, tokens, grammar, turn, ()), tokens)
    if kind == "rules":
        return [ManageLeague(action="rules", files=files).filled({"mode": said.value("mode") or None})]
    if kind == "data":
        return [
            Week(view="debrief", files=files)
            if said.peek("debrief")
            else ManageLeague(action="import", files=files)
        ]
    test = bool(said.find("for_a_test"))
    if said.find("predicting"):
        return [Predict(files=files, test=test)]
    said.find_all("checking")
    rest = said.quote(tokens) if not said.claimed else " ".join(token.raw for token in said.unclaimed)
    return [Check(files=files, test=test), *[Message(text=rest, within=Check())] * bool(fold(rest))]
