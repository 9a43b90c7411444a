"""Attacking an opponent's spells, hand and library."""

from rules.magic.cards.functions.function import function, spell
from rules.magic.cards.functions.phrases import CLAUSE, LINE, TARGET, VICTIM

COUNTER = rf"counter {TARGET}spell"
DISRUPTION = (
    function(
        "counterspell",
        "counterspell, counter, countermagic, permission, stack interaction, counter a spell, "
        "cancel effect, say no, counter magic, stop spell, counter anything, counterspelling",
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
        "soft counter, tax counter, mana leak effect, force spike effect, soft counterspell, "
        "taxing counterspell",
        rf"{COUNTER}{CLAUSE} unless its controller pays",
    ),
    function(
        "stifle",
        "ability counter, stifle, counter ability, counter trigger, counter activated ability, "
        "counter triggered ability",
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
        "discard, hand disruption, hand attack, hand hate, make opponent discard, opponent discard, "
        "mind rot effect, discard spell, hand destruction, attack hand, rip hand, empty opponent hand, "
        "forced discard",
        r"(?:target (?:player|opponent)|each (?:player|opponent)|that player|defending player)"
        r"(?: [\w ,]+(?: and|,))? discards (?!their hand,? (?:then|and) draws)",
        unless=r"draws? [\w ]+, then discards|then draws",
        implies="interaction",
    ),
    function(
        "thoughtseize",
        "targeted discard, thoughtseize effect, duress effect, look at hand and discard, hand rip, "
        "strip hand, exile opponent hand, exile from opponent hand",
        rf"reveals their hand(?:\.| and) you (?:may )?choose{LINE}(?:discards|exile)",
        implies="discard",
    ),
    function(
        "extraction",
        "extraction, lobotomy effect, surgical effect, cranial extraction effect, name a card and exile",
        r"graveyard, hand, and library for [^.\n]*(?:name)",
        unless="search your",
    ),
    function(
        "goad",
        "goad, force attack, forced combat, make opponent attack each other, force opponent to attack",
        r"\bgoad",
        r"creatures (?:your opponents control )?attack each combat if able",
    ),
    function(
        "mill",
        "mill, mill opponent, deck opponent, library destruction, millstone effect, deck out, "
        "mill them out, miller, mill out, attack library",
        rf"(?:{VICTIM}|players each|its controller|they|enchanted player) mills? ",
        r"reveals cards from the top of their library until[^\n]*into their graveyard",
        unless="each player mills|counter target",
    ),
    function(
        "peek",
        "looks at a hand, look at opponent hand, see opponent hand, peek, hand information, "
        "reveal opponent hand",
        r"look at (?:target|an) (?:player|opponent)'s hand",
        r"play with their hands revealed",
    ),
    function("end-turn", "ends the turn, time stop effect", r"\bend the turn"),
    function(
        "counterspell-creature",
        "counterspell for creatures, creature counterspell, counter creature spell, essence scatter effect",
        r"counter target (?:\w+,? (?:or )?)?creature(?:,? [\w ,]+)? spell",
    ),
    function(
        "counterspell-noncreature",
        "noncreature counterspell, negate effect, non creature counterspell, counter non creature spell",
        r"counter target noncreature spell",
    ),
    function(
        "mindslaver",
        "controls a player, mindslaver effect, control opponent turn, take opponent turn",
        r"control (?:of )?target (?:player|opponent) during",
    ),
    function(
        "specter-ability",
        "discard on combat damage, specter effect",
        r"damage to (?:a player|an opponent), that player discards",
    ),
)
