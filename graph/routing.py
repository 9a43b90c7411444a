"""What to do with a reading: act on it, ask first, or have the language model read the message."""

from collections.abc import Iterable, Mapping

from graph.game import Game
from graph.language import saved_work
from graph.language.reading import Reading, quotes
from graph.language.requests import Chatter, Doubt
from graph.model.errand import AskModel
from graph.reply import Choice
from graph.requests import Message, Request, Several
from graph.saved_work import SavedWork
from knowledge.names import fold
from rules.wording import clipped, listed

SURE = 0.6
"""From this confidence a reading that accounts for every word is acted on."""
SURE_WITHOUT_ASKING_THE_MODEL = 0.9  # its second opinion costs the player no tap
PLAIN_TALK = 7
"""Words passed over. Nearly every sure reading that proved wrong had more, so a model reads those."""
MOST_GUESSES, LONGEST_QUOTE, MOST_QUOTES = 3, 80, 4
OPENINGS = {
    "Glad to help. ": {"thanks", "thank", "thx", "ty", "tysm", "cheers"},
    "Hello! ": {"hi", "hello", "hey", "yo", "morning", "evening"},
}


def decide(reading: Reading, message: Message, games: Mapping[str, Game], *, model: bool) -> Request:
    whole = not reading.unread and not reading.error
    is_plain = reading.confidence >= SURE_WITHOUT_ASKING_THE_MODEL and reading.passed_over <= PLAIN_TALK
    if model and message.text and not (whole and is_plain):
        return AskModel(
            message=message, about=reading.game, otherwise=decide(reading, message, games, model=False)
        )
    unread = tuple(clipped(quote, LONGEST_QUOTE) for quote in quotes(message.text, reading.unread))[
        :MOST_QUOTES
    ]
    sure = reading.confidence >= SURE
    if reading.error:
        return Chatter(problem=str(reading.error))
    if reading.changes_work:
        if whole and sure:
            return _one(reading.requests)
        return _doubt((reading.requests, *reading.others), unread, games)
    if reading.requests:
        second_thought = (
            []
            if (sure and whole) or not reading.others
            else [_doubt(reading.others, (), games, answered=True)]
        )
        return _one([*reading.requests, *second_thought], unread)
    if reading.others and (unread or reading.confidence < SURE_WITHOUT_ASKING_THE_MODEL):
        return _doubt(reading.others, (), games)
    words = set(fold(message.text).split())
    opening = next((opening for opening, said in OPENINGS.items() if words & said), "")
    return Chatter(opening=opening, unread=unread, nearest=reading.game if unread else "")


def confirming(request: Request, games: Mapping[str, Game]) -> Doubt:
    """For what a language model may propose, and only the player may order."""
    return _doubt([[request]], (), games).but(text="I need your word for this. Shall I?")


def gloss(requests: Iterable[Request], games: Mapping[str, Game]) -> str:
    def of(request: Request) -> str:
        if isinstance(request, SavedWork):
            return saved_work.gloss(request)
        if isinstance(request, Several):
            return gloss(request.requests, games)
        if isinstance(request, Message):
            return f"read “{clipped(request.text, LONGEST_QUOTE)}”"
        return games[request.game].language.gloss(request) if request.game in games else "show the help"

    return ", then ".join(map(of, requests))


def quoted(unread: Iterable[str]) -> str:
    return listed(f"“{words}”" for words in unread)


def _one(requests: Iterable[Request], unread: tuple[str, ...] = ()) -> Request:
    first, *more = requests
    return Several(requests=(first, *more), unread=unread) if more or unread else first


def _doubt(
    readings: Iterable[Iterable[Request]],
    unread: tuple[str, ...],
    games: Mapping[str, Game],
    *,
    answered: bool = False,
) -> Doubt:
    """A button's label is short, so the question itself spells out the first choice."""
    guesses = [_one(requests) for requests in readings][:MOST_GUESSES]
    words = [gloss([guess], games) for guess in guesses]
    why = f"I couldn't place {quoted(unread)}" if unread else "I'm not sure that I followed"
    text = f"Or shall I {words[0]}?" if answered else f"{why}, so I've changed nothing. Shall I {words[0]}?"
    labels = [f"Yes, {words[0]}", *(said[:1].upper() + said[1:] for said in words[1:])]
    choices = tuple(Choice(label=label, request=guess) for label, guess in zip(labels, guesses, strict=True))
    return Doubt(text=text, guesses=choices)
