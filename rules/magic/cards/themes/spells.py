"""Themes about the spells that a deck casts and the permanents that it keeps."""

from rules.magic.cards.themes.theme import Sign, Theme

SPELL_THEMES = (
    Theme(
        "spellslinger",
        "Spellslinger",
        ("spells", "instants and sorceries", "spells matter", "prowess", "magecraft", "storm", "cantrips"),
        "chains cheap instants and sorceries and is paid for each",
        Sign(types=("Instant", "Sorcery")),
        Sign(
            r"cast (?:or copy )?(?:an?|your \w+) (?:instant|noncreature|sorcery)"
            r"|instant (?:and|or|and/or) sorcery (?:spells?|cards?) "
            r"(?:you|in your|from your|each)|noncreature spells you cast|copy target instant"
            r"|spells? you've cast this turn",
            keywords=("Prowess", "Magecraft", "Storm"),
            functions=("spellslinger",),
        ),
        feed=0.36,
    ),
    Theme(
        "burn",
        "Burn",
        ("group slug", "slug", "direct damage", "pain", "ping"),
        "burns its opponents down from afar",
        Sign(
            r"deals? (?:\d+|x|that much) damage to "
            r"(?:any target|each opponent|each player|that player|target (?:player|opponent))"
        ),
        Sign(
            r"source you control would deal…damage|source would deal damage…(?:double|plus|triple)"
            r"|is dealt noncombat damage|source you control deals"
            r"|opponents? (?:has |who )?lost life this turn|life your opponents have lost"
            r"|whenever an opponent loses life",
            keywords=("Spectacle",),
        ),
        feed=0.1,
    ),
    Theme(
        "flash",
        "Flash",
        ("draw go", "instant speed", "counterspells"),
        "plays on the other players' turns",
        Sign(types=("Instant",), trait=lambda card: "Flash" in card.keywords),
        Sign(
            r"spell during (?:an|each) opponent's turn|cast (?:a spell|spells) with flash"
            r"|you control counters a spell"
        ),
        feed=0.3,
    ),
    Theme(
        "x-spells",
        "X Spells",
        ("big mana", "x spell"),
        "makes heaps of mana and pours it into X",
        Sign(trait=lambda card: "{X}" in card.mana_cost),
        Sign(
            r"with \{x\} in (?:its|their) mana cost(?!s? can't)|costs that contain \{x\}"
            r"|unspent (?:\w+ )?mana|times as much|twice as much"
        ),
        feed=0.08,
    ),
    Theme(
        "big-spells",
        "Big Spells",
        ("battlecruiser", "cheat", "cheating", "sneak attack", "high mana value"),
        "gets expensive spells out early",
        Sign(trait=lambda card: card.mana_value >= 6),
        Sign(
            r"(?:cast (?:a|an|your first) (?:\w+ )?spell|spells you cast)…with mana value [4-7] or greater"
            r"|(?:greatest|highest) mana value among…you control"
            r"|put (?:a|an) (?:creature|permanent) card from your hand onto"
            r"|damage equal to that (?:card|spell)'s mana value|loses life equal to that card's mana value"
            r"|(?:cast spells with|enchantment you control with) mana value [4-7] or greater|cascade, cascade"
            r"|exile a nonland card from your hand: put \w+ time counters"
            r"|creature spells you cast cost \{1\} less to cast for each"
        ),
        feed=0.15,
    ),
    Theme(
        "exile",
        "Cast from Exile",
        ("impulse", "impulse draw", "cascade", "discover", "foretell", "suspend", "plot", "adventures"),
        "plays cards from exile and is paid for each",
        Sign(
            r"exile the top[^\n]*(?:may (?:play|cast))|(?:has|have) cascade",
            types=("Adventure",),
            keywords=("Cascade", "Discover", "Foretell", "Suspend", "Plot", "Rebound", "Warp"),
        ),
        Sign(
            r"(?:spells?|cards?|land)(?: you cast)?(?: each turn)? from exile(?:,| cost| or| has| have)"
            r"|from anywhere other than your hand"
            r"|you (?:foretell|discover)|an adventure"
        ),
    ),
    Theme(
        "extra-turns",
        "Extra Turns",
        ("turns", "taking turns", "time walk"),
        "takes turn after turn",
        Sign(functions=("extra-turn",)),
    ),
    Theme(
        "artifacts",
        "Artifacts",
        ("artifact", "affinity", "metalcraft", "robots"),
        "builds an engine out of artifacts",
        Sign(r"creates? …artifact (?:creature )?tokens?", types=("Artifact",)),
        Sign(
            r"artifacts? (?:creatures? )?you control"
            r"|(?:cast|control|sacrifice|return|for) (?:an|another|target|two|three or more) "
            r"(?:nontoken )?artifact(?!,| or (?:creature|ench))|artifact (?:creature )?spells"
            r"|artifact cards? (?:from|in) your"
            r"|(?:an|another|more) (?:nontoken )?artifacts? (?:enters?|is put)"
            r"|reveal an artifact"
            r"|cast a historic spell|non-equipment artifact and",
            keywords=("Improvise", "Metalcraft"),
            functions=("artifacts-matter",),
        ),
        feed=0.33,
    ),
    Theme(
        "enchantments",
        "Enchantress",
        ("enchantment", "constellation"),
        "draws a card with every enchantment",
        Sign(r"enchantment (?:creature )?token|role token", types=("Enchantment",)),
        Sign(
            r"(?<!or )enchantments? (?:creatures? )?you control|cast an enchantment|enchantment spells"
            r"|enchantment cards? (?:from|in) your"
            r"|(?:for|reveal) an enchantment card|another enchantment|control an enchantment"
            r"|cast an artifact or enchantment spell",
            keywords=("Constellation", "Eerie"),
            functions=("enchantress", "enchantments-matter"),
        ),
        feed=0.3,
    ),
    Theme(
        "sagas",
        "Sagas",
        ("saga",),
        "tells Sagas and tells them again",
        Sign(types=("Saga",)),
        Sign(r"sagas? (?:you control|cards?|spells?)|lore counter"),
        allies=("enchantments",),
        within=("enchantments",),
    ),
    Theme(
        "superfriends",
        "Superfriends",
        ("planeswalkers", "planeswalker", "walkers", "super friends"),
        "protects planeswalkers until their last abilities win",
        Sign(trait=lambda card: "Planeswalker" in card.types),
        Sign(
            r"(?<!or )(?<!or a )(?<!, )(?<!and )(?<!more )planeswalkers? (?:you control|spells?|cards?)"
            r"|loyalty abilit|loyalty counters? on (?:each|target)",
            keywords=("Proliferate",),
        ),
        feed=0.18,
    ),
    Theme(
        "multicolour",
        "Multicolour",
        ("multicolor", "multicolored", "gold cards", "domain"),
        "casts gold spells",
        Sign(trait=lambda card: len(card.colours) > 1),
        Sign(
            r"multicolored (?:spell|creature|permanent|card)s?…(?:you|,)|exactly two colors|color pair"
            r"|each color among"
            r"|number of colors among|for each of (?:its|that spell's) colors"
            r"|(?:you cast an? (?:white|blue|black|red|green) spell[\s\S]*){3}"
        ),
        feed=0.33,
    ),
    Theme(
        "colourless",
        "Colourless Matters",
        ("devoid", "colorless matters"),
        "ramps into colourless monsters",
        Sign(trait=lambda card: not card.colours and not card.is_land),
        Sign(
            r"colorless (?:creature )?spells?|colorless (?:creatures?|permanents?) you control"
            r"|colorless (?:creature )?card"
        ),
        feed=0.4,
    ),
    Theme(
        "top-deck",
        "Scry",
        ("surveil", "top of the library", "topdeck", "miracles"),
        "stacks the top of its library",
        Sign(r"scry |surveil |(?:hand|them) (?:back )?on top of your library|put them back in any order"),
        Sign(r"you (?:would )?(?:scry|surveil)(?:,| a | or )|has miracle"),
        feed=0.12,
    ),
    Theme(
        "dungeons",
        "Dungeons",
        ("dungeon", "venture", "initiative"),
        "ventures through dungeons",
        Sign(r"venture into|take the initiative"),
        Sign(r"completed? a dungeon|room abilities|have the initiative"),
        feed=0.1,
    ),
    Theme(
        "chance",
        "Dice and Coins",
        ("dice", "coin flips", "coin flip", "coins", "chaos", "dice rolling"),
        "gambles, and rigs the odds",
        Sign(r"flips? (?:a|\w+) coins?|rolls? (?:a|\w+) (?:d\d+|\w+-sided di)"),
        Sign(r"wins? a coin flip|would (?:flip|roll)|whenever you roll"),
    ),
)
