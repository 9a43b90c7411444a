"""The names of colours, formats, types and keywords, as a search may spell them."""

from functools import lru_cache

from graph.magic.search import filters
from graph.magic.search.filters import Condition
from knowledge.magic.catalogue import Catalogue
from rules.magic.colours import NAMES, WORDS
from rules.magic.formats import FORMATS, FormatKey
from rules.magic.functions.slang import stems

Phrase = tuple[str, ...]

COLOURS = {
    **{word: letter for letter, word in WORDS.items()},
    **{name.lower(): colours for colours, name in NAMES.items() if "-" not in name},
    "colorless": "",
    "rug": "URG", "bug": "UBG", "junk": "WBG",
}  # fmt: skip
FORMAT_NAMES: dict[str, FormatKey] = {
    name.lower(): entry.key for entry in FORMATS.values() for name in (entry.key, entry.name, *entry.aliases)
}
RARITIES = ("common", "uncommon", "rare", "mythic")

TYPES = ("Artifact", "Basic", "Battle", "Creature", "Enchantment", "Instant", "Kindred", "Land", "Legendary",
         "Planeswalker", "Snow", "Sorcery")  # fmt: skip
EVERYDAY_SUBTYPES = frozenset(
    {"Will", "Time", "Lord", "Mine", "Guest", "Case", "Spike", "Army", "Blood", "Gold"}
)
EVERYDAY_KEYWORDS = frozenset(
    {"Double", "Triple", "Enchant", "Support", "Protection", "Equip", "Assist", "Gift"}
)
SLANG = {
    "Flying": "flyer", "Trample": "trampler", "Haste": "hasty, haster", "Lifelink": "lifelinker",
    "Deathtouch": "deathtoucher", "First strike": "first striker", "Double strike": "double striker",
    "Legendary": "legend", "Enchantment": "enchant", "Equipment": "equip", "Zombie": "zomb", "Vampire": "vamp",
    "Dinosaur": "dino", "Goblin": "gobbo, gob", "Wolf": "wolves", "Werewolf": "werewolves", "Dwarf": "dwarves",
    "Mouse": "mice", "Fungus": "fungi", "Octopus": "octopi", "Faerie": "fairy, fae",
}  # fmt: skip


def nouns(catalogue: Catalogue) -> dict[Phrase, Condition]:
    """What each type, keyword, rarity and the like asks of a card, by its stems."""
    return _nouns(catalogue.subtypes, catalogue.keywords)


@lru_cache(maxsize=2)
def _nouns(subtypes: tuple[str, ...], keywords: tuple[str, ...]) -> dict[Phrase, Condition]:
    named = {
        **{name: filters.with_keyword(name) for name in keywords if name not in EVERYDAY_KEYWORDS},
        **{name: filters.of_type(name) for name in (*subtypes, *TYPES) if name not in EVERYDAY_SUBTYPES},
        **{rarity: filters.of_rarity(rarity) for rarity in RARITIES},
        **dict.fromkeys(("multicolor", "multicolored", "multicoloured", "gold"), filters.MULTICOLOURED),
        "permanent": filters.PERMANENT,
        "game changer": filters.GAME_CHANGER,
        "instant speed": filters.INSTANT_SPEED,
    }
    named |= {
        word: named[name] for name, words in SLANG.items() if name in named for word in words.split(", ")
    }
    return {phrase: condition for name, condition in named.items() if (phrase := stems(name))}
