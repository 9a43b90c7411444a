"""Reading a capsule's effect into typed modifiers: what, which way, how much and when."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from rules.capsules.mechanics import BY_NAME, STATS, UNKNOWN, Stat
from rules.capsules.moves import FAMILIES, MOVES
from rules.model import Frozen

Unit = Literal["percent", "hp", "bars", "count", "full", "flag"]
When = Literal["always", "sparking", "low_health", "map", "water", "team", "switch_in", "trigger"]

KI_IN_A_BAR = 10_000
HP_IN_A_BAR = 10_000

_DOWN = r"reduc|decreas|lower|cut|shorten|halve|lose|slow"
_VERBS = rf"{_DOWN}|increas|rais|boost|grant|recover|regenerat|restor|prevent|caus"
_SENTENCES = re.compile(
    rf"(?<!\d)\.|\.(?!\d)|[\n;]|(?:,? (?:and|but)|,) (?=(?:also )?(?:{_VERBS})[a-z]*s\b|[+-]\d)"
)
_SECOND_AMOUNT = re.compile(r"^(\w+ )(.*\d.*?) and ((?:\d|[a-z ]+ by \d).*)$")
_REMARKS = re.compile(r"^(beats|only|cannot be flinched|once per|increases [a-z ]+,[a-z ,]+$)")
_AMOUNT = re.compile(r"(\d[\d,]{0,8}(?:\.\d+)?) ?(%|percent|hp|health|bars?|ki\b)?")
_PERIOD = re.compile(r"(?:every|per|each) (?:(\d{1,5}) )?(second|minute)s?")
_END = r"(?= by |$)"
_CONDITIONS: tuple[tuple[When, re.Pattern[str]], ...] = (
    (
        "low_health",
        re.compile(r"(?:at|below|under) (\d{1,3})% (?:hp|health)|when (?:hp|health) is \D*(\d{1,3})%"),
    ),
    ("sparking", re.compile(r"(?:during|while in|while|in) sparking(?: mode)?")),
    ("switch_in", re.compile(r"(?:on|when) (?:first )?switch(?:ing|ed)?.in")),
    ("team", re.compile(r"(?:while )?on standby(?: in team battles)?|in team battles")),
    ("water", re.compile(r"(?:while )?(?:in |under ?)water")),
    ("map", re.compile(r"\bon (?:the )?(.+?) (?:maps?|stages?)")),
    ("trigger", re.compile(rf"\b(?:for \d+ seconds |after |when |if |per dp ).*?{_END}")),
)
_NAMED_MOVES = FAMILIES | {move.pattern: (key,) for key, move in MOVES.items()}
_MOVE = re.compile("|".join(rf"\b({pattern})\b" for pattern in _NAMED_MOVES))


class Modifier(Frozen):
    stat: str
    move: str = ""
    """A key of `MOVES`, or empty for all of them."""
    direction: int = 1
    amount: float = 1
    unit: Unit = "flag"
    period: float = 0
    """Seconds between repeats."""
    when: When = "always"
    condition: str = ""
    """In the effect's own words, with any exception."""
    threshold: float = 0
    """The share of health at which it starts."""

    @property
    def kind(self) -> Stat:
        return BY_NAME[self.stat]

    @property
    def benefit(self) -> int:
        """1 for a gain, -1 for a penalty, 0 for an effect that wasn't understood."""
        return self.direction * self.kind.good


@lru_cache(maxsize=2048)
def parse_effect(effect: str) -> tuple[Modifier, ...]:
    modifiers: list[Modifier] = []
    for clause in _clauses(effect):
        if "same amount" in clause:
            modifiers += [old.but(move=move) for old in modifiers for move in _moves(clause)]
        elif not _REMARKS.match(clause):
            modifiers += _modifiers(clause)
    return tuple(modifiers)


def _clauses(effect: str) -> Iterator[str]:
    for sentence in _SENTENCES.split(effect.lower().replace("−", "-")):
        sentence = " ".join(sentence.split())
        if both := _SECOND_AMOUNT.match(re.sub(r" ?\(.*?\)", "", sentence)):
            shared = re.search(r" (?:while|during) .*", both[3])
            yield both[1] + both[2] + (shared[0] if shared else "")
            yield both[1] + both[3]
        elif sentence:
            yield sentence


def _modifiers(clause: str) -> list[Modifier]:
    exception = re.search(r" \(excluding .*?\)", clause)
    text, base = _conditioned(re.sub(r" ?\(.*?\)", "", clause))
    if exception and base.condition:
        base = base.but(condition=base.condition + exception[0])
    if repeat := _PERIOD.search(text):
        base = base.but(period=int(repeat[1] or 1) * (60 if repeat[2] == "minute" else 1))
        text = text.replace(repeat[0], "")
    stat = next((stat for stat in STATS if re.search(stat.pattern, text)), UNKNOWN)
    falls = re.match(rf"(?:also )?(?:{_DOWN})|-\d", text) or re.search(
        rf" -\d|\bless\b|({_DOWN})e?d by", text
    )
    amount, unit = _amount(text, stat)
    base = base.but(stat=stat.name, direction=-1 if falls else 1, amount=amount, unit=unit)
    return [base.but(move=move) for move in _moves(text) or [""]]


def _conditioned(clause: str) -> tuple[str, Modifier]:
    """The clause without its condition, and a modifier that holds the condition."""
    for when, pattern in _CONDITIONS:
        if found := pattern.search(clause):
            threshold = int(found[1] or found[2]) / 100 if when == "low_health" else 0
            modifier = Modifier(stat="", when=when, condition=found[0].strip(), threshold=threshold)
            return clause.replace(found[0], ""), modifier
    return clause, Modifier(stat="")


def _amount(text: str, stat: Stat) -> tuple[float, Unit]:
    found = _AMOUNT.search(text)
    if not found:
        return 1, "full" if re.search(r"at max|full", text) else "flag"
    number, word = float(found[1].replace(",", "")), found[2] or ""
    if word in ("%", "percent"):
        return number, "percent"
    if stat.family == "health":
        return number * (HP_IN_A_BAR if word.startswith("bar") else 1), "hp"
    if word == "ki":
        return number / KI_IN_A_BAR, "bars"
    return number, "bars" if word else "count"


def _moves(text: str) -> list[str]:
    named = list(_NAMED_MOVES.values())
    return list(dict.fromkeys(m for found in _MOVE.finditer(text) for m in named[(found.lastindex or 1) - 1]))
