"""Stopping an opponent's plans, and shielding your own."""

from rules.magic.functions.function import creature, function, permanent, spell, typed
from rules.magic.functions.phrases import ACTIVATED, CLAUSE, GRANTED, LINE, RIVAL, TARGET, VICTIM, WORDS

COUNTER = rf"counter {TARGET}spell"
THEY = r"(?:your opponents|each opponent|players|each player|an opponent)"
LOCKS = (
    rf"{THEY} can't (?:cast|search|draw|untap|activate|play)",
    r"spells? (?:your opponents cast |an opponent casts )?(?:with [\w ]+ )?costs? \{\d\} more",
    r"your opponents control enter (?:the battlefield )?tapped",
    r"activated abilities of [\w ,']+ can't be activated",
    r"entering(?: or dying)? don't cause abilities",
    r"an opponent would (?:search|draw a card)",
    r"who has cast a nonartifact spell",
    r"control your opponents while they're searching",
)
PASSING = r"this turn|until|that target|enchanted"

DISRUPTION = (
    function(
        "counterspell",
        "counterspell, counter, countermagic, permission, stack interaction, counter a spell, cancel effect, "
        "negate effect, say no",
        COUNTER,
        r"exile (?:any number of )?target spells?\b",
        r"counter all other spells",
        implies="interaction",
    ),
    function(
        "counterspell-hard",
        "hard counter, hard counterspell, unconditional counter, unconditional counterspell",
        r"counter target spell\.",
        only=spell,
    ),
    function(
        "counterspell-soft",
        "soft counter, tax counter, mana leak effect, force spike effect, soft counterspell, taxing counterspell",
        rf"{COUNTER}{CLAUSE} unless its controller pays",
    ),
    function(
        "stifle",
        "ability counter, stifle, counter ability, counter trigger, counter activated ability, counter triggered ability",
        r"counter (?:target|all|up to one target) [\w ,]*?(?:activated|triggered|abilities)",
    ),
    function(
        "redirect",
        "redirect, change target, deflection effect, misdirection effect, redirect spell",
        r"change (?:the|a) target of target",
        r"choose new targets for target",
    ),
    function(
        "discard",
        "discard, hand disruption, hand attack, hand hate, make opponent discard, opponent discard, mind rot effect, "
        "discard spell, hand destruction",
        r"(?:target (?:player|opponent)|each (?:player|opponent)|that player|defending player)"
        r"(?: [\w ,]+(?: and|,))? discards (?!their hand,? (?:then|and) draws)",
        unless=r"draws? [\w ]+, then discards|then draws",
        implies="interaction",
    ),
    function(
        "thoughtseize",
        "targeted discard, thoughtseize effect, duress effect, look at hand and discard, hand rip, strip hand",
        rf"reveals their hand(?:\.| and) you (?:may )?choose{LINE}(?:discards|exile)",
        implies="discard",
    ),
    function(
        "graveyard-hate",
        "graveyard hate, grave hate, exile graveyard, graveyard removal, graveyard exile, anti graveyard, "
        "hose graveyard, stop graveyard, stop reanimator, dredge hate, graveyard disruption, reanimator hate",
        r"exile (?:all|each opponent's|target player's|target opponent's|any number of target players'|all opponents') graveyard",
        rf"exile (?:all|{TARGET}) ?(?:\w+ )?cards? from (?:a|all|a single|target player's|an opponent's|all opponents'|each opponent's) graveyard",
        rf"exile {TARGET}cards from graveyards",
        r"exiles (?:their graveyard|a card from their graveyard|all cards from their graveyard)",
        r"would be put into (?:a|an opponent's) graveyard from anywhere, (?:instead )?exile",
        r"can't cast spells from graveyards",
        r"cards in graveyards can't",
        unless=r"if ~ would|copy|you may cast",
    ),
    function(
        "stax",
        "stax, prison, lock piece, stax piece, hate piece, lock out, resource denial, lockdown, hoser",
        *LOCKS,
        r"(?:creatures|lands|permanents|artifacts)[\w ]* don't untap during their controllers",
        r"players skip their",
        r"each player's upkeep, that player sacrifices",
        r"each spell that would cost less",
        r"have \"at the beginning of your upkeep, sacrifice ~ unless",
        unless=PASSING,
        only=permanent,
    ),
    function(
        "hatebear",
        "hatebear, hate creature, stax creature",
        *LOCKS,
        unless=PASSING,
        only=typed("Creature", most_mana=3),
    ),
    function(
        "tax",
        "tax, taxing, make spell cost more, spell cost more, thalia effect, sphere effect, cost increaser, rhystic effect",
        r"spells? (?:your opponents cast |an opponent casts )?(?:with [\w ]+ )?costs? \{\d\} more",
        rf"whenever {RIVAL} (?:casts|draws){LINE}(?:unless (?:that player|they) pays?|may pay \{{)",
        unless="that target",
        only=permanent,
    ),
    function(
        "rule-of-law",
        "one spell a turn, rule of law effect, storm hate, one spell per turn, anti storm, combo hate",
        r"(?<!you )can't cast more than one",
        r"(?<!you )can't cast additional",
        implies="stax",
    ),
    function(
        "silence",
        "silence, grand abolisher effect, stop opponent casting, opponent cant cast spell, protect my combo",
        r"(?:opponents|player|opponent) can't cast (?:noncreature )?spells (?:this turn|during|or activate)",
        r"opponent can cast spells only",
    ),
    function(
        "tutor-hate",
        "search hate, tutor hate, stop tutor, anti tutor, stop searching",
        r"can't search libraries",
        r"an opponent would search",
        r"while they're searching",
    ),
    function(
        "draw-hate",
        "draw punisher, draw hate, punish draw, punish card draw, punish opponent for drawing, wheel payoff, "
        "stop opponent drawing, nekusar effect, punish drawing",
        rf"whenever {RIVAL} draws {CLAUSE}(?:damage|loses? \d)",
        r"can't draw more than one",
        r"an opponent would draw a card",
    ),
    function(
        "lifegain-hate",
        "lifegain hate, anti lifegain, stop lifegain, cant gain life, prevent lifegain, stop opponent gaining life",
        r"can't gain life",
        r"(?:opponent|player) would gain life",
    ),
    function(
        "nonbasic-hate",
        "nonbasic land hate, blood moon effect, nonbasic hate, punish nonbasic, moon effect, punish greedy manabase",
        r"nonbasic lands? (?:are|don't|your opponents|that player|they control)",
        r"destroy (?:target|all) nonbasic land",
    ),
    function(
        "etb-hate",
        "enters-trigger hate, etb hate, torpor orb effect, stop etb, shut off etb",
        r"entering(?: or dying)? don't cause abilities",
    ),
    function(
        "needle",
        "ability lock, pithing needle effect, needle effect, null rod effect, shut off activated ability",
        r"activated abilities of [\w ,']+ can't be activated",
    ),
    function(
        "extraction",
        "extraction, lobotomy effect, surgical effect, cranial extraction effect, name a card and exile",
        r"graveyard, hand, and library for [^.\n]*(?:name)",
        unless="search your",
    ),
    function(
        "pillowfort",
        "pillow fort, propaganda effect, ghostly prison effect, attack tax, stop attack, discourage attack, "
        "attack deterrent, stop creature attacking me, stop people attacking me",
        r"creatures? [\w ]*can't attack you",
        r"no more than \w+ creatures? can attack",
        r"creatures [\w ]*can't attack(?:\.| unless)",
        r"whenever a creature (?:attacks you|deals (?:combat )?damage to you)",
        unless="enchanted creature|you control can't",
        only=permanent,
    ),
    function(
        "fog",
        "fog, prevent combat damage, prevent all damage, damage prevention, turbo fog",
        r"prevent all (?:combat )?damage that would be dealt (?:to (?:you|players)[\w ]* )?this turn(?! by (?:target|a source|~|that|up to))",
    ),
    function(
        "protection",
        "protection, protection spell, protect creature, protect commander, save creature, keep commander alive, "
        "protect from removal, save from removal, commander protection, keep creature alive",
        rf"{GRANTED}(?:hexproof|indestructible|shroud|protection from)",
        rf"regenerate (?:target|each) creature",
        rf"you control phases? out",
        rf"target creature you control{LINE}(?:it|that creature) (?:also )?gains {WORDS}(?:hexproof|indestructible)",
        rf"target permanent gains {WORDS}(?:hexproof|indestructible)",
        unless="loses all",
    ),
    function(
        "mass-protection",
        "board protection, protect my board, wrath protection, board wipe protection, protect from board wipe, "
        "save my board, survive board wipe, team protection, anti wrath, protect team, protect against wrath, "
        "wrath insurance",
        rf"(?:creatures|permanents) you control (?:get \S+ and )?(?:gain|have) {WORDS}(?:indestructible|protection from)",
        r"(?:creatures|permanents) you control phase out",
        r"regenerate each creature",
        unless="attacking|commander creatures",
        implies="protection",
    ),
    function(
        "gives-hexproof",
        "gives hexproof, give shroud, hexproof granter",
        rf"{GRANTED}(?:hexproof|shroud)",
    ),
    function(
        "gives-indestructible",
        "gives indestructible, make indestructible",
        rf"{GRANTED}indestructible",
        unless="loses all",
    ),
    function(
        "player-protection",
        "player hexproof, give me hexproof, protect myself, you have hexproof, cant lose the game, cant lose",
        r"\byou (?:have|gain) (?:hexproof|shroud|protection from)",
        r"\byou(?: and|,) [\w ,]+ (?:have|gain) hexproof",
        r"you can't lose the game",
    ),
    function("uncounterable", "uncounterable, cant be countered", r"can't be countered"),
    function(
        "counterspell-hate",
        "counterspell hate, anti counterspell, stop counterspell, beat counterspell, make spell uncounterable, "
        "protect from counterspell, anti counter",
        r"(?:spells? (?:you control|you cast)[\w ]*|that spell|spells|target spell) can't be countered",
    ),
    function(
        "regenerator", "regenerator, regenerating creature", rf"{ACTIVATED} regenerate ~", only=creature
    ),
    function(
        "group-slug",
        "group slug, punisher, damage each opponent, damage everyone, hurt everyone, punish opponent",
        rf"whenever {RIVAL} {CLAUSE}(?:damage to (?:that player|them)|(?:that player|they) loses? \d)",
        rf"each (?:player|opponent)'s {CLAUSE}(?:damage to (?:that player|them)|(?:that player|they) loses? \d)",
        rf"whenever a land {CLAUSE}damage to that land's controller",
        only=permanent,
    ),
    function(
        "goad",
        "goad, force attack, forced combat, make opponent attack each other, force opponent to attack",
        r"\bgoad",
        r"creatures (?:your opponents control )?attack each combat if able",
    ),
    function(
        "mill",
        "mill, mill opponent, deck opponent, library destruction, millstone effect, deck out",
        rf"(?:{VICTIM}|players each|its controller|they|enchanted player) mills? ",
        r"reveals cards from the top of their library until[^\n]*into their graveyard",
        r"opponent would mill",
        unless="each player mills|counter target",
    ),
)
