"""Filling a graveyard, and using it."""

from rules.magic.cards.functions.function import creature, function
from rules.magic.cards.functions.phrases import ARRIVES, CLAUSE, LINE, MANY, SEARCH, SOME, TARGET

GRAVEYARD = (
    function(
        "self-mill",
        "self-mill, mill myself, fill graveyard, fill my graveyard, stock graveyard, graveyard enabler, "
        "mill yourself, graveyard filler, dump card into graveyard, self milling, fill up graveyard, "
        "put card in graveyard, feed graveyard, delirium enabler, threshold enabler, delve enabler",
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
        "recursion, graveyard recursion, recur, get back from graveyard, return from graveyard, "
        "get card back, graveyard shenanigan, reuse graveyard, graveyard value, get stuff back, bring back",
        rf"return (?!~){CLAUSE}cards? {CLAUSE}from your graveyard to",
        rf"you may (?:cast|play) (?!~){CLAUSE}from your graveyard",
        rf"put {TARGET}cards? from your graveyard on top",
    ),
    function(
        "regrowth",
        "regrowth, return to hand from graveyard, raise dead effect, eternal witness effect, "
        "graveyard to hand, buy back card, back to my hand",
        rf"return (?!~){CLAUSE}cards? {CLAUSE}from your graveyard to your hand",
        implies="recursion",
    ),
    function(
        "reanimate",
        "reanimation, reanimator, reanimation spell, rez, resurrect, zombify effect, bring back creature, "
        "bring back from the dead, revive, graveyard to battlefield, "
        "return creature from graveyard to battlefield, raise the dead, reanimate creature, "
        "creature reanimation, recur creature, creature back from graveyard, cheat from graveyard, "
        "bring creature back",
        rf"(?:return|put) (?!~){CLAUSE}(?:creature|permanent)[\w ]*? cards? {CLAUSE}graveyards? {ARRIVES}",
        r"put enchanted creature card onto the battlefield",
        rf"creature cards? in (?:your|a|that player's) graveyard{LINE}(?:return|put)s? {CLAUSE}{ARRIVES}",
        unless="return ~",
        implies="recursion",
    ),
    function(
        "mass-reanimate",
        "mass reanimation, living death effect, reanimate everything, mass recursion",
        rf"(?:return|put)s? (?:all|each|any number of) {CLAUSE}(?:creature|permanent) cards? {CLAUSE}"
        rf"graveyards? {ARRIVES}",
        rf"exiles all creature cards from their graveyard{CLAUSE}{ARRIVES}",
        implies="reanimate",
    ),
    function(
        "spell-recursion",
        "instant and sorcery recursion, spell recursion, snapcaster effect, recast spell, give flashback, "
        "cast spell from graveyard, rebuy spell, cast instant from graveyard, "
        "return instant from graveyard, get back instant, recur instant, recur spell",
        rf"instant (?:or|and|and/or) sorcery cards? {CLAUSE}(?:from|in) your graveyard "
        r"(?:to your hand|gains?|has|have|without)",
        r"in your graveyard (?:has|have) (?:escape|retrace|flashback)",
        implies="recursion",
    ),
    function(
        "artifact-recursion",
        "artifact recursion, reanimate artifact, artifact reanimation, get back artifact, "
        "get artifact back from graveyard, return artifact from graveyard, recur artifact",
        rf"return {SOME}(?:target |all |an )(?:\w+ )?artifact[\w ,/]*? cards? {CLAUSE}from your graveyard",
        r"target artifact card in [\w ']+ graveyard",
        implies="recursion",
    ),
    function(
        "enchantment-recursion",
        "enchantment recursion, reanimate enchantment, replenish effect, return enchantment from graveyard, "
        "recur enchantment",
        rf"return {SOME}(?:target |all |an )[\w ,/]*?enchantment[\w ,]*? cards? {CLAUSE}from your graveyard",
        implies="recursion",
    ),
    function(
        "land-recursion",
        "land recursion, crucible effect, play land from graveyard, land from graveyard, "
        "get land back from graveyard, return land from graveyard, recur land",
        rf"play lands {CLAUSE}from your graveyard",
        rf"return {CLAUSE}\bland cards? from your graveyard",
    ),
    function(
        "recursive",
        "recursive creature, self recurring, recursive threat, come back from graveyard, keep coming back, "
        "return itself, recurring creature, self recursion",
        r"return ~ from your graveyard to",
        r"you may cast ~ from your graveyard",
        r"(?:^|, )undying$",
        r"(?:^|, )persist$",
        r"^escape—",
        only=creature,
    ),
    function(
        "graveyard-theft",
        "uses opponents' graveyards, cast spell from opponent graveyard, steal from graveyard, "
        "cast from opponent graveyard, reanimate from opponent graveyard, steal from opponent graveyard, "
        "reanimate opponent creature",
        rf"(?:cast|put) {CLAUSE}from (?:an opponent's|that player's|a|defending player's) "
        r"graveyard(?: without| onto the battlefield under your|[,.])",
        rf"card from an opponent's graveyard{LINE}you may cast",
        unless="on the bottom|on top|was cast",
    ),
    function(
        "graveyard-shuffle",
        "shuffles a graveyard back, mill protection, mill hate, shuffle graveyard into library, "
        "avoid decking",
        r"shuffles? [^.\n]*graveyard into (?:your|their) library",
    ),
    function(
        "comes-back",
        "comes back when it dies, come back when die, come back after dying, return when die, come back",
        r"(?:^|, )(?:undying|persist)$",
        r"^when ~ dies, [^.\n]*return (?:it|~) to",
        only=creature,
    ),
    function(
        "castable-from-graveyard",
        "castable from the graveyard, can cast from graveyard, can be cast from graveyard, "
        "cast itself from graveyard, work from graveyard, usable from graveyard, can play from graveyard",
        r"you may cast ~ from your graveyard",
        r"^(?:flashback|escape|retrace|jump-start|disturb|harmonize|mayhem)\b",
    ),
    function(
        "graveyard-casting",
        "lets you cast from the graveyard, cast creature from graveyard, cast permanent from graveyard, "
        "cast from graveyard, play from graveyard, cast card from graveyard",
        rf"you may (?:cast|play) (?!~){CLAUSE}from your graveyard",
        r"in your graveyard (?:has|have) (?:escape|retrace|flashback)",
        unless=r"you may cast (?:it|that card) from|play lands from your graveyard\.",
    ),
)
