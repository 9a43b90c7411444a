"""Matching what a player says or picks to the open question."""

from graph.reply import Question
from graph.requests import Choose, Request
from knowledge.names import Found, Names, fold
from rules.errors import Stale

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
PADDING = frozenset({"the", "one", "number", "option", "please", "pls", "i", "mean", "meant", "thanks"})
SYNONYMS = {
    "y": "yes",
    "yeah": "yes",
    "yep": "yes",
    "sure": "yes",
    "ok": "yes",
    "n": "no",
    "nope": "no",
    "nah": "no",
}


def picked(pick: Choose, question: Question | None) -> Request:
    if question is None or question.id != pick.question or not 0 <= pick.choice < len(question.choices):
        raise Stale("That question is no longer open, or was asked of someone else.")
    return question.choices[pick.choice].request


def answered(text: str, question: Question | None) -> Request | None:
    """The choice that the text names or numbers. Any other text is a new request."""
    if question is None:
        return None
    labels = [choice.label for choice in question.choices]
    names = Names(labels)
    if exact := names.exact(text):
        return question.choices[labels.index(exact)].request
    words = " ".join(SYNONYMS.get(word, word) for word in fold(text).split() if word not in PADDING)
    for place, choice in enumerate(question.choices):
        if words in _ways_to_count(place):
            return choice.request
    lookup = names.lookup(words)
    return question.choices[labels.index(lookup.name)].request if isinstance(lookup, Found) else None


def _ways_to_count(place: int) -> set[str]:
    return {f"{place + 1}{ending}" for ending in ("", "st", "nd", "rd", "th")} | set(
        ORDINALS[place : place + 1]
    )
