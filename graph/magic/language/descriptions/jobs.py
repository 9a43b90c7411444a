"""What cards are to do, in slang: "board wipes", "give my creatures haste", "elf payoffs"."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from graph.language.tokens import tokenise
from graph.magic.language.descriptions.words import Words, apart, stem_of_token
from rules.magic.cards.conditions import Condition
from rules.magic.cards.functions import FUNCTIONS
from rules.magic.cards.functions.slang import stem, stems
from rules.magic.cards.functions.table import slug_spelled

WIDEST_GAP = 2
NEVER_SKIPPED = frozenset({"that", "with", "when", "non", "not", "no", "without"})
PADDING = frozenset(stems("card spell"))
DECKS = frozenset(
    {"death-payoff", "voltron", "spellslinger", "reanimate", "undercosted", "token-maker", "stax"}
)
"""Functions that also name a kind of deck."""
MARKER_VERBS = frozenset(stems("put move add destroy charge loyalty time shield stun oil lore"))
"""Beside these, a counter is a marker and not a counterspell."""
STANCES = {
    **dict.fromkeys(stems("payoff matter care synergy support tribal typal benefit"), "payoff"),
    **dict.fromkeys(stems("hate stop against anti punish hoser beat versus survive"), "hate"),
}
TOWARDS = {
    stance: {subject: slug for slug, subjects in answers.items() for subject in subjects.split()}
    for stance, answers in {
        "hate": {
            "tutor-hate": "tutor tutor-card tutor-land fetchland",
            "draw-hate": "draw draw-burst draw-engine wheel card-advantage",
            "lifegain-hate": "lifegain",
            "land-punisher": "ramp land-ramp extra-land landfall",
            "graveyard-hate": "recursion reanimate regrowth self-mill recursive",
            "token-hate": "token-maker go-wide",
            "etb-hate": "etb blink creaturefall",
            "counterspell-hate": "counterspell",
            "rule-of-law": "storm spellslinger",
            "mass-protection": "sweeper",
            "protection": "removal creature-removal",
            "graveyard-shuffle": "mill",
            "player-protection": "burn discard",
            "untap-hate": "untapper land-untapper",
            "damage-sweeper": "undercosted",
            "edict": "voltron",
        },
        "payoff": {
            "draw-payoff": "draw draw-burst cantrip",
            "lifegain-payoff": "lifegain",
            "tokens-matter": "token-maker",
            "counters-matter": "plus-counters",
            "discard-payoff": "discard discard-outlet loot",
            "death-payoff": "sacrifice-outlet",
            "graveyard-payoff": "self-mill",
            "treasure-payoff": "treasure",
            "power-matters": "fatty",
            "exile-payoff": "impulse",
        },
    }.items()
}
"""For each stance, the function that takes it towards another."""


@cache
def slang() -> dict[tuple[str, ...], str]:
    """The slug for each way to name a function, as stems."""
    names = [(slug.replace("-", " "), slug) for slug in FUNCTIONS]
    names += [(name, slug) for slug, known in FUNCTIONS.items() for name in (known.label, *known.slang)]
    return {tuple(filter(None, map(stem_of_token, apart(tokenise(name))))): slug for name, slug in names}


@cache
def _phrases() -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """The slang of several words, by its first."""
    found: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for phrase, slug in (entry for entry in slang().items() if entry[0][1:]):
        found.setdefault(phrase[0], []).append((phrase, slug))
    return found


def jobs_in(words: Words) -> Iterator[tuple[float, list[int], Condition]]:
    """Each function that words could name, and its weight. In "impulse draw cards", "cards" is light."""
    said = set(words.stems)
    spelt = [
        entry for word in sorted(said) for entry in _phrases().get(word, ()) if said.issuperset(entry[0])
    ]
    matches = [(places, slug) for phrase, slug in spelt for places in _occurrences(phrase, words)]
    for pair in map(list, pairwise(words.free())):
        first, second = pair
        if slug := slug_spelled(words.stem(first) + words.stem(second)) or slug_spelled(
            words.text(first) + words.stem(second)
        ):
            matches.append((pair, slug))
    for places, slug in matches:
        # In "when I gain life", gaining life is not what the card does.
        if not words.follows(places[0], {"when"}) or words.stem(places[0]) == "when":
            gaps = sum(map(bool, words.stems[places[0] : places[-1] + 1])) - len(places)
            yield (
                len(places) - (words.stem(places[-1]) in PADDING) / 2 - gaps / 10,
                places,
                Condition("does", slug),
            )


def _occurrences(phrase: tuple[str, ...], words: Words) -> Iterator[list[int]]:
    free = words.free()
    said = [words.stem(place) for place in free]
    for start in (index for index, word in enumerate(said) if word == phrase[0]):
        indexes = [start]
        for wanted in phrase[1:]:
            ahead = said[indexes[-1] + 1 : indexes[-1] + 2 + WIDEST_GAP]
            if wanted not in ahead or not NEVER_SKIPPED.isdisjoint(ahead[: ahead.index(wanted)]):
                break
            indexes.append(indexes[-1] + 1 + ahead.index(wanted))
        else:
            yield [free[index] for index in indexes]


def claim_job(place: int, words: Words) -> bool:
    """A function that one word names."""
    said = words.stem(place)
    if place in words.objects or words.follows(place, {"when"}):
        return False
    if said == "counter" and words.follows(place, MARKER_VERBS):
        return False
    doer = said.removesuffix("er") if len(said) > len("doer") + 1 else ""
    if not (slug := slug_spelled(said) or slug_spelled(stem(f"{doer}ing"))):
        return False
    for_a_deck = "for" in map(words.text, range(words.previous(place), place)) and bool(words.found)
    names_a_deck = for_a_deck and (slug in DECKS or words.stem(place + 1) == stem("deck"))
    words.claim([place], None if names_a_deck else Condition("does", slug))  # "fodder for aristocrats"
    return True


def claim_stances(words: Words) -> None:
    """Reads "hate for graveyards" as "graveyard hate", and "elf payoffs" as cards that speak of Elves."""
    for place in words.free():
        from_it = any(token.text in ("from", "after") for token in words.tokens[place + 1 : place + 4])
        shields = from_it and words.stem(place) in stems("protect recover rebuild save keep")
        if words.stem(place) == "cant":
            _turn_function(place, "hate", words)
        stance = "hate" if shields else STANCES.get(words.stem(place))
        if stance and not _turn_function(place, stance, words):
            _claim_subject(place, stance, words)


def _turn_function(place: int, stance: str, words: Words) -> bool:
    """In "stops people from searching their library", the function named is the one to stop."""
    jobs = sorted(other for other in words.found if words.value(other))
    just_before = [other for other in jobs if other < place and place - 1 in words.claimed - words.limits]
    for other in [other for other in jobs if other > place][:1] or just_before[-1:]:
        if slug := TOWARDS[stance].get(words.value(other)):
            words.claim([other], Condition("does", slug))
            words.claim([place])
            return True
    return False


def _claim_subject(place: int, stance: str, words: Words) -> None:
    later = [other for other in words.telling() if other > place]
    earlier = [other for other in words.telling() if other == place - 1]
    near = later[:3] + earlier if words.follows(place, {"that"}) or not earlier else earlier
    for other in near:
        subject = slug_spelled(words.stem(other)) or ""
        if slug := slug_spelled(words.stem(other) + stem(stance)) or TOWARDS[stance].get(subject):
            words.claim([place, other], Condition("does", slug))
            return
    words.objects.update(near)
    words.claim([place] if near and stance == "payoff" else [])
