"""The words of a search, read into conditions. What is left over is matched by meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from graph.magic.search import filters
from graph.magic.search.filters import Condition
from graph.magic.search.vocabulary import TYPES, Phrase
from rules.magic.functions.slang import GLUE, stem, stems, words_of
from rules.magic.functions.table import phrases, slug_spelled

FILLER = frozenset(
    stems(
        "card spell effect thing stuff something anything everything all every each any good best great top "
        "strong strongest decent solid nice playable popular staple option way piece package please pls can "
        "could let help also both just only really very do does have has legal library deck drop other more "
        "ever there out up this"
    )
)
IDLE_BESIDE_A_FUNCTION = frozenset(
    stems(
        "creature permanent graveyard deal about get big make give when opponent target play use put back "
        "mana commander team board lot keep against like enabler source based payoff down off itself myself "
        "control midrange tempo grant themselves dumb sideboard"
    )
)
OPENERS = frozenset(
    {"to", "from", "on"}.union(
        stems(
            "that if against about destroy exile copy untap tap return make give sacrifice steal protect buff"
        ),
        stems("turn find reanimate"),
    )
)
"""After one of these, a type is no longer the card's own."""
COPULAS = frozenset({"is", "are", "isnt", "arent"})
NEGATIONS = frozenset({"non", "not", "no", "without", "except", "isnt", "arent", "excluding"})
STANCES = {
    **dict.fromkeys(stems("payoff matter care synergy support tribal typal benefit"), "payoff"),
    **dict.fromkeys(stems("hate stop against anti punish hoser beat vs"), "hate"),
}
ABOUT_A_TYPE = frozenset({
    "token-maker", "token-engine", "go-wide", "lord", "anthem", "tutor", "cost-reducer", "recursion",
    "reanimate", "counterspell", "untapper", "sacrifice-outlet", "clone", "protection", "theft", "bounce",
})  # fmt: skip
"""After a type, these name what the card acts on: a "goblin tutor" need not be a Goblin."""
DECKS = frozenset(
    {"death-payoff", "voltron", "spellslinger", "reanimate", "undercosted", "token-maker", "stax"}
)
"""Functions that also name a kind of deck."""
MARKER_VERBS = frozenset(stems("put remove move add charge loyalty time shield stun oil lore"))
"""Beside these, a counter is a marker and not a counterspell."""
WIDEST_GAP = 2


@dataclass
class Words:
    """The meaningful words of a search, each claimed by at most one condition."""

    raw: list[str]
    nouns: dict[Phrase, Condition]
    places: list[int] = field(init=False)
    """Where the words that are not glue stand."""
    found: dict[int, Condition] = field(default_factory=dict)
    claimed: set[int] = field(default_factory=set)
    objects: set[int] = field(default_factory=set)
    """Words that name what a card acts on or cares about, and not what it is."""

    def __post_init__(self) -> None:
        self.places = [place for place, word in enumerate(self.raw) if word not in GLUE]

    def stem(self, place: int) -> str:
        return stem(self.raw[place]) if 0 <= place < len(self.raw) else ""

    def free(self) -> list[int]:
        return [place for place in self.places if place not in self.claimed]

    def claim(self, places: Sequence[int], condition: Condition) -> None:
        self.claimed.update(places)
        if self.stem(places[0] - 1) in NEGATIONS:
            self.claimed.add(places[0] - 1)
            condition = condition.negated()
        self.found[places[0]] = condition


def read_words(text: str, nouns: dict[Phrase, Condition]) -> tuple[list[Condition], list[str]]:
    """The conditions, and the words that none of them explains."""
    words = Words(words_of(re.sub(r"\bnon(?!basic|e\b)(?=[a-z])", "non ", text)), nouns)
    _claim_phrases(words)
    _claim_stances(words)
    _claim_single_words(words)
    rest = [words.raw[place] for place in words.free() if words.stem(place) not in FILLER | {"that", "with"}]
    if any(condition.kind == "function" for condition in words.found.values()):
        rest = [word for word in rest if stem(word) not in IDLE_BESIDE_A_FUNCTION]
    return _joined(words), rest


def _claim_phrases(words: Words) -> None:
    """Functions named in several words, the longest first: "give my creatures haste" holds "give haste"."""
    said = {words.stem(place) for place in words.places}
    matches = [
        (places, slug)
        for phrase, slug in phrases().items()
        if len(phrase) > 1 and said.issuperset(phrase)
        for places in _occurrences(phrase, words)
    ]
    for places in map(list, pairwise(words.places)):
        run_together = stem("".join(words.raw[place] for place in places))
        if slug := slug_spelled("".join(map(words.stem, places))) or slug_spelled(run_together):
            matches.append((places, slug))
    for places, slug in sorted(
        matches, key=lambda match: (-len(match[0]), match[0][-1] - match[0][0], -match[0][0])
    ):
        in_trigger = "when" in map(words.stem, range(places[0])) and words.stem(places[0]) != "when"
        if words.claimed.isdisjoint(places) and not in_trigger:
            words.claim(places, filters.doing(slug))
            words.objects.update(range(places[0], places[-1]))


