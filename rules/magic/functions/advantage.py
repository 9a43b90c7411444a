"""Getting more cards, or better ones."""

from rules.magic.functions.function import Function, creature, function, permanent, spell, typed
from rules.magic.functions.phrases import ARRIVES, CLAUSE, LANDS, LINE, MANY, SOME, TARGET

DRAW = r"(?<!whenever you )(?<!would )(?<!can't )(?<!if you )\bdraw"
CARDS = rf"(?:a card|{MANY} (?:additional )?cards|cards equal|an additional card)"
RUMMAGES = r"draw (?:a card(?:, then|\. if you do,) discard|two cards, then discard two)|discard a card(?:[^.\n]*:|\. if you do,|, then) draw a card"
SEARCH = r"search your library(?: and/or graveyard)? for "


def _tutor(kind: str, names: str, nouns: str) -> Function:
    return function(
        f"tutor-{kind}",
        names,
        rf"{SEARCH}(?:[\w/-]+,? ){{1,6}}?(?:{nouns})\b[\w ]*? cards?(?! named)",
        implies="tutor",
    )


ADVANTAGE = (
    function(
        "card-advantage",
        "card advantage, value, two for one, 2 for 1, value piece, gas, grindy",
        rf"put {MANY} of (?:them|those cards) into your hand",
        r"one pile into your hand",
    ),
    function(
        "draw",
        "card draw, draw card, draw spell, refill hand, refuel, drawing, draw more card, refill my hand",
        rf"{DRAW} {CARDS}",
        rf"target player draws {CARDS}",
        rf"put {MANY} of (?:them|those cards) into your hand",
        r"reveal the top card of your library and put that card into your hand",
        unless=RUMMAGES,
    ),
    function(
        "draw-burst",
        "burst draw, big draw, mass draw, draw lot of card, draw a bunch, divination effect, big card draw",
        rf"{DRAW} (?:{MANY} cards|cards equal|a card for each)(?!, then (?:discard|put) (?:two|three|that many))",
        rf"target player draws {MANY} cards",
        only=spell,
        implies="draw card-advantage",
    ),
    function(
        "draw-engine",
        "draw engine, repeatable draw, repeatable card draw, card advantage engine, card draw engine, value engine, "
        "phyrexian arena effect, draw every turn, extra card each turn, recurring draw, steady card draw",
        rf"(?:whenever|at the beginning of) {LINE}{DRAW} {CARDS}",
        rf"^[^:\n\"]*: (?:you )?draw {CARDS}",
        unless=rf"{RUMMAGES}|sacrifice ~|discard ~|exile ~|next turn's upkeep|then discard|put ~",
        only=permanent,
        implies="draw card-advantage",
    ),
    function(
        "cantrip",
        "cantrip, replace itself, one mana draw",
        rf"{DRAW} a card(?! for each)",
        r"draw three cards, then put two",
        r"put one of (?:them|those cards) into your hand",
        only=typed("Instant", "Sorcery", most_mana=2),
    ),
    function(
        "selection",
        "card selection, card filtering, dig, library manipulation, top deck manipulation, smoothing, filter draw, "
        "topdeck manipulation, dig through deck",
        r"(?:^|\. |: |• )(?:scry|surveil) [\dx]",
        rf"look at the top {MANY} cards of your library",
        r"cards from your hand on top of your library",
        only=lambda card: not card.is_land,
    ),
    function(
        "loot",
        "looting, looter, rummage, rummaging, draw and discard, draw then discard, discard then draw, discard to draw",
        rf"draw (?:a card|{MANY} cards)(?:, then|\. if you do,|\. then) discard",
        rf"discard (?:a card|{MANY} cards|up to \w+ cards|any number of cards)(?:[^.\n]*:|\. if you do,|, then|\.\n) ?draw",
        r"\bconnives?\b",
        implies="discard-outlet",
    ),
    function(
        "discard-outlet",
        "discard outlet, madness enabler, discard enabler, self discard, discard my own card",
        r"discard (?:a|two|x) (?:\w+ )?cards?[^.:\n\"]*:",
    ),
    function(
        "wheel",
        "wheel, wheel of fortune effect, draw seven, draw 7, new hand, windfall effect, timetwister effect",
        rf"each player {CLAUSE}(?:discards?|shuffles?) {CLAUSE}hand{CLAUSE}draws? (?:seven|that many|cards equal|five)",
        r"discards? their hand, then draws seven",
    ),
    function(
        "impulse",
        "impulse draw, impulsive draw, exile and play, red card advantage, play from exile, bottled draw",
        rf"exile the top (?:card|\w+ cards) of your library{LINE}(?:you may (?:play|cast))",
        unless="without paying",
        implies="card-advantage",
    ),
    function(
        "play-from-top",
        "play from the top of the library, future sight effect, cast from top, play off the top, top of library",
        r"you may (?:play|cast) [^.\n]*from the top of your library",
        r"you may play the top card of your library",
        implies="card-advantage",
    ),
    function(
        "curiosity",
        "draw on combat damage, curiosity effect, ophidian effect, draw when attacking, draw when deal damage, "
        "coastal piracy effect",
        rf"deals? (?:combat )?damage to (?:a player|an opponent|one of your opponents){CLAUSE}draw",
    ),
    function(
        "group-hug",
        "group hug, howling mine effect, everyone draw, symmetrical draw, help opponent, everybody draw",
        r"each player's draw step, [^.\n]*draws",
        r"each player (?:may draw|draws (?:a|two|x) card|may play an additional|may put a|may search their library for up)",
        r"whenever a player taps a land for mana, that player adds",
        r"you and (?:target opponent|that player) each (?:draw|create)",
        unless="discard|loses|damage",
    ),
    function("monarch", "monarch, become the monarch", r"you become the monarch", implies="card-advantage"),
    function("initiative", "initiative, dungeon, venture", r"take the initiative", r"venture into"),
    function(
        "no-maximum-hand-size",
        "no maximum hand size, no max hand size, unlimited hand size, reliquary tower effect, hand size, no hand limit",
        r"no maximum hand size",
    ),
    function(
        "tutor",
        "tutor, search library, search my deck, fetch a card, find a card, search deck",
        rf"{SEARCH}(?!(?:[\w/-]+,? ){{0,5}}?{LANDS})(?![\w ]*?cards? (?:named|with the same name))",
        r"^transmute ",
    ),
    function(
        "tutor-card",
        "tutor for any card, unconditional tutor, demonic tutor effect, search for any card, find any card, universal tutor",
        rf"{SEARCH}a card(?:,| and|\.)(?! put (?:it|that card) into your graveyard)",
        implies="tutor",
    ),
    _tutor("creature", "creature tutor, tutor for creature, search for creature, find creature", "creature"),
    _tutor("artifact", "artifact tutor, tutor for artifact, search for artifact, find artifact", "artifact"),
    _tutor(
        "enchantment",
        "enchantment tutor, tutor for enchantment, aura tutor, search for enchantment",
        "enchantment|aura",
    ),
    _tutor(
        "equipment", "equipment tutor, tutor for equipment, search for equipment, find equipment", "equipment"
    ),
    _tutor(
        "spell",
        "instant or sorcery tutor, spell tutor, instant tutor, sorcery tutor, tutor for instant",
        "instant|sorcery",
    ),
    function(
        "tutor-land",
        "land tutor, tutor for land, search for land, find land, land search, nonbasic land tutor, search for any land",
        rf"{SEARCH}(?:an?|up to \w+|any number of) land cards?",
        rf"{SEARCH}(?:[\w/-]+,? ){{0,5}}?{LANDS}{CLAUSE}put (?:it|them|that card) into your hand",
    ),
    function(
        "birthing-pod",
        "pod effect, birthing pod effect, sacrifice to tutor, neoform effect",
        rf"sacrifice{LINE}\n?{SEARCH}a creature card with mana value{CLAUSE}{ARRIVES}",
    ),
    function("wish", "wish, from outside the game, sideboard tutor", r"from outside the game"),
    function(
        "cheat",
        "cheat into play, cheat creature, sneak attack effect, show and tell effect, put creature into play, "
        "cheat out, put creature onto the battlefield, cheat, cheat big creature into play, cheat fatty",
        rf"put (?:an?|any number of|up to \w+) (?:[\w-]+,? ){{0,4}}?(?:creature|permanent|artifact)[\w ,]*? cards? {CLAUSE}from (?:your|their) hand onto the battlefield",
        rf"(?:creature|permanent) cards? {CLAUSE}from among them onto the battlefield",
    ),
    function(
        "polymorph",
        "polymorph, transmogrify effect",
        rf"reveals? cards from the top of \w+ library until \w+ reveals? (?:a|that many|an artifact or) creature card{LINE}onto the battlefield",
    ),
    function(
        "free-cast",
        "cast without paying, cast for free, cast spell for free, omniscience effect, cheat mana cost, play for free",
        r"cast (?!~)[^.\n]* without paying (?:its|their) mana costs?",
        r"^cascade",
    ),
    function(
        "free-spell",
        "free spell, free, pitch spell, alternate cost, alternative cost, pitch card",
        r"cast ~ without paying its mana cost",
        r"(?<!pay \{.\} )(?<!\} )rather than pay ~'s mana cost",
        r"pay \{0\} rather than pay ~",
        r"^evoke—exile",
        unless=r"pay \{[^0]",
    ),
    function(
        "steal-cards",
        "cast opponents' cards, play opponent card, steal from library, steal spell, gonti effect, cast opponent spell",
        rf"(?:that player's|target opponent's|each player's|each opponent's|their) library{LINE}you may (?:look at and )?(?:cast|play)",
    ),
    function(
        "self-mill",
        "self-mill, mill myself, fill graveyard, fill my graveyard, stock graveyard, graveyard enabler, "
        "mill yourself, graveyard filler, dump card into graveyard",
        rf"(?:^|, |\. |: |• |you may |then )mill (?:a card|{MANY} cards)",
        rf"top {MANY} cards of your library{LINE}rest into your graveyard",
        r"^dredge \d",
    ),
    function(
        "entomb",
        "tutor to the graveyard, entomb effect, graveyard tutor, buried alive effect",
        rf"{SEARCH}{CLAUSE}put (?:it|that card|them) into your graveyard",
    ),
    function(
        "recursion",
        "recursion, graveyard recursion, recur, get back from graveyard, return from graveyard, get card back",
        rf"return (?!~){CLAUSE}cards? {CLAUSE}from your graveyard to",
        rf"you may (?:cast|play) (?!~){CLAUSE}from your graveyard",
        rf"put {TARGET}cards? from your graveyard on top",
    ),
    function(
        "regrowth",
        "regrowth, return to hand from graveyard, raise dead effect, eternal witness effect, graveyard to hand",
        rf"return (?!~){CLAUSE}cards? {CLAUSE}from your graveyard to your hand",
        implies="recursion",
    ),
    function(
        "reanimate",
        "reanimation, reanimator, reanimation spell, rez, resurrect, zombify effect, bring back creature, "
        "bring back from the dead, revive, graveyard to battlefield, return creature from graveyard to battlefield",
        rf"(?:return|put) (?!~){CLAUSE}(?:creature|permanent)[\w ]*? cards? {CLAUSE}graveyards? {ARRIVES}",
        r"return enchanted creature card to the battlefield",
        r"put enchanted creature card onto the battlefield",
        rf"creature cards? in (?:your|a|that player's) graveyard{LINE}(?:return|put)s? {CLAUSE}{ARRIVES}",
        unless="return ~",
        implies="recursion",
    ),
    function(
        "mass-reanimate",
        "mass reanimation, living death effect, reanimate everything, return all creature, mass recursion",
        rf"(?:return|put)s? (?:all|each|any number of) {CLAUSE}(?:creature|permanent) cards? {CLAUSE}graveyards? {ARRIVES}",
        rf"exiles all creature cards from their graveyard{CLAUSE}{ARRIVES}",
        implies="reanimate",
    ),
    function(
        "spell-recursion",
        "instant and sorcery recursion, spell recursion, snapcaster effect, recast spell, give flashback, "
        "cast spell from graveyard, rebuy spell",
        rf"instant (?:or|and|and/or) sorcery cards? {CLAUSE}(?:from|in) your graveyard (?:to your hand|gains?|has|have|without)",
        r"in your graveyard (?:has|have) (?:escape|retrace|flashback)",
        implies="recursion",
    ),
    function(
        "artifact-recursion",
        "artifact recursion, reanimate artifact, artifact reanimation, get back artifact",
        rf"return {SOME}(?:target |all |an )(?:\w+ )?artifact[\w ,/]*? cards? {CLAUSE}from your graveyard",
        r"target artifact card in [\w ']+ graveyard",
        implies="recursion",
    ),
    function(
        "enchantment-recursion",
        "enchantment recursion, reanimate enchantment, replenish effect",
        rf"return {SOME}(?:target |all |an )[\w ,/]*?enchantment[\w ,]*? cards? {CLAUSE}from your graveyard",
        implies="recursion",
    ),
    function(
        "land-recursion",
        "land recursion, crucible effect, play land from graveyard, land from graveyard",
        rf"play lands {CLAUSE}from your graveyard",
        rf"return {CLAUSE}\bland cards? from your graveyard",
    ),
    function(
        "recursive",
        "recursive creature, self recurring, recursive threat, come back from graveyard, keep coming back, "
        "return itself, sticky creature, recurring creature, resilient threat, self recursion",
        r"return ~ from your graveyard to",
        r"you may cast ~ from your graveyard",
        r"(?:^|, )(?:undying|persist)$",
        r"^escape—",
        only=creature,
    ),
)
