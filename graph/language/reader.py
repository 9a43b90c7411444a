"""Reading a message: files and pasted lists, an answer to the open question, or else one game's words."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import exp, inf, log

from graph.game import Game, unreadable
from graph.language import features, follow_ups, retractions, saved_work
from graph.language.answers import accepted, answered
from graph.language.clauses import Clause, Setting
from graph.language.game import Builder
from graph.language.intents import ClauseReader
from graph.language.learning import english
from graph.language.reading import Reading
from graph.language.spelling import corrected
from graph.language.tokens import Token, tokenise
from graph.requests import Help, Message, Request
from graph.turn import Turn
from knowledge import limits
from knowledge.files import check_size, unzipped
from rules.errors import Refusal

MOST_TOKENS = 250
"""A longer message is read by its end, where the request usually is, and the rest is quoted back."""
ANY_TOPIC = 0.02  # however a message is worded, it may be any game's
# Log-odds that a message is one game's, beyond what its words say.
AT_HAND, HAS_WORK, NAMED, FIT = 3.0, 1.0, 0.6, 1.0
NOT_OURS = 0.2  # what a game keeps of its fit when it can place nothing
SUREST_NAME = 8
NO_RIVAL = 2.5  # a game that is this far behind, however well it reads, is not read
SETTLED = 0.85  # a game that is this likely, and reads every word this surely, needs no second opinion


def read(message: Message, games: Mapping[str, Game], turn: Turn) -> Reading:
    _check_limits(message)
    if message.within:
        games = {name: game for name, game in games.items() if name == message.within.game}
    elif reading := _without_grammar(message, games, turn):
        return reading
    tokens = corrected(tokenise(message.text))
    if not games or all(token.form == "mark" for token in tokens):
        asked = message.within or (Help() if message.text.isascii() else None)
        return Reading((asked,) if asked else ())
    readings = sorted(_by_game(message, tokens[-MOST_TOKENS:], games, turn), key=lambda pair: -pair[0])
    odds, best = readings[0]
    given = message.within
    if (
        given
        and given.route != "modify"
        and type(given) in games[best.game].language.options
        and not best.requests
    ):
        return Reading((given,), tuple(tokens), game=best.game)  # the command stands without its words
    rivals = [
        (exp(other - odds), r) for other, r in readings[1:] if r.requests and r.requests != best.requests
    ]
    return replace(
        best,
        unread=(*tokens[:-MOST_TOKENS], *best.unread),
        confidence=best.confidence / (1 + sum(share for share, _ in rivals)),
        others=(*best.others, *(rival.requests for share, rival in rivals if share > 0.2)),
    )


def _without_grammar(message: Message, games: Mapping[str, Game], turn: Turn) -> Reading | None:
    memory = turn.memory
    for game in sorted(games.values(), key=lambda game: game.name != memory.game):
        if requests := game.language.brought(message, turn):
            return Reading(tuple(requests), game=game.name)
    if message.files:
        for file in message.files:
            deque(unzipped(file), maxlen=0)  # an archive past a limit is refused for that
        raise unreadable(message.files, games.values())
    request = answered(message.text, memory.question) or accepted(message.text, memory.offer)
    return Reading((request,)) if request else None


def _by_game(
    message: Message, tokens: Sequence[Token], games: Mapping[str, Game], turn: Turn
) -> Iterator[tuple[float, Reading]]:
    """Each game's reading with its log-odds, the likeliest game first."""
    topics = english().topics.chances(features.of_topic(tokens))
    priors = {
        name: log(topics.get(name, 0) + topics[""] / len(games) + ANY_TOPIC)
        + AT_HAND * (name == turn.memory.game)
        for name, game in games.items()
    }
    for name in [name for name, odds in priors.items() if odds > max(priors.values()) - 3 * HAS_WORK]:
        is_current = name == turn.memory.game and turn.memory.focus
        priors[name] += HAS_WORK * bool(
            is_current or any(each.owned(turn, 1) for each in games[name].cabinets)
        )
    cabinets = [cabinet for game in games.values() for cabinet in game.cabinets]
    best = -inf
    for name in sorted(priors, key=priors.__getitem__, reverse=True):
        if priors[name] + NAMED * SUREST_NAME < best - NO_RIVAL:
            return
        language = games[name].language
        spotted, surest = language.spot(tokens, turn)
        if (odds := priors[name] + NAMED * min(surest, SUREST_NAME)) < best - NO_RIVAL:
            continue
        spotted, as_revised = retractions.revised(spotted, language.grammar)
        setting = Setting(message.text, spotted, language.grammar, turn, cabinets, message.within)
        if chosen := follow_ups.another_choice(setting, language):
            yield SUREST_NAME + AT_HAND + HAS_WORK, Reading((chosen,), game=name)
            return
        shared = saved_work.INTENTS | follow_ups.intents(language)
        own = {label: _or_else(build, shared.get(label)) for label, build in language.intents.items()}
        reading, fit = ClauseReader(language, shared | own, setting).read()
        if reading.changes_work:
            reading = replace(reading, confidence=reading.confidence * as_revised)
        fit *= NOT_OURS if reading.unread and not reading.requests else 1
        odds += FIT * log(fit + 1e-3)
        best = max(best, odds)
        yield odds, replace(reading, game=name)
        likelihood = exp(priors[name]) / sum(map(exp, priors.values()))
        anyones = not any(request.game for request in reading.requests) and topics[""] >= SETTLED
        if (
            not reading.unread
            and reading.confidence >= SETTLED
            and (anyones or (reading.requests and likelihood >= SETTLED))
        ):
            return


def _or_else(own: Builder, shared: Builder | None) -> Builder:
    """A game may have its own way with a shared intent, as Saga has of opening another's character."""

    def build(clause: Clause) -> Sequence[Request]:
        return tuple(own(clause)) or tuple(shared(clause) if shared else ())

    return build


def _check_limits(message: Message) -> None:
    if len(message.text) > limits.TEXT_CHARACTERS:
        raise Refusal(f"That is over the limit of {limits.TEXT_CHARACTERS:,} characters. Send it as a file.")
    if len(message.files) > limits.FILES_PER_MESSAGE:
        raise Refusal(f"I take at most {limits.FILES_PER_MESSAGE} files at once. Zip them.")
    for file in message.files:
        check_size(file.name, len(file.data))
