"""The words that the grammar knows, from `vocabulary.yaml`."""

from importlib.resources import files

import yaml

# The base loader leaves "no" and "on" as words.
_TABLES = yaml.load(files(__package__).joinpath("vocabulary.yaml").read_text("utf-8"), yaml.BaseLoader)


def table(name: str) -> dict[str, list[str]]:
    """The phrases of each meaning."""
    return {meaning: phrases.split(", ") for meaning, phrases in _TABLES[name].items()}


def meanings(*names: str) -> dict[str, str]:
    """The meaning of each phrase, from the first table that has it."""
    return {
        phrase: meaning
        for name in reversed(names)
        for meaning, phrases in table(name).items()
        for phrase in phrases
    }


SENSES = meanings("verbs", "links", "amounts", "goals", "topics")
VERBS = frozenset(table("verbs"))
GOALS = frozenset(table("goals"))
NUMBERS = {phrase: int(number) for phrase, number in meanings("numbers").items()}
SHORTHAND = meanings("shorthand")
FILLER = frozenset(table("words")["filler"])
PLAIN = frozenset(table("words")["plain"])
EVERYDAY = frozenset(table("words")["everyday"])
