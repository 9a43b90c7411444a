"""Themes about creatures: making them, growing them and spending them."""

from rules.magic.cards.card import Card, stat
from rules.magic.cards.themes.theme import Sign, Theme, text_of


def _is_wall(card: Card) -> bool:
    sturdy = card.power in ("0", "1") and stat(card.toughness) >= stat(card.power) + 4
    return sturdy or (card.is_creature and "Defender" in card.keywords)


CREATURE_THEMES = (
    Theme(
        "tokens",
        "Tokens",
        ("token", "go wide", "going wide", "swarm", "populate", "anthems", "convoke"),
        "makes a crowd of tokens and turns it into damage",
        Sign(
            r"create …(?:creature tokens?|token…cop(?:y|ies) of)",
            keywords=("Populate", "Amass", "Fabricate", "Myriad", "Offspring", "Mobilize", "Squad"),
        ),
        Sign(
            r"tokens you control|token you control|creature tokens (?:get|have)"
            r"|would create one or more|created a token|tokens would be created"
            r"|(?:^|\n|\. |, |: )(?:other |attacking )?creatures you control (?:get \+|gain …get \+)"
            r"|for each (?:other |attacking )?creature you control(?! with)|number of creatures you control"
            r"|(?:another|a) creature you control enters|counter on each creature you control",
            keywords=("Populate", "Battle Cry"),
            functions=("tokens-matter", "token-doubler", "overrun"),
        ),
        feed=0.12,
    ),
    Theme(
        "counters",
        "+1/+1 Counters",
        ("+1/+1", "+1/+1 counter", "counter matters", "modified", "scales"),
        "piles +1/+1 counters on its creatures",
        Sign(
            r"\+1/\+1 counters? (?:on|among)(?<!with a \+1/\+1 counter on)|enters? with…\+1/\+1",
            keywords=(
                "Evolve",
                "Adapt",
                "Modular",
                "Mentor",
                "Outlast",
                "Graft",
                "Backup",
                "Bolster",
                "Support",
                "Training",
                "Explore",
                "Riot",
                "Ravenous",
            ),
        ),
        Sign(
            r"(?:creatures?|permanents?)(?: you control)? with (?:a |one or more )?(?:\+1/\+1 )?counters? on"
            r"|counters (?:would be|are) put on (?!~)"
            r"|double the number of…counter"
            r"|you put (?:a|one or more) (?:\+1/\+1 )?counter|modified creature"
            r"|counters? (?:on|among) creatures"
            r"|\+1/\+1 counters? from (?:a|among)"
            r"|had (?:a |one or more )?(?:\+1/\+1 )?counters? on it, (?:put|draw|create)"
            r"|power greater than its base power",
            keywords=("Proliferate",),
            functions=("counters-matter", "counter-doubler"),
        ),
    ),
    Theme(
        "wither",
        "-1/-1 Counters",
        ("-1/-1", "-1/-1 counter", "minus counters", "persist"),
        "shrinks creatures with -1/-1 counters and profits from each one",
        Sign(r"put…-1/-1 counters? on", keywords=("Wither", "Persist", "Infect")),
        Sign(
            r"you put one or more -1/-1|-1/-1 counters? (?:is|are|would be) put"
            r"|with a -1/-1 counter on it dies"
            r"|creature with a -1/-1 counter"
        ),
        allies=("proliferate",),
    ),
    Theme(
        "proliferate",
        "Proliferate",
        ("charge counters",),
        "spreads counters and multiplies them",
        Sign(r"proliferate|each kind of counter"),
        Sign(r"you (?:would )?proliferate"),
        feed=0.1,
        allies=("counters", "superfriends", "poison"),
    ),
    Theme(
        "sacrifice",
        "Sacrifice",
        ("aristocrats", "aristocrat", "sac", "death triggers", "dies", "morbid"),
        "sacrifices its own creatures and drains the table as they die",
        Sign(
            r"sacrifice (?:a|an|another|two|three|x|any number of|one or more) (?:other |nontoken "
            r"|artifact or )?"
            r"(?:creature|permanent)|each player sacrifices…creature"
            r"|return ~ from your graveyard to the battlefield",
            keywords=(
                "Exploit",
                "Casualty",
                "Devour",
                "Afterlife",
                "Undying",
                "Persist",
                "Blitz",
                "Mobilize",
            ),
            functions=("sacrifice-outlet", "death-trigger"),
            trait=lambda card: card.is_creature and "sacrifice ~:" in text_of(card),
        ),
        Sign(
            r"whenever (?:~ or )?(?:a|another|one or more)(?: other| nontoken)? (?:creatures?|permanents?)"
            r"(?: or \w+| tokens?)?(?: you control)? dies?"
            r"|you sacrifice (?:a|another|one or more) (?:other |nontoken )?"
            r"(?:creature|permanent)"
            r"|creatures? (?:that )?died"
            r"|creature dying causes",
            functions=("death-payoff",),
        ),
        allies=("tokens",),
    ),
    Theme(
        "blink",
        "Blink",
        ("flicker", "etb", "etbs", "enters the battlefield"),
        "flickers its creatures to use their enters abilities again",
        Sign(
            r"exile (?!~)(?![^.]*(?:graveyard|library|opponent controls))…(?:, then return|\. return"
            r"|\. if you do, return)"
            r" (?:it|that card|them|those cards|the exiled cards?)…to the battlefield"
            r"|entering(?: the battlefield)? causes a triggered ability of a permanent you control",
            functions=("blink",),
        ),
        Sign(
            r"when(?:ever)? ~ enters(?: or \w+)?, (?:you may )?(?:draw|destroy|exile (?:target|up to)"
            r"|return (?:target|up to)"
            r"|search|create|gain control|each opponent|(?:it|~) deals|look at|reveal|investigate)",
            only=("Creature",),
        ),
        feed=0.0,
    ),
    Theme(
        "clones",
        "Clones",
        ("clone", "copy creatures", "copies"),
        "copies the best creatures at the table",
        Sign(
            r"as a copy of|becomes? a copy of"
            r"|tokens? that(?:'s| are) (?:a )?cop(?:y|ies) of (?!~)(?:\w+ ){0,4}creature"
        ),
        allies=("blink",),
    ),
    Theme(
        "stompy",
        "Big Creatures",
        ("big stuff", "fatties", "power matters", "ferocious", "beaters", "timmy"),
        "ramps into huge creatures and draws cards off their power",
        Sign(trait=lambda card: stat(card.power) >= 4),
        Sign(
            r"you control with power [4-7] or greater"
            r"|(?:a|another) creature (?:spell )?with power [4-7] or greater"
            r"|greatest power among|total power of creatures you control|that creature's power to any"
            r"|double the power"
            r"|creature you control enters, …its power"
            r"|beginning of combat…(?:is that creature's|double target creature's) power"
            r"|creature spell you cast with mana value [4-7] or greater"
        ),
        feed=0.22,
        within=("creatures",),
    ),
    Theme(
        "weenies",
        "Small Creatures",
        ("weenie", "white weenie", "little guys"),
        "floods the board with small creatures and reuses them",
        Sign(trait=lambda card: card.is_creature and stat(card.power) <= 2 and card.mana_value <= 3),
        Sign(
            r"creatures?(?: cards?)?(?: you control)? with (?:base )?power (?:or toughness )?[12]"
            r"(?: or less)? "
            r"(?:enter|from|you control|attack|die|can't be blocked\.)"
            r"|creature cards? with mana value [23] or less from your"
        ),
        feed=0.22,
    ),
    Theme(
        "toughness",
        "Toughness",
        ("defenders", "defender", "big butts", "butts", "toughness matters"),
        "plays cheap walls and attacks with their toughness",
        Sign(trait=_is_wall),
        Sign(
            r"damage equal to (?:its|their) toughness|creatures? (?:you control )?with defender"
            r"|greatest toughness"
            r"|toughness greater than (?:its|their) power|total toughness"
        ),
        feed=0.3,
    ),
    Theme(
        "creatures",
        "Creatures",
        ("creature spells", "creatures matter", "creaturefall"),
        "casts creature after creature and is paid for each",
        Sign(types=("Creature",)),
        Sign(
            r"you cast a creature spell|(?:^|\n)creature spells you cast|cast creature spells"
            r"|nontoken creature you control enters"
            r"|(?:reveal|put) (?:a|any number of|all|up to \w+) creature cards? (?:from among|revealed"
            r"|from your hand)"
        ),
        feed=0.36,
    ),
    Theme(
        "legends",
        "Legends",
        ("legendary", "legendaries", "historic", "legends matter"),
        "fields legends and the cards that reward them",
        Sign(types=("Legendary",)),
        Sign(
            r"legendary (?:creature|permanent|spell|card)s?(?! token)…(?:you control|you cast|your (?:hand"
            r"|graveyard|library))"
            r"|historic|(?:a|another|each) legendary (?:creature|permanent"
            r"|spell)(?! token)"
        ),
        feed=0.3,
    ),
    Theme(
        "face-down",
        "Face-Down",
        ("morph", "morphs", "manifest", "disguise", "cloak", "facedown"),
        "plays creatures face down and springs them",
        Sign(r"manifest|cloak ", keywords=("Morph", "Megamorph", "Disguise")),
        Sign(
            r"face-down (?:creature|permanent|spell)"
            r"|(?:permanent|creature)(?: you control)? is turned face up"
        ),
        feed=0.22,
    ),
    Theme(
        "mutate",
        "Mutate",
        (),
        "stacks mutations on one creature",
        Sign(keywords=("Mutate",)),
        Sign(r" mutates|with mutate|has mutate"),
    ),
    Theme(
        "untap",
        "Tap and Untap",
        ("tap abilities", "activated abilities", "pingers"),
        "untaps its creatures to use their abilities again and again",
        Sign(r"\{t\}(?:, [^:\n]*)?: ", only=("Creature",)),
        Sign(
            r"untap (?:another |up to \w+ )?target (?:creature|permanent)(?: you control)?(?:\.$|\.\n)"
            r"|activated abilit(?:y|ies) of (?:a )?creatures? you control|you activate an ability"
            r"|activate abilities of creatures|untap all (?:creatures|permanents) you control during"
        ),
        feed=0.15,
    ),
)
