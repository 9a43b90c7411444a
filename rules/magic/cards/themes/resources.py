"""Themes about life, lands, cards in hand and the graveyard."""

from rules.magic.cards.themes.theme import Sign, Theme


def _trinkets(key: str, label: str, word: str, *aliases: str, makes: str = "") -> Theme:
    return Theme(
        key,
        label,
        aliases,
        f"heaps up {word.title()} tokens and cashes them in",
        Sign(f"create…{word}{makes}", types=(word.title(),)),
        Sign(
            f"{word}s? you control|sacrifices? (?:a|an|\\w+|one or more) {word}|would create…{word}"
            f"|(?:or more|untapped) {word}s|from a {word}"
            f"|whenever you (?:create or )?sacrifice (?:a token|an artifact,)"
        ),
        feed=0.12,
        allies=("artifacts",),
        within=("artifacts",),
    )


RESOURCE_THEMES = (
    Theme(
        "lifegain",
        "Lifegain",
        ("life gain", "gain life", "gaining life", "lifelink", "soul sisters", "drain", "healing"),
        "gains life in small, steady amounts and turns it into power",
        Sign(
            r"(?:you|and|may) gain (?:\w+|that much) life|gain life equal"
            r"|(?:with|have|has|gains?) (?:\w+,? (?:and )?)?lifelink",
            keywords=("Lifelink", "Extort"),
            functions=("lifegain",),
        ),
        Sign(
            r"you (?:would )?gain (?:or lose )?life(?:,| for the first| during)"
            r"|you(?:'ve)? gained (?:\w+ or more )?life|life you gained"
            r"|(?:more than|greater than|above) your starting life"
            r"|you have (?:\d\d|at least \d+) (?:or more )?life|pay 50 life"
            r"|may pay 2 life rather than pay that mana",
            functions=("lifegain-payoff",),
        ),
    ),
    Theme(
        "life-payment",
        "Life Payment",
        ("pay life", "life loss", "suicide"),
        "spends its life as a resource",
        Sign(r"pay (?:\d|x) life:|you (?:draw…and (?:you )?)?lose \w+ life"),
        Sign(
            r"whenever you (?:lose|pay) life|life you(?:'ve)? lost|you(?:'ve)? lost (?:\w+ or more )?life"
            r"|exchange life totals"
        ),
        feed=0.1,
        allies=("lifegain",),
    ),
    Theme(
        "landfall",
        "Landfall",
        ("lands", "lands matter", "land matters", "extra lands"),
        "plays extra lands and is paid for each one",
        Sign(
            r"additional lands?|put…land cards?…onto the battlefield"
            r"|lands? (?:cards )?from (?:your graveyard|the top)"
            r"|return…land cards?…to the battlefield",
            functions=("land-ramp",),
        ),
        Sign(
            r"lands? you control enters?|a land enters|number of lands you control"
            r"|for each land you control"
            r"|land entering|land cards? (?:is|are) put into your graveyard|you sacrifice a land"
            r"|land cards? in your graveyard",
            functions=("landfall",),
        ),
        feed=0.1,
    ),
    _trinkets("treasure", "Treasure", "treasure", "treasures"),
    _trinkets("food", "Food", "food", "foods"),
    _trinkets("clues", "Clues", "clue", "clue", "investigate", makes="|investigate"),
    Theme(
        "energy",
        "Energy",
        (),
        "stores energy and spends it",
        Sign(r"get (?:\w+ |that many |an amount of )?\{e\}"),
        Sign(r"pay…\{e\}|get one or more \{e\}"),
    ),
    Theme(
        "card-draw",
        "Card Draw",
        ("draw matters", "drawing cards", "second card", "hand size"),
        "draws many cards and is paid for each",
        Sign(
            r"draws? (?:two|three|four|seven|x|that many|an additional) |draws? cards equal"
            r"|draw a card for each"
            r"|(?:whenever|at the beginning|\{t\})…(?<!ever you )draw a card"
        ),
        Sign(
            r"whenever you draw|you've drawn|number of cards in your hand|for each card in your hand"
            r"|if you would draw a card…two"
        ),
        feed=0.24,
    ),
    Theme(
        "wheels",
        "Wheels",
        ("wheel", "punisher"),
        "makes everyone draw and punishes them for it",
        Sign(
            r"each player…(?:discards|shuffles)…hand…draws|each player draws"
            r"|that player draws (?:an|two) additional"
            r"|hand on the bottom of their library…draws"
        ),
        Sign(
            r"whenever (?:an opponent|a player) draws a card, "
            r"(?:~ deals|that player loses|they lose|you gain|create)"
            r"|opponent draws a card except"
        ),
        feed=0.08,
        within=("group-hug",),
    ),
    Theme(
        "discard",
        "Discard",
        ("hand attack", "hand disruption", "8 rack", "8rack"),
        "empties its opponents' hands",
        Sign(
            r"(?:opponent|target player|each player|that player) discards "
            r"(?:a|two|three|x|that|their)[^,\n]*(?:\.|$)"
        ),
        Sign(
            r"opponent discards a(?: \w+)?(?:, \w+)? card,"
            r"|(?:opponent|player) (?:has|with) (?:no|\w+ or fewer) cards in hand"
            r"|opponents? discarded|opponent sacrifices…or discards"
        ),
    ),
    Theme(
        "madness",
        "Madness",
        ("self discard", "looting", "rummage", "hellbent", "connive", "mayhem"),
        "discards its own cards for profit",
        Sign(
            r"discard (?:a|two|x|your|any number of) (?:\w+ )?(?:cards?|hand)(?::|\. if you do|, then draw)"
            r"|then discard |connives?"
            r"|blood token|cost to cast ~, discard"
        ),
        Sign(
            r"you (?:cycle or )?discard (?:a|an|one or more|another)[^.\n]*,"
            r"|you(?:'ve)? (?:cycled or )?discarded…this turn|has madness",
            keywords=("Madness", "Mayhem", "Hellbent"),
        ),
    ),
    Theme(
        "cycling",
        "Cycling",
        ("cycle",),
        "cycles through its library and is paid for each card",
        Sign(keywords=("Cycling",)),
        Sign(
            r"(?:you|player) cycles? (?:or discard )?(?:a|another)|cycled or"
            r"|cycling (?:abilit|cost)|with cycling"
        ),
        feed=0.25,
    ),
    Theme(
        "mill",
        "Mill",
        ("milling", "deck out", "rad counters"),
        "mills its opponents out",
        Sign(
            r"(?:opponent|player|players|controller|they)(?: each)? mills? |rad counter", functions=("mill",)
        ),
        Sign(
            r"(?:in|into) (?:an opponent's|your opponents'|each opponent's|their) graveyards?"
            r"(?! from the battlefield)(?!…exile)"
            r"|opponent (?:has \w+ or more cards|would mill)|cards? (?:is|are) milled"
            r"|mills (?:one or more|half)"
        ),
        feed=0.12,
    ),
    Theme(
        "graveyard",
        "Graveyard",
        ("self mill", "selfmill", "dredge", "delirium", "threshold", "recursion", "escape"),
        "fills its graveyard and plays from it",
        Sign(
            r"(?:^|\n|[.,:] |may |then |you )mill |(?:rest|them|that card|those cards) into your graveyard"
            r"|each player mills",
            keywords=("Dredge",),
            functions=("self-mill", "entomb"),
        ),
        Sign(
            r"(?:each|of|more) (?:\w+ ){0,3}(?:cards?|types) (?:among cards )?in your graveyard"
            r"|cards? leaves? your graveyard"
            r"|(?:cast|play) (?!~)…from your graveyard|put into your graveyard from (?:your library|anywhere)"
            r"|cards? in your graveyard (?:has|have|gains?)|exile…creature cards? from your graveyard",
            keywords=("Delve", "Escape", "Delirium", "Threshold"),
        ),
        feed=0.1,
    ),
    Theme(
        "reanimator",
        "Reanimator",
        ("reanimate", "reanimation"),
        "puts big creatures in the graveyard and brings them back",
        Sign(
            r"search your library for…into your graveyard|then discard "
            r"|discard (?:a|two) cards?(?::|, then draw|\. if you do)"
            r"|(?:^|\n|[.,:] |may |then )mill (?:t|f|s)|rest into your graveyard"
        ),
        Sign(
            r"(?:return|put)…(?:creature|permanent) cards?…graveyards?…(?:to|onto) the battlefield",
            functions=("reanimate",),
        ),
        feed=0.0,
        allies=("big-spells",),
    ),
    Theme(
        "flashback",
        "Flashback",
        ("cast from graveyard",),
        "casts its spells twice",
        Sign(keywords=("Flashback", "Jump-start", "Retrace", "Harmonize", "Disturb", "Aftermath")),
        Sign(
            r"spells? (?:you cast )?(?:each turn )?from (?:your|a) graveyard(?:,| cost| each turn,)"
            r"|with flashback"
        ),
        allies=("spellslinger",),
    ),
    Theme(
        "snow",
        "Snow",
        (),
        "runs on snow permanents",
        Sign(types=("Snow",)),
        Sign(r"snow (?:permanent|land|creature|spell|card|source)|\{s\}"),
        feed=0.15,
    ),
    Theme(
        "ring",
        "The Ring",
        ("the ring tempts you", "ring bearer"),
        "is tempted by the Ring",
        Sign(r"(?<!whenever )the ring tempts you"),
        Sign(r"whenever the ring tempts you|ring-bearer"),
        feed=0.1,
    ),
)
