"""Conditions as a noun phrase: "green creatures (ramp) with mana value ≤ 2, legal in Modern"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from rules.magic.cards.colours import NAMES, WORDS
from rules.magic.cards.conditions import CARD_TYPES, MODEL, SORTS, SUPERTYPES, Clause, Condition, Trait
from rules.magic.cards.functions import FUNCTIONS
from rules.magic.cards.syntax import FORMAT_NAMES, written
from rules.magic.cards.themes import THEMES, plural
from rules.magic.decks.formats import FORMATS
from rules.wording import listed

Place = Literal["adjective", "job", "noun", "tail"]

_SIGNS = {":": "", "=": "", "!=": "≠ ", "<": "< ", "<=": "≤ ", ">": "> ", ">=": "≥ "}
_PRICES = {":": "at", "=": "at", "!=": "not at", "<": "under", "<=": "up to", ">": "over", ">=": "from"}
_MONEY = {"usd": "${}", "eur": "€{}", "tix": "{} tix"}
_FIGURES = {"mv": "mana value", "power": "power", "toughness": "toughness", "loyalty": "loyalty"}
_TAILS: dict[Trait, str] = {
    "name": "named “{}”",
    "mana": "costing {}",
    "oracle": "saying “{}”",
    "mentions": "mentioning {}",
    "makes": "making {} tokens",
    "tag": "tagged {}",
    "answers": "good against {}",
}
_UNCOUNTED = ("Equipment", "Plains")


def described(clauses: Sequence[Clause], like: str = "") -> str:
    parts: dict[Place, list[str]] = {
        "adjective": [],
        "job": [],
        "noun": [],
        "tail": [f"like {like}"] * bool(like),
    }
    nouns = [clause for clause in clauses if _worded(clause)[0] == "noun"]
    # Of "Elf creatures", only the wider type is the noun.
    head = max(reversed(nouns), key=lambda noun: getattr(noun, "value", "") in CARD_TYPES, default=None)
    for clause in clauses:
        place, words = _worded(clause, many=clause is head)
        parts["adjective" if place == "noun" and clause is not head else place].append(words)
    jobs = listed(parts["job"])
    if not parts["noun"] and (not jobs or any(map(_is_a_verb, parts["job"]))):
        parts["noun"] = ["cards"]
    noun = [*parts["noun"], jobs and f"({jobs})"] if parts["noun"] else [jobs]
    return " ".join(filter(None, [*parts["adjective"], *noun, ", ".join(parts["tail"])]))


def _is_a_verb(label: str) -> bool:
    """As "gives haste" is, and "mass bounce" isn't."""
    first, *others = label.split()
    return bool(others) and first.endswith("s") and not first.endswith("ss")


def _worded(clause: Clause, *, many: bool = False) -> tuple[Place, str]:
    if clause.negated:
        return _denied(replace(clause, negated=False))
    if isinstance(clause, Condition):
        return _condition(clause, many)
    places, words = zip(*(_worded(part, many=many) for part in clause.parts), strict=True)
    if len(set(places)) == 1 and not clause.every:
        return places[0], " or ".join(words)
    options = [clause.parts] if clause.every else [getattr(part, "parts", (part,)) for part in clause.parts]
    return "tail", f"({' or '.join(map(described, options))})"


def _denied(clause: Clause) -> tuple[Place, str]:
    place, words = _worded(clause)
    if isinstance(clause, Condition) and clause.trait in ("type", "hue") and words.islower():
        return "adjective", f"non{words}"
    if isinstance(clause, Condition) and clause.trait == "keyword":
        return "tail", words.replace("with", "without", 1)
    plain = place == "tail" and not words.startswith("(")
    return (
        "tail",
        f"not {words}" if plain else f"other than {words if place == 'tail' else described([clause])}",
    )


def _condition(condition: Condition, many: bool) -> tuple[Place, str]:
    trait, sign, value = condition.trait, condition.sign, condition.value
    match trait:
        case "type":
            name = value.lower() if value in (*CARD_TYPES, *SUPERTYPES) else value
            return ("adjective", name) if value in SUPERTYPES else ("noun", _plural(name) if many else name)
        case "is":
            words = SORTS[value][0]
            return ("noun", words if many else words[:-1]) if words.endswith("s") else ("adjective", words)
        case "does":
            return "job", FUNCTIONS[value].label
        case "theme":
            return "adjective", THEMES[value].label
        case "scope":
            return "adjective", value
        case "hue" | "color" if not value.isdecimal() and sign == ":":
            both = listed(map(WORDS.__getitem__, value))
            return "adjective", NAMES[value] if trait == "hue" and value[1:] else both or "colourless"
        case "identity" if sign in (":", "<=") and not value.isdecimal():
            return "tail", f"within {NAMES[value]}"
        case "rarity" if sign in (":", "="):
            return "adjective", value
    return "tail", _tail(condition)


def _tail(condition: Condition) -> str:
    trait, sign, value = condition.trait, condition.sign, condition.value
    match trait:
        case "usd" | "eur" | "tix":
            return "for less money" if value == MODEL else f"{_PRICES[sign]} {_MONEY[trait].format(value)}"
        case "mv" | "power" | "toughness" | "loyalty" | "rarity":
            return f"with {_FIGURES.get(trait, trait)} {_SIGNS[sign]}{'its own' if value == MODEL else value}"
        case "keyword" | "gives":
            return f"{'with' if trait == 'keyword' else 'giving'} {value.lower()}"
        case "format" | "banned" | "restricted":
            return f"{'legal' if trait == 'format' else trait} in {FORMATS[FORMAT_NAMES[value]].name}"
        case "hoses":
            return f"against {WORDS[value]}"
        case "combo":
            return f"in a combo for {value}" if value else "in a combo"
        case "among":
            return f"among {listed(value.split('|'), most=3)}"
        case "produces" if sign == ":" and not value.isdecimal():
            return f"making {listed(WORDS.get(letter, 'colourless') for letter in value)} mana"
    return _TAILS[trait].format(value) if trait in _TAILS else f"with {written(condition)}"


def _plural(name: str) -> str:
    return name if name in _UNCOUNTED else plural(name)
