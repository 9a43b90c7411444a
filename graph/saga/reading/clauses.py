"""The requests that a message makes, clause by clause."""

import re
from collections.abc import Callable

from graph.requests import Ref, Request
from graph.saga import requests as ask
from graph.saga.cabinet import in_view
from graph.saga.reading import advice, gm, levels, picks, questions, sheets, steering
from graph.saga.reading.said import FILLER, Said
from graph.turn import Turn
from knowledge.names import fold
from knowledge.saga.dataset import DATASET

LONGEST = 600
MOST_CLAUSES = 4
CLAUSE_BREAK = re.compile(
    r"(?<=[.!?;])\s+|\n|(?:(?<=\d)|(?<= up)) +(?=what|which|suggest|any )"
    r"|(?:,| -| and| then| but| so)+ +(?=(?:i |i'?ll |i'?m |please |now |can you )?"
    r"(?:stop|never|don'?t|no more|not now,? \w|skip|reject|suggest|recommend|what\S*|which|should|any"
    r"|take|taking|took|show|export|ban|waive|grant)\b)",
    re.IGNORECASE,
)
RULES: tuple[Callable[[Said], Request | None], ...] = (
    gm.campaign,
    gm.award,
    gm.ruling,
    sheets.create,
    steering.preferences,
    steering.direction,
    picks.decline,
    levels.level_up,
    sheets.export,
    sheets.edit,
    questions.path,
    questions.search,
    picks.take,
    questions.explain,
    advice.advice,
)
"""The first that understands a clause has it."""


def request_in(text: str, turn: Turn, *, in_context: bool) -> Request | None:
    found: list[Request] = []
    ref = Ref()
    for clause in filter(fold, CLAUSE_BREAK.split(text[:LONGEST])):
        folded, ref = _without_character(clause, ref, turn)
        said = Said(clause, folded, turn, ref, in_context)
        if request := next(filter(None, (rule(said) for rule in RULES)), None):
            found += request.requests if isinstance(request, ask.Several) else [request]
    found = _merged(found)[:MOST_CLAUSES]
    return ask.Several(requests=tuple(found)) if len(found) > 1 else next(iter(found), None)


def _merged(requests: list[Request]) -> list[Request]:
    """So that "Ding! Level 4. What now?" is one level-up, and "I get a feat. Ideas?" one question."""
    ups = [request for request in requests if isinstance(request, ask.LevelUp)]
    rest = [request for request in dict.fromkeys(requests) if request not in ups]
    vague: list[Request] = [r for r in rest if isinstance(r, ask.Suggest) and r == ask.Suggest(ref=r.ref)]
    rest = [request for request in rest if request not in vague]
    if not ups:
        return rest or vague[:1]
    fields = [up.model_dump(exclude_defaults=True, exclude={"ref"}) for up in ups]
    return [ups[0].but(**{name: value for each in fields for name, value in each.items()}), *rest]


def _without_character(clause: str, ref: Ref, turn: Turn) -> tuple[str, Ref]:
    """The folded words, and the character that they name by its whole name, first name or player."""
    if mention := re.search(r"<@!?(\d+)>", clause):
        return fold(clause.replace(mention[0], "")), Ref(name=f"<@{mention[1]}>")
    text = fold(clause)
    names = sorted({fold(hero.name) for hero in in_view(turn)}, key=len, reverse=True)
    for spelling in filter(None, [*names, *(name.partition(" ")[0] for name in names)]):
        found = re.search(rf"(?<!named )(?<!called )\b{spelling}s?\b", text)
        given = re.search(rf"\b(give|grant|award) {spelling} (an?|\d+)\b", text)  # "give Dex a feat"
        if found and (given or not _is_game_word(spelling, turn)):
            return " ".join(f"{text[: found.start()]} {text[found.end() :]}".split()), Ref(name=spelling)
    return text, ref


def _is_game_word(name: str, turn: Turn) -> bool:
    """A character called Jedi Master or Human Scout must not swallow those words."""
    glossary = turn.data(DATASET).glossary
    common = name in FILLER or name in ("force", "power", "weapon")
    return bool(common or glossary.everything.exact(name) or glossary.species.exact(name))
