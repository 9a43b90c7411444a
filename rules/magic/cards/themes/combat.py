"""Themes about attacking, and about the table's politics."""

from rules.magic.cards.card import Card
from rules.magic.cards.themes.theme import Sign, Theme, text_of


def _has(keyword: str) -> Sign:
    return Sign(trait=lambda card: card.is_creature and keyword in card.keywords)


def _slips_past(card: Card) -> bool:
    evasive = not {"Flying", "Shadow", "Skulk", "Fear", "Horsemanship"}.isdisjoint(card.keywords)
    return card.is_creature and card.mana_value <= 2 and (evasive or "~ can't be blocked." in text_of(card))


COMBAT_THEMES = (
    Theme(
        "attacks",
        "Attack Triggers",
        ("attack", "attacking", "extra combats", "extra combat", "combat", "raid"),
        "attacks every turn with creatures that trigger when they do",
        Sign(
            r"whenever (?:~ (?:enters or )?attacks|you attack|a creature you control attacks)",
            keywords=("Myriad", "Melee", "Battle Cry", "Mobilize", "Annihilator"),
        ),
        Sign(
            r"additional combat phase|attacking causes|attacking creatures you control (?:get|have)"
            r"|whenever (?:a|one or more) creatures? you control attacks?"
            r"|(?<![a-z] )creatures you control have haste"
        ),
        feed=0.12,
    ),
    Theme(
        "evasion",
        "Evasion",
        ("unblockable", "saboteurs", "ninjutsu", "combat damage"),
        "slips creatures past blockers and is paid for each hit",
        Sign(r"(?:creature|creatures you control) can't be blocked(?:\.| this turn| and)", trait=_slips_past),
        Sign(
            r"\w(?<!army) you control deals? combat damage to (?:a player|an opponent|one or more)"
            r"|creature deals combat damage to one of your opp|ninjutsu|freerunning|prowl"
        ),
        feed=0.08,
    ),
    Theme(
        "voltron",
        "Voltron",
        ("commander damage", "suit up"),
        "arms one creature and wins with its damage",
        Sign(
            r"(?:equipped|enchanted) creature (?:gets \+|has (?:double strike|hexproof|indestructible"
            r"|protection|trample))"
        ),
        Sign(
            r"attacks alone|for each (?:aura|equipment)…attached|~ is (?:equipped|enchanted)"
            r"|enchanted or equipped"
            r"|aura(?:s)? (?:and|or|and/or) equipment"
        ),
    ),
    Theme(
        "equipment",
        "Equipment",
        ("equipments", "equip", "swords"),
        "hands its creatures Equipment for little mana",
        Sign(types=("Equipment",)),
        Sign(
            r"equipment(?:, \w+,)?(?: (?:or|and|and/or) \w+)? (?:you control|cards?|spells?|attached)"
            r"|equipped creatures"
            r"|equip (?:abilities|costs)|(?:~|it) is equipped"
            r"|attach (?:target|any number of) equipment"
            r"|aura, equipment"
        ),
        within=("artifacts",),
    ),
    Theme(
        "auras",
        "Auras",
        ("aura", "bogles", "roles"),
        "stacks Auras on its creatures and draws as it does",
        Sign(r"role token", trait=lambda card: "Aura" in card.subtypes and "Curse" not in card.subtypes),
        Sign(
            r"auras?(?:,? \w+,)?(?: (?:or|and|and/or) \w+)? (?:you control|cards?|spells?|attached)"
            r"|enchanted creatures"
            r"|(?:~|it) is enchanted|that are enchanted|enchanted creature you control"
        ),
        feed=0.18,
        allies=("enchantments",),
        within=("enchantments",),
    ),
    Theme(
        "heroic",
        "Heroic",
        ("combat tricks", "pump", "pump spells", "valiant", "targeting"),
        "aims cheap spells at its own creatures",
        Sign(
            r"^(?:until end of turn, )?(?:up to \w+ )?target creatures?(?: you control)? (?:each )?"
            r"(?:gets? \+|gains? )"
            r"|^put a \+1/\+1 counter on target creature|^exile target creature you control, then return",
            only=("Instant", "Sorcery"),
        ),
        Sign(
            r"spell that targets (?:only )?(?:~|a creature|one or more creatures|a single creature)"
            r"|becomes the target of a spell(?: or ability you control|,)"
            r"|spell, if it targets one or more"
        ),
        feed=0.2,
        within=("spellslinger",),
    ),
    Theme(
        "flyers",
        "Flyers",
        ("flying", "fliers", "skies", "flyer"),
        "wins in the air",
        Sign(r"creature tokens? with flying", trait=_has("Flying").trait),
        Sign(
            r"creatures? you control with flying|with flying (?:you control|you cast|enters|attack)"
            r"|control a creature with flying"
        ),
        feed=0.25,
    ),
    Theme(
        "deathtouch",
        "Deathtouch",
        (),
        "attacks with creatures that no one wants to block",
        _has("Deathtouch"),
        Sign(r"(?:creatures? you control with|creature with) deathtouch"),
        feed=0.22,
    ),
    Theme(
        "fight",
        "Fight",
        ("enrage", "fights", "bite"),
        "picks fights with bigger creatures",
        Sign(
            r" fights? |you control deals damage equal to its power"
            r"|deals 1 damage to each creature(?! your| without| with)"
        ),
        Sign(r"(?:~|you control) is dealt damage,|excess damage"),
        feed=0.05,
        allies=("stompy",),
    ),
    Theme(
        "poison",
        "Poison",
        ("infect", "toxic", "corrupted"),
        "wins with ten poison counters",
        Sign(
            r"(?:opponent|player|controller) gets? (?:a|\w+) poison counter"
            r"|(?:gains?|has|have|with) (?:infect|toxic)",
            keywords=("Infect", "Toxic"),
        ),
        Sign(r"or more poison counters|for each poison counter|is poisoned", keywords=("Proliferate",)),
    ),
    Theme(
        "vehicles",
        "Vehicles",
        ("vehicle", "cars", "crew", "mounts", "spacecraft"),
        "crews Vehicles with cheap pilots",
        Sign(types=("Vehicle", "Spacecraft")),
        Sign(r"vehicles? (?:you control|cards?|spells?)|crews? (?:a )?vehicles?"),
        within=("artifacts",),
    ),
    Theme(
        "goad",
        "Goad",
        ("forced combat", "politics", "political"),
        "sends the other players' creatures at each other",
        Sign(r"goad|opponents? controls? attacks? (?:each combat |this turn )?if able"),
        Sign(r"attacks? (?:one|another) of your opponents|goaded creature|attacks another one of your"),
        feed=0.08,
    ),
    Theme(
        "monarch",
        "Monarch",
        ("the monarch",),
        "takes the crown and defends it",
        Sign(r"becomes? the monarch"),
        Sign(r"you're the monarch"),
        feed=0.0,
        allies=("pillow-fort",),
    ),
    Theme(
        "pillow-fort",
        "Pillow Fort",
        ("pillowfort", "fog", "fogs", "turbo fog"),
        "makes itself too costly to attack",
        Sign(
            r"can't attack you|prevent all combat damage that would be dealt(?: this turn| to you)"
            r"|creature attacks you"
        ),
    ),
    Theme(
        "group-hug",
        "Group Hug",
        ("hug", "hugs", "grouphug"),
        "hands out cards and mana, and wins late",
        Sign(
            r"each player(?: may)? (?:draws?|search|put a|play an additional)"
            r"|that player draws (?:an|two) additional"
            r"|player taps a land for mana, that player adds"
            r"|you and (?:target|that) (?:opponent|player) each"
            r"|(?:target|each) opponent (?:may )?draws?"
        ),
        allies=("pillow-fort",),
    ),
    Theme(
        "theft",
        "Theft",
        ("steal", "stealing", "thieves", "threaten", "mind control"),
        "wins with the other players' cards",
        Sign(
            r"(?<!opponent )(?<!player )gain control of (?!~)|you control enchanted (?:creature|permanent)"
            r"|from an opponent's graveyard onto the battlefield",
            functions=("steal-cards",),
        ),
        Sign(r"you (?:control but )?don't own"),
        feed=0.12,
    ),
    Theme(
        "stax",
        "Stax",
        ("taxes", "hatebears", "hate bears", "prison", "death and taxes"),
        "taxes and locks the table",
        Sign(
            r"(?<!~ )spells (?:your opponents cast )?cost \{\d\} more"
            r"|(?:players|opponents|each player) can't (?:cast|search|untap|draw)"
            r"|opponents control enter tapped|don't untap during their|entering (?:or dying )?don't cause"
            r"|abilities of (?:artifacts|creatures)…can't be activated|skip their untap",
            only=("Creature", "Artifact", "Enchantment"),
        ),
    ),
)
