"""What cards are harmed by: an opponent's hate, and clashes within one deck."""

from typing import NamedTuple

from rules.magic.cards.card import Card, does_any, stat
from rules.magic.cards.themes.theme import Sign

COLOUR = "(?:white|blue|black|red|green)"
POLYMORPH = Sign(
    r"their library until (?:they reveal )?an? (?:artifact or )?creature card",
    functions=("polymorph",),
    only=("Instant", "Sorcery", "Enchantment"),
)


class Hazard(NamedTuple):
    words: str
    """What a card that poses it is for or, for a clash, what goes wrong."""
    posed_by: Sign
    harms: Sign
    copies: float
    """Of the cards that it harms, at which a 60-card deck really suffers."""
    at_home: Sign = Sign()
    """The cards that pose it to their own deck."""
    against: str = ""
    """The kind of deck that it is for. Empty for a mere clash."""
    broad: bool = False
    """So many cards pose it that doing so is no reason to be in a sideboard."""


def _role(*roles: str) -> Sign:
    return Sign(trait=lambda card: not card.roles.isdisjoint(roles))


def _is_special_land(card: Card) -> bool:
    kinds = does_any("big-mana-land", "sol-land", "bounceland")
    return card.is_land and not card.is_basic and (card.produces == "C" or kinds(card))


def _kills(card: Card) -> bool:
    """As it is cast, and not by some late ability."""
    at_once = (
        card.types & {"Instant", "Sorcery", "Planeswalker"}
        or "removal" in card.roles
        or "etb" in card.functions
    )
    return bool(at_once) and does_any("creature-removal", "banish", "bounce", "theft")(card)


def _is_key_spell(card: Card) -> bool:
    """What a counterspell or a discard spell is glad to trade with."""
    cheap_trade = card.mana_value <= 2 and not card.roles.isdisjoint({"removal", "early-threat", "cantrip"})
    return not (card.is_land or cheap_trade or "burn-player" in card.functions)


def _is_noncreature(card: Card) -> bool:
    return not (card.is_land or card.is_creature)


def _is_blank(card: Card) -> bool:
    """It does next to nothing when cast for free on its owner's turn."""
    trinket = card.mana_value == 0 and bool(card.mana_cost) and not card.is_creature
    counter = card.roles == {"counterspell"} and card.mana_value <= 3 and "modal" not in card.functions
    return trinket or counter or ("{X}" in card.mana_cost and card.mana_value <= 2)


_GRAVEYARD = Sign(
    r"from your graveyard(?!…into your library)|from a graveyard (?:on)?to the|in your graveyard"
    r"|leaves? your graveyard"
    r"|puts those cards into their graveyard"
    r"|exile target card from a graveyard\. when|enchant creature card in a graveyard"
    r"|from their graveyard…battlefield",
    functions=("entomb",),
    keywords=(
        "Flashback",
        "Delve",
        "Escape",
        "Dredge",
        "Unearth",
        "Harmonize",
        "Disturb",
        "Delirium",
        "Threshold",
    ),
)
_MOON = Sign(r"nonbasic lands (?:are|don't)")
_SMALL = Sign(
    r"create…1/1…creature token",
    trait=lambda c: c.is_creature and c.mana_value <= 3 and stat(c.toughness) <= 3,
)

