"""What a card needs from the rest of its deck before it works, and which cards supply it."""

import re
from typing import NamedTuple

from rules.magic.cards.card import Card, does_any, stat
from rules.magic.cards.colours import BASIC_LANDS, WORDS
from rules.magic.cards.hazards import COLOUR, POLYMORPH
from rules.magic.cards.themes import THEMES
from rules.magic.cards.themes.theme import Sign, text_of
from rules.magic.decks.formats import Format


class Need(NamedTuple):
    words: str
    """Ends the sentence "It needs …"."""
    shown_by: Sign
    met_by: str = ""
    """Keys of `Card.makes`. With none, no card meets it: the format, the opponent or a whole plan must."""
    copies: float = 1
    """Of those, in 60 cards: about the fewest that tournament decks with such a card play."""
    binding: bool = False
    """Whether it can't even be cast or kept without, so that a good body doesn't save it."""

    def is_met_by(self, card: Card) -> bool:
        return not card.makes.isdisjoint(self.met_by.split())


def _says(pattern: str, card: Card) -> bool:
    return bool(re.search(pattern, text_of(card)))


def _is_fat(card: Card) -> bool:
    return card.is_creature and card.mana_value >= 6 and "{X}" not in card.mana_cost


def _cheats(card: Card) -> bool:
    """It puts any creature into play, which is worth a card only where some are far dearer than it."""
    anything = (
        not _says(r"mana value (?:\d|x|less|equal)|from among|dies|died", card)
        and "modal" not in card.functions
    )
    return (
        (does_any("reanimate", "cheat")(card) or POLYMORPH.shown_by(card))
        and anything
        and not card.is_creature
    )


def _attacks_early_as_no_human(card: Card) -> bool:
    attacks = card.is_creature and "Human" not in card.subtypes and "Defender" not in card.keywords
    return card.mana_value <= 3 and (attacks or _says(r"create (?![^.]*human)[^.]*creature token", card))


def _is_expendable(card: Card) -> bool:
    goes = _says(r"(?m)^[^.\n\"]*sacrifice ~:|^evoke|~ enters, each player sacrifices a", card)
    return goes and card.mana_value <= 5 and not card.is_land


def _only_disenchants(card: Card) -> bool:
    return "disenchant" in card.roles and not does_any("modal", "counterspell", "draw")(card)


def _hates(card: Card) -> bool:
    hate = does_any("rule-of-law", "needle", "extraction", "silence", "fog", "nonbasic-hate", "etb-hate")
    aimed = _says(
        rf"(?:target|all|each|it's|has cast an?) (?:{COLOUR}|multicolored)\b(?![^.]*you control)", card
    )
    narrow = aimed or _says(r"target triggered|chosen name", card) or _only_disenchants(card)
    plain = does_any("removal", "land-destruction")(card)
    return "threat" not in card.roles and (narrow or (hate(card) and not plain))


SUPPLIES = {
    "fatties": Sign(trait=_is_fat),
    "fodder": Sign(r"when ~ dies", functions=("token-maker", "sacrifice-fodder", "recursive")),
    "bodiless": Sign(
        r"create…creature tokens?|becomes a…creature",
        only=("Instant", "Sorcery", "Enchantment", "Artifact", "Land", "Planeswalker"),
    ),
    "spent": Sign(
        trait=lambda c: c.mana_value <= 3 and not c.is_land and _says(r"when ~ (?:enters|dies|is put)", c)
    ),
    "expendable": Sign(trait=_is_expendable),
    "trinkets": Sign(
        functions=("treasure", "clue", "food"), phrases=r"create…(?:blood|map|powerstone) token"
    ),
    "tapped-lands": Sign(trait=lambda card: card.is_land and "~ enters tapped." in text_of(card)),
    "free-equip": Sign(
        r"attach (?:it|target equipment|that equipment|up to one)|equip \{0\}", functions=("equip-helper",)
    ),
    "land-types": Sign(r"every basic land type", functions=("typed-dual", "triome", "fetchland")),
    "colourless-mana": Sign(trait=lambda card: "C" in card.produces),
    "free-casts": Sign(keywords=("Cascade", "Discover"), functions=("free-cast",)),
    "giving": Sign(
        r"(?:opponent|player) gains control of (?:target|that|it)|exchange control of (?:target|two)"
    ),
    "non-humans": Sign(trait=_attacks_early_as_no_human),
    "openers": Sign(trait=lambda card: card.mana_value <= 1 and THEMES["evasion"].enabler.in_nature(card)),
    "mana-permanents": Sign(functions=("mana-dork", "mana-rock")),
    "escapes": Sign(
        r"commander into your hand|you can't lose the game and|entering(?: or dying)? don't cause"
    ),
    "self-blinks": Sign(r"exile ~(?:\. return|, then return)(?!…transformed)"),
    "caves": Sign(types=("Cave",)),
    "towns": Sign(types=("Town",)),
    "arcane": Sign(types=("Arcane",)),
    **{f"{word}-cards": Sign(trait=lambda card, c=c: c in card.colours) for c, word in WORDS.items()},  # type: ignore[misc]
    **{f"{word}-lands": Sign(types=(BASIC_LANDS[c],)) for c, word in WORDS.items()},
}
"""What cards need of each other and no theme names."""

