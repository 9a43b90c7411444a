"""Choosing among the games' readings of a message."""

import re
from collections.abc import Mapping

from graph.game import CERTAIN, LIKELY, Game, Reading
from graph.reading.answers import accepted, answered
from graph.reading.saved_work import read_saved_work
from graph.reading.with_model import understand
from graph.reply import Choice
from graph.requests import Help, Message, Request
from graph.turn import Turn
from knowledge import limits
from knowledge.files import check_size
from knowledge.names import fold
from rules.errors import BadInput, Refusal
from rules.wording import listed

ASKING_FOR_HELP = re.compile(
    r"(?:(?:hi|hey|hello|yo|ok|so|please|pls|bot|i need|can you|could you|show|list|me|the|your) ?)*"
    r"(?:help(?: me)?|commands|what (?:else )?(?:can|do) (?:you|u|i|this bot) (?:do|say|ask|help).{0,12}"
    r"|how (?:do i use|to use|does|do) (?:you|u|this|this bot|the bot)(?: work)?"
    r"|what are (?:your|the) commands)"
    r"(?: please| pls)?"
)
LONGEST_PLEA = 80


class Chatter(Request):
    """A message that asks for nothing that a game knows. It changes nothing."""

    text: str = ""


class Doubt(Request):
    """Readings too unsure to act on, which the player is asked about."""

    guesses: tuple[Choice, ...]


class OpenQuestion(Request):
    """A question that only a language model can take."""

    text: str


def read(message: Message, games: Mapping[str, Game], turn: Turn) -> Request:
    _check_limits(message)
    if not message.files and (request := _read_shared(message.text, games, turn)):
        return request
    readings = _readings(message, games, turn)
    if readings and readings[0].confidence >= LIKELY:
        return readings[0].request
    if not message.files and (request := _read_by_model(message, readings, games, turn)):
        return request
    if guesses := [reading for reading in readings if reading.gloss]:
        return _checking(guesses)
    if message.files:
        names = listed(file.name for file in message.files)
        raise BadInput(f"I can't tell what {names} holds. /help lists the files that I read.")
    return Chatter(text=message.text)


def _read_shared(text: str, games: Mapping[str, Game], turn: Turn) -> Request | None:
    if not fold(text):
        return Help() if text.isascii() else Chatter()
    if len(text) < LONGEST_PLEA and ASKING_FOR_HELP.fullmatch(fold(text)):
        return Help()
    cabinets = [cabinet for game in games.values() for cabinet in game.cabinets]
    memory = turn.memory
    return (
        answered(text, memory.question)
        or accepted(text, memory.offer)
        or read_saved_work(text, cabinets, turn)
    )


def _read_by_model(
    message: Message, guesses: list[Reading], games: Mapping[str, Game], turn: Turn
) -> Request | None:
    understood = understand(message.text, games, turn)
    if understood is None or understood.kind == "small_talk":
        return None
    if understood.kind == "question":
        return OpenQuestion(text=message.text)
    readings = _readings(message.but(text=understood.instruction), games, turn)
    if not readings or readings[0].confidence < LIKELY:
        return None
    request = readings[0].request
    # On the model's word alone, nothing that a player has is changed.
    if request.route not in ("parse", "answer") and not any(
        type(guess.request) is type(request) for guess in guesses
    ):
        return _checking([Reading(request, 0, understood.instruction)])
    turn.notes.append(f"I read that as “{understood.instruction}”.")
    return request


def _checking(guesses: list[Reading]) -> Doubt:
    return Doubt(
        guesses=tuple(Choice(label=f"Yes, {guess.gloss}", request=guess.request) for guess in guesses)
    )


def _readings(message: Message, games: Mapping[str, Game], turn: Turn) -> list[Reading]:
    """The most confident first. The game last talked about is asked first, and wins a tie."""
    readings = []
    for game in sorted(games.values(), key=lambda game: game.name != turn.memory.game):
        if reading := game.read(message, turn):
            readings.append(reading)
            if reading.confidence >= CERTAIN:
                break
    return sorted(readings, key=lambda reading: -reading.confidence)


def _check_limits(message: Message) -> None:
    if len(message.text) > limits.TEXT_CHARACTERS:
        raise Refusal(f"That is over the limit of {limits.TEXT_CHARACTERS:,} characters. Send it as a file.")
    if len(message.files) > limits.FILES_PER_MESSAGE:
        raise Refusal(f"I take at most {limits.FILES_PER_MESSAGE} files at once. Zip them.")
    for file in message.files:
        check_size(file.name, len(file.data))
