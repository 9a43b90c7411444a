"""The types, keywords and rarities in a description, which may be the card's own or what it acts on."""

from dataclasses import replace
from functools import lru_cache

from graph.magic.language.descriptions.words import Words
from knowledge.magic.catalogue import Catalogue
from rules.magic.cards.conditions import CARD_TYPES, RARITIES, SUPERTYPES, Condition
from rules.magic.cards.functions import FUNCTIONS
from rules.magic.cards.functions.slang import stem, stems
from rules.magic.cards.functions.table import slug_spelled
from rules.magic.cards.themes import plural

Nouns = dict[tuple[str, ...], Condition]

EVERYDAY = {"Will", "Time", "Lord", "Mine", "Guest", "Case", "Spike", "Army", "Gold", "Room"}
EVERYDAY |= {"Double", "Triple", "Enchant", "Support", "Craft", "Protection", "Assist", "Gift"}
NICKNAMES = {
    "Flying": "flyer", "Trample": "trampler", "Haste": "hasty, haster", "Lifelink": "lifelinker",
    "Deathtouch": "deathtoucher", "First strike": "first striker", "Double strike": "double striker",
    "Creature": "threat, body", "Legendary": "legend", "Enchantment": "enchant", "Equipment": "equip",
    "Zombie": "zomb", "Vampire": "vamp", "Dinosaur": "dino", "Goblin": "gobbo, gob", "Faerie": "fairy, fae",
}  # fmt: skip
EVERGREEN = ("Flying", "Trample", "Haste", "Lifelink", "Deathtouch", "First strike", "Double strike")
ONLY_TOKENS = ("Blood", "Map", "Powerstone", "Servo", "Scion", "Spawn", "Junk", "Lander", "Role", "Saproling")
MAKERS = frozenset(stems("token maker generator producer creator generation"))
VERBS = frozenset(
    stems("that if when against about destroy exile copy untap tap return make give sacrifice steal protect")
    + stems("buff turn find reanimate whose number")
)
"""After one of these, a type is no longer the card's own."""
COPULAS = frozenset({"is", "are", "isnt", "arent", "as", "non", "not"})
ABOUT_A_TYPE = frozenset({
    "token-maker", "token-engine", "go-wide", "lord", "anthem", "tutor", "cost-reducer", "recursion",
    "reanimate", "counterspell", "untapper", "sacrifice-outlet", "clone", "protection", "theft", "bounce",
    "artifact-sweeper", "enchantment-sweeper", "copy",
})  # fmt: skip
"""Beside these, a type is what the card acts on: a "goblin tutor" need not be a Goblin."""


def nouns_of(catalogue: Catalogue) -> Nouns:
    return _nouns(catalogue.subtypes, catalogue.keywords)


@lru_cache(maxsize=2)
def _nouns(subtypes: tuple[str, ...], keywords: tuple[str, ...]) -> Nouns:
    named = {name: Condition("makes", name) for name in ONLY_TOKENS}
    named |= {name: Condition("keyword", name.capitalize()) for name in (*EVERGREEN, *reversed(keywords))}
    for name in (*subtypes, *CARD_TYPES, *SUPERTYPES):
        named |= dict.fromkeys((plural(name), name), Condition("type", name))
    named |= {rarity: Condition("rarity", rarity) for rarity in RARITIES}
    named |= {word: named[name] for name in NICKNAMES.keys() & named for word in NICKNAMES[name].split(", ")}
    return {
        said: noun for name, noun in named.items() if (said := stems(name)) and noun.value not in EVERYDAY
    }


def claim_makers(words: Words, nouns: Nouns) -> None:
    """Reads "thopter makers", "blood tokens", "flying tokens" and "cards that make zombies"."""
    for place in reversed(words.free()):
        noun = nouns.get((words.stem(place),))
        if not noun or noun.trait == "rarity" or slug_spelled(words.stem(place)):
            continue
        after = [
            place + step for step in (1, 2) if MAKERS.issuperset(map(words.stem, (place + 1, place + step)))
        ]
        verb = [other for other in [words.previous(place)] if words.stem(other) == "make"]
        ends = words.stem(place + 1) in ("", "when", "each", stem("every")) and noun.trait != "keyword"
        of_tokens = noun.trait == "keyword" and words.stems[max(place - 2, 0) : place] == ["token", "with"]
        if noun.value == "Creature":
            if verb and ends and words.text(place - 1) != "my" and words.stem(verb[0] - 1) != "mana":
                words.tokens[place], words.stems[place] = replace(words.tokens[place], text="token"), "token"
        elif after or (verb and ends) or of_tokens:
            words.claim([*verb, *after, *[place - 1] * (words.text(place - 1) == "eldrazi")])
            words.claim([place], Condition("makes", noun.value))


def claim_noun(place: int, words: Words, nouns: Nouns, length: int) -> bool:
    places = list(range(place, place + length))
    if not (noun := nouns.get(tuple(map(words.stem, places)))) or not words.claimed.isdisjoint(places):
        return False
    if narrower := _narrower(place, words):
        words.claim(places)
        words.claim([narrower[0]], Condition("does", narrower[1]))
    elif noun.trait == "keyword" and words.text(place - 1) == "for" and words.found:
        words.claim(places)  # the deck that the cards are for: "artifacts for affinity"
    elif noun.trait == "keyword" and words.stem(places[-1] + 1) in ("granter", "giver"):
        words.claim([*places, places[-1] + 1], Condition("gives", noun.value))
    elif _is_its_own(place, noun, words):
        words.claim(places, noun)
    elif noun.trait == "keyword" and "give" in words.stems[:place]:
        words.claim([words.stems.index("give")])
        words.claim(places, Condition("gives", noun.value))
    elif noun.value not in (*CARD_TYPES, *SUPERTYPES) or _is_acted_on(place, words):
        words.claim(places, Condition("mentions", noun.value))
    return True


def _narrower(place: int, words: Words) -> tuple[int, str] | None:
    """In "wipes for artifacts", the type narrows the function before it: its place, and the narrower slug."""
    start = max((other for other in words.found if other < place), default=-1)
    if words.text(place - 1) not in ("for", "of") or not (slug := words.value(start)):
        return None
    narrower = slug_spelled(words.stem(place) + "".join(stems(FUNCTIONS[slug].label)))
    return (start, narrower) if narrower else None


def _is_acted_on(place: int, words: Words) -> bool:
    """As the type is in "artifact cost reducers" and "reduce the cost of artifacts"."""
    if (words.value(place + 1) or slug_spelled(words.stem(place + 1))) in ABOUT_A_TYPE:
        return words.stem(place) not in stems("instant sorcery legendary")
    return words.text(place - 1) in ("of", "for") and not ABOUT_A_TYPE.isdisjoint(
        map(words.value, range(place))
    )


def _is_its_own(place: int, noun: Condition, words: Words) -> bool:
    """In "creatures that copy artifacts", only the first type is the card's own."""
    lead = next((t.text for t in reversed(words.tokens[:place]) if t.text not in ("a", "an", "also")), "")
    if lead in ("or", "and", "nor", ",") and words.value(words.previous(place - 1), noun.trait):
        return True
    if (
        noun.trait not in ("type", "keyword")
        or lead in COPULAS
        or (lead == "on" and noun.value in CARD_TYPES)
    ):
        return True
    if place in words.objects or words.follows(place, {"when"}):
        return False
    if noun.trait == "keyword":
        return not words.follows(place, {"give", "make"})
    opened = words.follows(place, VERBS) or any(t.text in ("to", "from", "on") for t in words.tokens[:place])
    return not (opened or _is_acted_on(place, words))
