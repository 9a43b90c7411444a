"""Cards that shut a strategy down, or punish it."""

from rules.magic.cards.functions.function import function, permanent, typed
from rules.magic.cards.functions.phrases import CLAUSE, LINE, RIVAL, TARGET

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


HATE = (
    function(
        "graveyard-hate",
        "graveyard hate, grave hate, exile graveyard, graveyard removal, graveyard exile, anti graveyard, "
        "hose graveyard, stop graveyard, stop reanimator, dredge hate, graveyard disruption, "
        "reanimator hate, destroy graveyard, graveyard interaction, eat graveyard, graveyard answer, "
        "graveyard hoser",
        r"exile (?:all|each opponent's|target player's|target opponent's|any number of target players'"
        r"|all opponents') graveyard",
        rf"exile (?:all|{TARGET}) ?(?:\w+ )?cards? from "
        r"(?:a|all|a single|target player's|an opponent's|all opponents'|each opponent's) graveyard",
        rf"exile {TARGET}cards from graveyards",
        r"exiles (?:their graveyard|a card from their graveyard|all cards from their graveyard)",
        r"would be put into (?:a|an opponent's) graveyard from anywhere, (?:instead )?exile",
        r"can't cast spells from graveyards",
        r"cards in graveyards can't",
        unless=r"if ~ would|copy|you may cast",
    ),
    function(
        "stax",
        "stax, prison, lock piece, stax piece, hate piece, lock out, resource denial, lockdown, hoser, "
        "slow down opponent, slow opponent, slow the game, slow the table, stax effect, soft lock, "
        "hard lock, lock",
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
        "hatebear, hate creature, stax creature, hate bear",
        *LOCKS,
        unless=PASSING,
        only=typed("Creature", most_mana=3),
    ),
    function(
        "tax",
        "tax, taxing, make spell cost more, cost more, thalia effect, sphere effect, cost increaser, "
        "rhystic effect",
        r"spells? (?:your opponents cast |an opponent casts )?(?:with [\w ]+ )?costs? \{\d\} more",
        rf"whenever {RIVAL} (?:casts|draws){LINE}(?:unless (?:that player|they) pays?|(?<!you )may pay \{{)",
        unless="that target",
        only=permanent,
    ),
    function(
        "rule-of-law",
        "one spell a turn, rule of law effect, storm hate, one spell per turn, anti storm, combo hate, "
        "stop storm, stop combo, stop combo player",
        r"(?<!you )can't cast more than one",
        r"(?<!you )can't cast additional",
        implies="stax",
    ),
    function(
        "silence",
        "silence, grand abolisher effect, stop opponent casting, opponent cant cast spell, "
        "protect my combo, stop opponent on my turn, protect combo turn, combo protection",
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
        "draw punisher, draw hate, punish draw, punish card draw, punish opponent for drawing, "
        "wheel payoff, stop opponent drawing, nekusar effect, punish drawing, when opponent draw",
        rf"whenever {RIVAL} draws {CLAUSE}(?:damage|loses? \d)",
        r"can't draw more than one",
        r"an opponent would draw a card",
    ),
    function(
        "lifegain-hate",
        "lifegain hate, anti lifegain, stop lifegain, cant gain life, prevent lifegain, "
        "stop opponent gaining life",
        r"can't gain life",
        r"(?:opponent|player) would gain life",
    ),
    function(
        "nonbasic-hate",
        "nonbasic land hate, blood moon effect, nonbasic hate, punish nonbasic, punish nonbasic land, "
        "moon effect, punish greedy manabase",
        r"nonbasic lands? (?:are|don't|your opponents|that player|they control)",
        r"destroy (?:target|all) nonbasic land",
    ),
    function(
        "etb-hate",
        "enters-trigger hate, etb hate, torpor orb effect, stop etb",
        r"entering(?: or dying)? don't cause abilities",
    ),
    function(
        "needle",
        "ability lock, pithing needle effect, needle effect, null rod effect, stop activated ability, "
        "ability hate",
        r"activated abilities of [\w ,']+ can't be activated",
    ),
    function(
        "counterspell-hate",
        "counterspell hate, anti counterspell, stop counterspell, beat counterspell, "
        "make uncounterable, protect from counterspell, anti counter",
        r"(?:spells? (?:you control|you cast)[\w ]*|that spell|spells|target spell) can't be countered",
    ),
    function(
        "group-slug",
        "group slug, punisher, damage each opponent, damage everyone, hurt everyone, punisher effect",
        rf"whenever {RIVAL} {CLAUSE}(?:damage to (?:that player|them)|(?:that player|they) loses? \d)",
        rf"each (?:player|opponent)'s {CLAUSE}(?:damage to (?:that player|them)"
        r"|(?:that player|they) loses? \d)",
        rf"whenever a land {CLAUSE}damage to that land's controller",
        rf"whenever you cast {CLAUSE}damage to each opponent",
        only=permanent,
    ),
    function(
        "token-hate",
        "token hate, destroy token, token removal, go wide hate",
        r"(?:destroy|exile|return) (?:all|target|each) (?:creature )?tokens?\b(?! you| created)",
        r"creature tokens (?:your opponents control )?(?:get -|can't)",
        r"creatures your opponents control get -[12]/-[12]\.",
        r"all other (?:creatures|permanents|nonland permanents) with the same name",
    ),
    function(
        "cast-punisher",
        "spell punisher, punish casting spell, punish opponent for casting, when opponent cast spell, "
        "punish spellslinger, eidolon effect",
        rf"whenever {RIVAL} casts {CLAUSE}(?:damage to|(?<!you )loses? \d)",
    ),
    function(
        "land-punisher",
        "land punisher, ramp hate, punish ramp, punish land, punish opponent for playing land, landfall hate",
        rf"whenever a land {CLAUSE}(?:damage to that|(?:player|controller) loses)",
        r"whenever a land an opponent controls enters",
        r"whenever a player taps a land for mana, ~ deals",
        r"damage to each player equal to [\w ]*lands",
    ),
    function(
        "enters-tapped",
        "opponents' permanents enter tapped, kismet effect, opponent creature enter tapped, "
        "make enter tapped",
        r"(?:opponents control|lands|creatures|permanents) enter (?:the battlefield )?tapped",
        unless="you control",
    ),
    function(
        "untap-hate",
        "keeps things tapped, untap hate, untap denial, stasis effect, untap lock",
        r"don't untap during their controllers",
        r"players (?:skip their untap|can't untap)",
        only=permanent,
    ),
    function(
        "color-hate",
        "colour hoser, color hate, color hoser",
        r"(?:destroy|counter|exile) (?:target|all) (?:\w+ or )?(?:white|blue|black|red|green) ",
        r"if it's (?:blue|red)",
        r"destroy all (?:plains|islands|swamps|mountains|forests)",
    ),
)
