"""Which slot a pick would fill, when the player names only the pick or its kind."""

from collections import Counter
from collections.abc import Iterator

from rules.saga.audit import balance
from rules.saga.mentor.advice import advise
from rules.saga.mentor.progress import taken
from rules.saga.mentor.situation import Situation
from rules.saga.sheet import Slot
from rules.saga.terms import Kind


def with_likeliest_class(situation: Situation) -> Situation:
    """As if the first level that waits for a class went to the best of those that the character has."""
    character = situation.character
    slot = next((slot for slot in character.owed if slot.kind == "class"), None)
    if slot is None or not (ranking := advise(slot, situation)):
        return situation
    best = next((each for each in ranking if each.pick.name in character.sheet.levels), ranking[0])
    return situation.of(taken(best.pick, slot, situation))


def owed_slots(kind: Kind, situation: Situation) -> Iterator[tuple[Situation, Slot]]:
    """The open slots, and then those that the next level will owe once its class is chosen."""
    owed = situation.character.owed
    yield from ((situation, slot) for slot in owed if slot.kind == kind)
    ahead = with_likeliest_class(situation)
    yield from ((ahead, slot) for slot in ahead.character.owed if slot.kind == kind and slot not in owed)


def unspent_slots(kind: Kind, situation: Situation) -> Iterator[tuple[Situation, Slot]]:
    """One, if the sheet holds fewer of the kind than its earlier levels gave."""
    character = situation.character
    spoken_for = Counter(slot.kind for slot in character.owed if not slot.granted)
    if balance(situation.standing, character.granted)[kind] > spoken_for[kind]:
        yield situation, Slot(kind=kind, level=character.sheet.level)