def _occurrences(phrase: Phrase, words: Words) -> Iterator[list[int]]:
    said = [words.stem(place) for place in words.places]
    for start in (index for index, word in enumerate(said) if word == phrase[0]):
        indexes = [start]
        for wanted in phrase[1:]:
            ahead = said[indexes[-1] + 1 : indexes[-1] + 2 + WIDEST_GAP]
            if wanted not in ahead or not {"that", "with", "when"}.isdisjoint(ahead[: ahead.index(wanted)]):
                break
            indexes.append(indexes[-1] + 1 + ahead.index(wanted))
        else:
            yield [words.places[index] for index in indexes]


def _claim_stances(words: Words) -> None:
    """Reads "hate for graveyards" as "graveyard hate", and "elf payoffs" as cards that speak of Elves."""
    for place in words.free():
        if stance := STANCES.get(words.stem(place)):
            later = [other for other in words.free() if other > place and words.stem(other) not in FILLER]
            earlier = [
                other
                for other in words.free()
                if other == place - 1 and words.stem(other) not in FILLER | {"that"}
            ]
            near = later[:3] + earlier if "that" in words.raw[:place] or not earlier else earlier
            named = ((other, slug_spelled(words.stem(other) + stem(stance))) for other in near)
            if pair := next(((other, slug) for other, slug in named if slug), None):
                words.claim(sorted([place, pair[0]]), filters.doing(pair[1]))
            else:
                words.objects.update(near)
                words.claimed.update([place] if near and stance == "payoff" else [])


def _claim_single_words(words: Words) -> None:
    for place in words.free():
        if place in words.claimed:
            continue
        pair = (words.stem(place), words.stem(place + 1))
        places = [place, place + 1] if pair in words.nouns and place + 1 not in words.claimed else [place]
        noun = words.nouns.get(pair[: len(places)])
        if len(places) == 1 and (slug := _function_at(place, words)):
            words.claim(places, filters.doing(slug))
        elif noun and _describes_the_card(place, noun, words):
            words.claim(places, noun)
        elif noun and noun.kind == "keyword" and stem("give") in map(words.stem, range(place)):
            words.claim(places, filters.giving(noun.key))
        elif noun and noun.key and (noun.key not in TYPES or _is_acted_on(place, words)):
            words.claim(places, filters.mentioning(noun.key))


def _function_at(place: int, words: Words) -> str | None:
    before = [words.stem(other) for other in range(place)]
    if place in words.objects or "when" in before:
        return None
    if before[-1:] == ["for"] and words.found and slug_spelled(words.stem(place)) in DECKS:
        words.claimed.add(place)  # the deck that the cards are for: "fodder for aristocrats"
        return None
    if words.stem(place) == "counter" and not MARKER_VERBS.isdisjoint(before):
        return None
    return slug_spelled(words.stem(place))


def _is_acted_on(place: int, words: Words) -> bool:
    """As the type is in "artifact cost reducers" and "reduce the cost of artifacts"."""
    following = words.found.get(place + 1)
    if (following.key if following else slug_spelled(words.stem(place + 1))) in ABOUT_A_TYPE:
        return words.stem(place) not in stems("instant sorcery legendary")
    earlier = [condition.key for other, condition in words.found.items() if other < place]
    return words.stem(place - 1) in ("of", "for") and not ABOUT_A_TYPE.isdisjoint(earlier)


def _describes_the_card(place: int, noun: Condition, words: Words) -> bool:
    """In "creatures that copy artifacts", only the first type is the card's own."""
    before = [words.stem(other) for other in range(place)]
    if place in words.objects or "when" in before:
        return False
    if noun.kind == "keyword":
        return set(stems("give make")).isdisjoint(before)
    if noun.kind != "type" or words.raw[max(place - 2, 0) : place] in (["on", "a"], ["on", "an"]):
        return True
    opened = not OPENERS.isdisjoint(before) and COPULAS.isdisjoint(words.raw[:place])
    return not (opened or _is_acted_on(place, words))


def _joined(words: Words) -> list[Condition]:
    """In order, with "instants or sorceries" and "elves and goblins" as one condition each."""
    conditions: list[Condition] = []
    for place, condition in sorted(words.found.items()):
        link = words.raw[place - 1] if place else ""
        alike = bool(conditions and condition.kind) and conditions[-1].kind == condition.kind
        if alike and (link == "or" or (link == "and" and condition.kind in ("type", "rarity"))):
            conditions[-1] = conditions[-1].otherwise(condition)
        elif condition.label not in (other.label for other in conditions):
            conditions.append(condition)
    return conditions
