"""Whether a message is for the mentor, and which requests it makes."""

import re
from collections.abc import Callable

from graph.game import CERTAIN, Reading
from graph.reading.examples import Examples
from graph.requests import Message, Ref, Request
from graph.saga import requests as ask
from graph.saga.cabinet import CHARACTERS, in_view
from graph.saga.reading import changes, gm, questions
from graph.saga.reading.said import FILLER, Said
from graph.turn import Turn
from knowledge.files import File
from knowledge.names import fold
from knowledge.saga.dataset import DATASET
from knowledge.saga.importing import holds_sheet, looks_like_sheet, parted

LONGEST = 600
MOST_CLAUSES = 4
IN_CONTEXT, OUT_OF_CONTEXT, GUESSED = 0.8, 0.55, 0.4
LIKENESS = 0.6

OWN_WORDS = re.compile(
    r"\b(feats?|tall?ents?|ding\w*|(level|lvl)\w*( me)? ?up|levell?ed|(level|lvl) ?\d+|\d+(th|rd|nd) level|prestige|multiclass\w*|\d*(xp)|"
    r"milestone|jedi|sith|scoundrel|saga|swse|gm|force (powers?|techniques?|secrets?)|waive|prereq\w*|"
    r"mentor channel|campaign|(create|make|new|roll up)( me)?( a)?( new)?( \w+)? (character|scout|noble|soldier))\b"
)
OTHER_GAMES = re.compile(r"\b(decks?|cards?|mana|sideboard|commander deck|edh|capsules?|caps|potaras?)\b")
CLAUSE_BREAK = re.compile(
    r"(?<=[.!?;])\s+|\n|(?:,| and| then| but)+ +(?=(?:i |i'?ll |please |now )?(?:stop|never|don'?t|no more|not now,? \w|skip|reject|"
    r"suggest|recommend|what|which|any |take|took|show|export|ban|waive|grant)\b)",
    re.IGNORECASE,
)
RULES: tuple[Callable[[Said], Request | None], ...] = (
    gm.campaign,
    gm.award,
    gm.ruling,
    changes.create,
    changes.steer,
    changes.decline,
    changes.level_up,
    changes.edit,
    questions.path,
    questions.search,
    changes.take,
    questions.explain,
    questions.advice,
)
EXAMPLES: Examples[tuple[str, Request] | None] = Examples(
    {
        ("level up", ask.LevelUp()): ("we went up a level last night", "my character advanced", "time to advance my hero"),
        ("suggest what to take next", ask.Suggest()): (
            "how should I develop my character", "where do I go from here", "make my character stronger", "I have no idea what to choose",
        ),
        ("list what I qualify for", ask.Qualify()): ("what am I allowed to have", "what choices are open", "show everything I meet the requirements for"),
        None: ("thanks, that's great", "good session last night", "who is playing tonight", "lol nice", "I love this character"),
    }
)  # fmt: skip


def read(message: Message, turn: Turn) -> Reading | None:
    sheets, text = tuple(filter(holds_sheet, message.files)), message.text
    if not message.files and looks_like_sheet(text):
        pasted, text = parted(text)
        sheets = (File(name="The pasted sheet", data=pasted.encode()),)
    if sheets:
        return Reading(ask.ImportCharacter(files=sheets, then=_request(text, turn, in_context=True)), 1)
    folded, in_context = fold(text), turn.memory.game == "saga"
    if message.files or len(text) > LONGEST or OTHER_GAMES.search(folded):
        return None
    own = bool(OWN_WORDS.search(folded))
    choosing = not turn.memory.game and len(folded.split()) <= 6 and " or " in folded
    if not (own or in_context or choosing or in_view(turn)):
        return None
    if request := _request(text, turn, in_context=in_context):
        if own or (in_context and "[[" not in text):
            return Reading(request, CERTAIN if own else IN_CONTEXT)
        vague = isinstance(request, ask.Suggest | ask.SetPreferences) and turn.memory.game
        return None if vague else Reading(request, OUT_OF_CONTEXT)
    if in_context and len(folded.split()) > 2 and CHARACTERS.current(turn):
        guess, likeness = EXAMPLES.rank(text, turn.embedder)[0]
        return Reading(guess[1], GUESSED, guess[0]) if guess and likeness >= LIKENESS else None
    return None


def _request(text: str, turn: Turn, *, in_context: bool) -> Request | None:
    clauses = [clause for clause in CLAUSE_BREAK.split(text[:LONGEST]) if fold(clause)]
    found: list[Request] = []
    ref = Ref()
    for clause in clauses:
        folded, ref = _without_character(clause, ref, turn)
        said = Said(clause, folded, turn, ref, in_context)
        if request := next(filter(None, (rule(said) for rule in RULES)), None):
            found += request.requests if isinstance(request, ask.Several) else [request]
    found = _merged(found)[:MOST_CLAUSES]
    return ask.Several(requests=tuple(found)) if len(found) > 1 else next(iter(found), None)


def _merged(requests: list[Request]) -> list[Request]:
    """ "Ding! Level 4. What now?" is one level-up, whose post already says what to take."""
    ups = [request for request in requests if isinstance(request, ask.LevelUp)]
    if not ups:
        return requests
    fields = {
        name: value
        for up in ups
        for name, value in up.model_dump(exclude_defaults=True, exclude={"ref"}).items()
    }
    rest = [r for r in requests if r not in ups and not (isinstance(r, ask.Suggest) and r.kind is None)]
    return [ups[0].but(**fields), *rest]


def _without_character(clause: str, ref: Ref, turn: Turn) -> tuple[str, Ref]:
    """The folded words, and the character that they name by its whole name, first name or player."""
    if mention := re.search(r"<@!?(\d+)>", clause):
        return fold(clause.replace(mention[0], "")), Ref(name=f"<@{mention[1]}>")
    text = fold(clause)
    for name in sorted({fold(hero.name) for hero in in_view(turn)}, key=len, reverse=True):
        for spelling in (name, *name.split()[:1]):
            found = (
                spelling
                and spelling not in FILLER
                and re.search(rf"(?<!named )(?<!called )\b{spelling}s?\b", text)
            )
            if found and not _is_game_word(spelling, turn):
                return " ".join(f"{text[: found.start()]} {text[found.end() :]}".split()), Ref(name=spelling)
    return text, ref


def _is_game_word(name: str, turn: Turn) -> bool:
    """A character called Jedi Master or Human Scout must not swallow those words."""
    glossary = turn.data(DATASET).glossary
    return bool(
        glossary.everything.exact(name)
        or glossary.species.exact(name)
        or name in ("force", "power", "weapon")
    )