OF_LANDS = frozenset(
    {"gates", "snow", "tapped-lands", "land-types", "colourless-mana", "caves", "towns"}
    | {f"{word}-lands" for word in WORDS.values()}
)
"""What is left to the mana base to supply."""


def _colour_needs(letter: str) -> dict[str, Need]:
    word, land = WORDS[letter], BASIC_LANDS[letter].lower()
    cards = (
        rf"\b{word} (?:\w+ ){{0,3}}(?:spells? you cast|(?:creature|permanent|source)s? you control)"
        rf"|you cast an? {word} (?:\w+ )?spell|devotion to {word}|\b{word} creatures get \+"
        rf"|(?:exile|sacrifice) (?:an?|two) (?:nontoken )?{word} (?:cards? from your hand|creature)"
    )
    lands = (
        rf"\b{land}s? you control(?! to)|(?:tap|sacrifice) (?:an?|two) {land}s?\b(?! or)"
        rf"|search your library for (?:an?|up to \w+) (?:basic )?{land} card"
    )
    return {
        f"{word}-cards": Need(f"{word} cards", Sign(cards), f"{word}-cards", 12),
        f"{word}-lands": Need(f"{land.title().removesuffix('s')}s", Sign(lands), f"{word}-lands", 3),
    }


def _kind(key: str, word: str) -> Need:
    return Need(f"{word.title()} cards", Sign(rf"\b{word}s? (?:you control|card|spell)"), key, 6)