HAZARDS: dict[str, Hazard] = {
    "cheat-hate": Hazard(
        "Stops creatures being cheated in",
        Sign(r"wasn't cast, exile|(?:libraries|graveyards) can't enter"),
        Sign(functions=("reanimate", "cheat", "polymorph", "birthing-pod", "blink")),
        6,
        Sign(r"wasn't cast, exile|can't enter"),
        "decks that cheat creatures in",
    ),
    "graveyard-hate": Hazard(
        "Graveyard hate",
        Sign(r"card in a graveyard other than a basic", ("graveyard-hate",)),
        _GRAVEYARD,
        9,
        Sign(
            r"(?m:(?:^|[:,] )exile all graveyards)"
            r"|(?<!~ )would be put into a graveyard from anywhere, exile|cards in graveyards…can't"
        ),
        "graveyard decks",
    ),
    "free-spell-hate": Hazard(
        "Stops free spells",
        Sign(r"no mana was spent|no colored mana|would cost less than"),
        Sign(
            r"rather than pay|without paying|evoke—",
            keywords=("Cascade",),
            trait=lambda card: not (card.is_land or card.mana_value),
        ),
        8,
        against="decks that cast spells for free",
    ),
    "storm-hate": Hazard(
        "Stops spell chains",
        Sign(
            r"whenever (?:a player|an opponent) casts a noncreature|three or more spells"
            r"|(?<!~ )spells?…costs? \{\d\} more|can't cast (?:noncreature )?spells this turn",
            ("rule-of-law",),
        ),
        Sign(functions=("ritual", "storm", "mox", "second-spell"), keywords=("Cascade",)),
        8,
        Sign(functions=("rule-of-law",)),
        "combo decks",
    ),
    "nonbasic-hate": Hazard(
        "Shuts off nonbasic lands",
        _MOON,
        Sign(r"basic land types? among", ("triome", "rainbow-land"), trait=_is_special_land),
        7,
        _MOON,
        "big-mana and many-coloured decks",
    ),
    "land-hate": Hazard(
        "Attacks lands",
        Sign(
            r"tapped for two or more mana",
            trait=lambda c: "land-destruction" in c.functions and "removal" not in c.roles,
        ),
        Sign(trait=_is_special_land),
        7,
        Sign(r"tapped for two or more mana"),
        "big-mana decks",
    ),
    "etb-hate": Hazard(
        "Stops enters abilities",
        Sign(functions=("etb-hate",)),
        Sign(r"when(?:ever)? ~ enters", only=("Creature",)),
        10,
        Sign(functions=("etb-hate",)),
        "decks of enters abilities",
    ),
    "artifact-hate": Hazard(
        "Answers artifacts",
        Sign(
            r"abilities of artifacts|artifacts have|counter target artifact",
            ("artifact-removal", "artifact-sweeper"),
        ),
        Sign(types=("Artifact",)),
        7,
        Sign(r"abilities of artifacts(?! your opp)…can't|all artifacts have"),
        "artifact decks",
    ),
    "enchantment-hate": Hazard(
        "Answers enchantments",
        Sign(functions=("enchantment-removal", "enchantment-sweeper")),
        Sign(types=("Enchantment",)),
        7,
        against="enchantment decks",
    ),
    "sweepers": Hazard(
        "Sweeps creatures",
        _role("sweeper"),
        _SMALL,
        13,
        Sign(
            trait=lambda c: (
                "sweeper" in c.roles and not (c.is_creature or does_any("sweeper-one-sided", "modal")(c))
            )
        ),
        "creature decks",
    ),
    "counters-spells": Hazard(
        "Counters key spells",
        _role("counterspell"),
        Sign(trait=_is_key_spell),
        16,
        against="control and combo",
    ),
    "hand-hate": Hazard(
        "Strips the hand",
        Sign(functions=("discard",), trait=lambda c: "extraction" in c.functions and "card name" in c.text),
        Sign(trait=_is_key_spell),
        20,
        against="control and combo",
    ),
    "kills": Hazard(
        "Removal",
        Sign(trait=_kills),
        Sign(types=("Creature",), trait=lambda card: "threat" in card.roles and not card.loyalty),
        15,
        against="creature decks",
    ),
    "walker-hate": Hazard(
        "Answers planeswalkers",
        Sign(functions=("planeswalker-removal",)),
        Sign(trait=lambda card: bool(card.loyalty)),
        6,
        against="planeswalker decks",
    ),
    "ability-hate": Hazard(
        "Shuts off an ability",
        Sign(r"(?:name|creatures…) can't be activated|loses? all abilities"),
        Sign(r"(?m)^[^\n\"]*: (?!add|search)", only=("Artifact", "Creature", "Planeswalker")),
        11,
        against="decks with one engine",
    ),
    "draw-hate": Hazard(
        "Punishes card draw",
        Sign(functions=("draw-hate",)),
        Sign(functions=("draw", "cantrip", "loot")),
        14,
        against="decks that draw many cards",
    ),
    "colour-hate": Hazard(
        "Punishes a colour",
        Sign(
            rf"(?:from|it's|(?:opponent|player) (?:has )?casts? an?) {COLOUR}\b"
            r"|(?:islands|swamps|mountains|forests|plains) don't untap",
            ("color-hate",),
        ),
        Sign(trait=lambda card: bool(card.colours)),
        14,
        against="decks of that colour",
    ),
    "buys-time": Hazard(
        "Buys time",
        Sign(r"prevent all|can't attack|gain [2-9x] life|(?m:^lifelink)", ("soul-sister",)),
        Sign(
            functions=("burn-player",),
            trait=lambda c: "early-threat" in c.roles and bool({"Haste", "Prowess"} & {*c.keywords}),
        ),
        11,
        against="aggro and burn",
        broad=True,
    ),
    "protects": Hazard(
        "Protects its threats",
        Sign(r"can't be countered", ("protection",)),
        _role("removal", "counterspell"),
        12,
        against="decks full of answers",
        broad=True,
    ),
    "grinds": Hazard(
        "Wins long games",
        Sign(trait=lambda c: not c.roles.isdisjoint({"threat", "draw"})),
        Sign(
            trait=lambda c: (
                bool(c.roles & {"removal", "counterspell", "discard", "sweeper"})
                and "burn-player" not in c.functions
            )
        ),
        12,
        against="midrange and control",
        broad=True,
    ),
    "blanks": Hazard("can cascade into {}", Sign(), Sign(keywords=("Cascade",)), 1, Sign(trait=_is_blank)),
    "small-creatures": Hazard(
        "can turn up a mere {}",
        Sign(),
        POLYMORPH,
        1,
        Sign(trait=lambda card: card.is_creature and card.mana_value < 5),
    ),
    "no-permanents": Hazard(
        "can't be cast beside {}",
        Sign(),
        Sign(trait=lambda card: not card.is_land and card.types.isdisjoint({"Instant", "Sorcery"})),
        0,
        Sign(r"you can't cast permanent spells"),
    ),
    "no-big-spells": Hazard(
        "can't be cast beside {}",
        Sign(),
        Sign(trait=lambda card: _is_noncreature(card) and (card.mana_value >= 4 or "{X}" in card.mana_cost)),
        0,
        Sign(r"(?m)^noncreature spells with mana value 4 or greater can't be cast"),
    ),
    "painful-spells": Hazard(
        "would turn {} on you",
        Sign(),
        Sign(trait=lambda card: _is_noncreature(card) and card.mana_value >= 3),
        0,
        Sign(r"a player casts a noncreature spell, ~ deals [4-9] damage to that player"),
    ),
    "true-lands": Hazard(
        "would stop at the first land, such as {}",
        Sign(),
        Sign(
            r"until you reveal a (?:land card\. ~ deals|basic land card)|reveal a land card, then puts those",
            only=("Artifact", "Creature"),
        ),
        1,
        Sign(trait=lambda card: card.is_land),
    ),
}
"""The narrow stand above the broad, so the first that a card poses is what it is for."""
