"""Reading free text into Magic's requests, with no language model."""

from graph.game import CERTAIN, Reading
from graph.magic.requests import BuildDeck
from graph.requests import Message
from graph.turn import Turn
from knowledge.names import fold
from rules.magic.colours import NAMES, WORDS, in_order
from rules.magic.formats import FORMATS


def read_wishes(text: str, data: object) -> BuildDeck:
    words = fold(text).split()
    named = {word: letter for letter, word in WORDS.items()} | {fold(n): c for c, n in NAMES.items()}
    formats = [f.key for f in FORMATS.values() if {f.key, *f.aliases} & set(words)]
    archetypes = [w for w in words if w in ("aggro", "tempo", "midrange", "control", "combo", "ramp")]
    return BuildDeck().filled(
        {
            "format": next(iter(formats), None),
            "colours": in_order(named.get(word, "") for word in words) or None,
            "archetype": next(iter(archetypes), None),
        }
    )


def read(message: Message, turn: Turn) -> Reading | None:
    wishes = read_wishes(message.text, None)
    return Reading(wishes, CERTAIN) if wishes.format or "deck" in fold(message.text).split() else None