NEEDS: dict[str, Need] = {
    "creatures": Need(
        "creatures",
        Sign(
            r"(?m)^(?:enchant creature you|equip|crew|convoke)|^(?:target |other )?creatures? you control"
            r"|^target creature gets \+|^enchanted creature gets \+|(?:search your library for"
            r"|reveal) …creature cards?"
            r"|^return …creature cards?…mana value",
            functions=("anthem", "overrun", "mass-reanimate", "fight"),
            only=("Instant", "Sorcery", "Artifact", "Enchantment"),
        ),
        "creatures tokens",
        10,
    ),
    "fatties": Need("huge creatures to put into play", Sign(trait=_cheats), "fatties", 4),
    "graveyard": Need(
        "ways to fill the graveyard",
        Sign(trait=lambda c: _cheats(c) and "reanimate" in c.functions),
        "reanimator madness graveyard",
        6,
    ),
    "bodiless": Need("creatures that aren't creature cards", POLYMORPH, "bodiless", 8),
    "fodder": Need(
        "creatures to sacrifice",
        Sign(
            r"(?m)cast ~, sacrifice (?:a|an artifact or) creature(?: or \w+)?\."
            r"|^sacrifice a(?:nother)? creature:"
            r"|equipped creature gets \+\d/-1"
        ),
        "fodder trinkets",
        6,
    ),
    "spent": Need(
        "cheap permanents that have done their work",
        Sign(
            r"each player's upkeep, that player sacrifices a nonland"
            r"|return (?:a|another|up to one other target) (?![\w ]*land)…permanent you control"
        ),
        "spent",
        10,
    ),
    "expendable": Need(
        "permanents that sacrifice themselves",
        Sign(r"cast a permanent spell…from your graveyard"),
        "expendable",
        9,
    ),
    "sacrifices": Need(
        "permanents to sacrifice",
        Sign(r"whenever (?:you sacrifice|a player sacrifices) (?:a|another) permanent"),
        "expendable trinkets sacrifice",
        9,
    ),
    "artifacts": Need(
        "artifacts",
        Sign(r"cast ~, sacrifice an artifact\.|affinity for artifacts|improvise|three or more artifacts"),
        "artifacts trinkets",
        9,
    ),
    "artifact-targets": Need("artifacts to find", Sign(functions=("tutor-artifact",)), "artifacts", 3),
    "equipment": Need("Equipment", Sign(functions=("tutor-equipment",)), "equipment", 2),
    "enchantments": Need("enchantments", Sign(functions=("tutor-enchantment",)), "enchantments", 5),
    "spells": Need(
        "instants and sorceries",
        Sign(
            r"instant (?:or|and|and/or) sorcery (?:card|spell)s?(?! (?:unless|with))…(?:your graveyard"
            r"|you cast|you control)"
            r"|whenever you cast an instant or sorcery"
        ),
        "spellslinger",
        12,
    ),
    "spent-cards": Need(
        "ways to fill the graveyard",
        Sign(r"cast ~, exile \w+ (?:creature )?cards from your graveyard", keywords=("Delve",)),
        "graveyard reanimator madness spellslinger",
        14,
        binding=True,
    ),
    "non-humans": Need(
        "cheap attackers that aren't Human", Sign(r"non-human creature you control attacks"), "non-humans", 15
    ),
    "openers": Need(
        "one-drops that slip past blockers", Sign(r"commander ninjutsu|activate a ninjutsu"), "openers", 7
    ),
    "mana-permanents": Need(
        "mana creatures and rocks", Sign(r"tap a nonland permanent for mana"), "mana-permanents", 12
    ),
    "poison": Need("more ways to give poison", Sign(keywords=("Infect",)), "poison", 6),
    "draws": Need("extra card draw", Sign(r"your third card"), "card-draw madness", 8),
    "colourless": Need(
        "colourless spells",
        Sign(r"colorless (?:creature )?(?:spell|card)s? (?:you|with|from)"),
        "colourless",
        10,
    ),
    "tapped-lands": Need(
        "lands that enter tapped",
        Sign(r"you control enters tapped, untap|lands you control enter untapped"),
        "tapped-lands",
        9,
    ),
    "free-equip": Need(
        "ways round its equip cost",
        Sign(r"(?s)^(?!.*equip \w[\w ]* \{).*equip \{[6-9]\}"),
        "free-equip",
        5,
        binding=True,
    ),
    "land-types": Need("lands of many basic types", Sign(r"basic land types? among"), "land-types", 9),
    "colourless-mana": Need(
        "colourless mana", Sign(trait=lambda c: "{C}" in c.mana_cost), "colourless-mana", 8, binding=True
    ),
    "snow": Need("snow lands", Sign(trait=lambda card: "{S}" in card.mana_cost), "snow", 8, binding=True),
    "free-casts": Need(
        "cascade, or another way to cast it for nothing",
        Sign(trait=lambda c: not c.mana_cost and "Suspend" in c.keywords),
        "free-casts",
        6,
    ),
    "gifts": Need(
        "a way to give it away",
        Sign(
            r"• you lose the game|you can't cast creature spells|(?<!cards\. )target opponent gains control "
            r"of (?:~|all other permanents you control)|(?:its controller|that player) gains control of ~"
        ),
        "giving",
        4,
        binding=True,
    ),
    "ten-gates": Need(
        "ten Gates with different names", Sign(r"ten or more gates with different"), "gates", 12, binding=True
    ),
    **{key: _kind(key, key.removesuffix("s")) for key in ("caves", "towns", "arcane")},
    **{key: need for letter in WORDS for key, need in _colour_needs(letter).items()},
    "colours": Need(
        "a deck of many colours",
        Sign(
            r"lands you control (?:have \"\{t\}: add one mana of any|are every basic)|for each color among"
            r"|sunburst"
            r"|colors of mana spent"
        ),
    ),
    "one-colour": Need(
        "a deck of one colour",
        Sign(r"choose a color[^\n]*\n[^\n]*(?:of the chosen color get|spell of the chosen color)"),
    ),
    "commander": Need(
        "a commander",
        Sign(
            r"(?<!can be )your commander|(?<!if you control )a commander|commanders? (?:creatures )?you"
            r"|command zone"
        ),
        binding=True,
    ),
    "table": Need(
        "several opponents",
        Sign(
            r"goad|\bmyriad\b|\bmelee\b|\bvotes?\b|two or more opponents|(?:attacks"
            r"|another) one of your opponents",
            trait=lambda card: (
                does_any("politics", "group-hug")(card) and not (card.roles or "cheat" in card.functions)
            ),
        ),
    ),
    "opponent": Need("the right opponent", Sign(trait=_hates)),
    "copies": Need("more copies of itself", Sign(r"cards? named ~")),
    "hand": Need("to be cast from the hand", Sign(r"didn't cast it from your hand, you lose"), binding=True),
    "grave": Need(
        "a way from the command zone to the graveyard, the only place that it can be cast from",
        Sign(r"from your graveyard, but not from anywhere else"),
        binding=True,
    ),
    "library": Need("a library of 200 cards", Sign(r"200 or more cards in your library"), binding=True),
    "outside": Need(
        "cards from outside the deck",
        Sign(r"outside the game|\{tk\}|sticker|attraction|\bdraft|\bante\b|search…cards? named (?!~)"),
    ),
    "combo": Need(
        "a combo built for it",
        Sign(
            r"(?<!• )(?<!don't, )you lose the game"
            r"|exile the top six cards of your library|library has no cards"
            r"|same name as another card exiled"
            r"|skip your (?!draw)"
            r"|pay \d\d life",
            functions=("win-condition",),
        ),
        binding=True,
    ),
    "burst": Need(
        "something big to do with a burst of mana",
        Sign(
            trait=lambda card: (
                does_any("ritual", "storm")(card)
                and not card.is_land
                and (not card.roles or "from your hand: add" in text_of(card))
            )
        ),
    ),
}


def has_a_body(card: Card) -> bool:
    """Whether it is worth its cost as a plain attacker."""
    return card.is_creature and (not (card.power or "").isdecimal() or stat(card.power) >= card.mana_value)


def is_idle(card: Card, rules: Format) -> bool:
    """Command Tower and Arcane Signet are legal in Modern, where there is no commander to make them work."""
    return "commander" in card.needs and not rules.has_commander
