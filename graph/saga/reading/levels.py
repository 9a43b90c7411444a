"""Words that announce a level."""

import re

from graph.requests import Request
from graph.saga import requests as ask
from graph.saga.reading.said import Said
from rules.numerals import ORDINALS, number_words

LEVEL = r"(?:level|lvl|lv|lev)"
NUMBERS = number_words(1, 20)
LEVELLING = (
    rf"ding+(?:ed)?|{LEVEL}(?:s|l?ed|l?ing)?(?: me| my \w+| us| him| her| them)? ?up|levell?ed|new level"
    r"|(?:gain\w*|got|earned|went up|go up|up) (?:a|another|\d+) levels?"
    r"|(?:hit|reach\w*|made|now|am|im|is|are|were|to|advance\w*)(?: now| at| just| it to)? "
    rf"(?:{LEVEL} ?\d+|\d+(?:th|rd|nd) {LEVEL})"
    rf"|{LEVEL} ?\d+ now|^{LEVEL} ?\d+$|^{LEVEL} (?:me )?to \d+"
)
BARE_NUMBER = r"(?:hit|reached|made it to) \d\d?(?:th)?$|from \d\d? to \d\d?"
"""These are about a level only where the mentor is being talked to."""
TARGET = re.compile(
    rf"(?<!from )(?<!a )(?:{LEVEL}|to|ding\w*|hit|reached) ?(\d{{1,3}})\b(?! to)|\b(\d\d?)(?:th|rd|nd)\b"
)


def level_up(said: Said) -> Request | None:
    text = _in_digits(said.text)
    hero_class = next(filter(said.is_class, said.names(text)), "")
    in_class = re.search(rf"\b{hero_class} (?:{LEVEL} )?(\d\d?)\b", text) if hero_class else None
    announced = (
        re.search(rf"\b(?:{LEVELLING})\b", text)
        or (said.in_context and re.search(rf"\b(?:{BARE_NUMBER})\b", text))
        or (hero_class and re.search(rf"\b(a|another|1|first) ({LEVEL} (of|in)|{hero_class} level)\b", text))
        or (in_class and re.search(r"\b(hit|now|reached|made|im|am|took)\b", text))
    )
    if not announced:
        return None
    if said.asks or said.search("dont|didnt|not|never|havent"):
        named = [name for name in said.names(text) if name != hero_class]
        return None if named else ask.Suggest(ref=said.ref, kind=said.kind)
    rest = text.replace(in_class[0], "") if in_class else text
    by = re.search(r"\b(\d\d?) (?:levels|times)\b", rest)
    to = None if by else TARGET.search(rest)
    return ask.LevelUp(
        ref=said.ref,
        to=int(to[1] or to[2]) if to else None,
        by=int(by[1]) if by else 2 if said.search("twice") else 1,
        hero_class=hero_class,
        class_level=int(in_class[1]) if in_class else None,
    )


def _in_digits(text: str) -> str:
    text = re.sub(rf"\b({'|'.join(NUMBERS)})\b", lambda word: str(NUMBERS[word[0]]), text)
    ordinal = rf"\b({'|'.join(ORDINALS[1:])})(?= level\b(?! (of|in)))"
    return re.sub(ordinal, lambda word: f"{ORDINALS.index(word[0]) + 1}th", text)
