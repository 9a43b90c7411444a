"""Narrow jobs that players search for, and that no deck builder counts."""

from rules.magic.functions.function import creature, function, land, nonland, permanent
from rules.magic.functions.phrases import CLAUSE, LINE, SEARCH, TARGET

NICHES = (
    function(
        "tutor-to-top",
        "tutor to the top, top deck tutor, topdeck tutor, top of library tutor, mirage tutor",
        rf"{SEARCH}{CLAUSE}put (?:that card|the card|it) on top",
    ),
    function(
        "catch-up-ramp",
        "catch-up ramp, catch up land, catchup",
        r"(?:opponent|player) (?:who )?controls more lands than you",
    ),
    function(
        "land-aura",
        "mana aura, land aura, land enchantment, enchant land ramp, ramp aura",
        r"enchanted (?:land|forest) is tapped for mana, its controller adds",
        r"enchanted land has \"\{t\}: add",
    ),
    function(
        "mana-filter",
        "mana filter, filter mana, filtering mana",
        r"^\{[1wubrg]\}(?:, \{t\})?: add (?:one mana of any color|\{.\})",
        only=nonland,
    ),
    function(
        "phyrexian-mana",
        "Phyrexian mana, pay life instead of mana",
        only=lambda card: "/P}" in card.mana_cost,
    ),
    function(
        "hybrid-mana", "hybrid mana, hybrid", only=lambda card: "/" in card.mana_cost.replace("/P}", "")
    ),
    function(
        "cheerio",
        "free artifact, cheerio, cheerios",
        only=lambda card: card.mana_cost == "{0}" and "Artifact" in card.types,
    ),
    function(
        "self-discount",
        "reduces its own cost, get cheaper, cost less for each, self cost reduction, discount itself",
        r"^~ costs \{[\dx]\} less to cast",
    ),
    function(
        "tribal-land",
        "tribal land, typal land, land for tribal, kindred land",
        r"choose a creature type",
        r"shares a creature type",
        r"all creature types",
        only=land,
    ),
    function(
        "typed-dual",
        "fetchable dual, dual with basic type, dual land with basic type, dual land with basic land type, "
        "fetchable land, typed dual, fetchable",
        only=lambda card: card.is_land and len(card.subtypes) > 1 and len(card.produces) > 1,
    ),
    function(
        "untapped-dual",
        "untapped dual, untapped dual land, land that enter untapped, untapped land, "
        "dual that enter untapped, dual land that enter untapped",
        only=lambda card: (
            card.is_land and len(card.produces.removesuffix("C")) == 2 and "tapped" not in card.text
        ),
    ),
    function(
        "land-sacrifice",
        "sacrifices lands, land sacrifice outlet, sacrifice land, sacrifice my own land",
        r"sacrifice (?:a|any number of|two|x) lands?",
        unless="unless you",
    ),
    function(
        "land-count",
        "grows with lands, land count payoff, number of land, for each land",
        r"(?:number of|for each) lands? you control",
    ),
    function(
        "draw-doubler",
        "draw doubler, double draw, double card draw, card draw doubler, draw twice",
        r"if you would draw [^.\n]*(?:draw two cards|that many cards plus)",
    ),
    function(
        "cantrip-creature",
        "creature that replaces itself, cantrip creature, cantripping creature, creature that cantrip, "
        "elvish visionary effect",
        r"when ~ enters, (?:you )?draw a card\.",
        only=creature,
    ),
    function(
        "hand-size-matters",
        "big-hand payoff, hand size matter, hand size payoff, maro effect, card in hand matter, "
        "card in hand payoff, big hand",
        r"(?:number of cards|for each card|or more cards) in your hand",
    ),
    function(
        "hellbent",
        "empty-hand payoff, hellbent, no card in hand, empty hand matter, hand is empty",
        r"you have (?:no|one or fewer) cards in hand",
    ),
    function(
        "top-peek",
        "shows the top card, see top card, look at top card, see top of library",
        r"look at the top card of your library any time",
        r"top card of your library revealed",
    ),
    function(
        "empty-library",
        "wins on an empty library, lab man effect, self mill wincon, win with empty library, "
        "win by decking myself, win game when library is empty, win with no library",
        r"library has no cards in it, you win",
        r"(?:number of|no) cards in your library, you win",
    ),
    function(
        "high-life",
        "high life payoff, life total matter, lifegain wincon, lifegain win condition, win with life, "
        "win with lot of life, high life total, life total payoff, lifegain finisher",
        r"you have (?:at least )?(?:[2-5]\d|111) or more life",
        r"life more than your starting life total",
        r"pay 50 life",
        r"equal to your life total",
    ),
    function(
        "life-loss-payoff",
        "life-loss payoff, life loss matter, when opponent lose life, life loss doubler, "
        "wound reflection effect",
        r"whenever an opponent loses life",
        r"life (?:they|that player|your opponents have) lost this turn",
        r"opponent would lose life",
    ),
    function(
        "untap-hate",
        "keeps things tapped, untap hate, untap denial, stasis effect, untap lock",
        r"don't untap during their controllers",
        r"players (?:skip their untap|can't untap)",
        only=permanent,
    ),
    function(
        "mass-untap",
        "untaps the whole team, mass untap, untap all creature, untap everything, untap team, untap board, "
        "untap all permanent, pseudo vigilance",
        r"untap all (?:other )?(?:nonland )?(?:creatures|permanents) you control",
        unless="additional combat",
    ),
    function(
        "color-hate",
        "colour hoser, color hate, color hoser",
        r"(?:destroy|counter|exile) (?:target|all) (?:\w+ or )?(?:white|blue|black|red|green) ",
        r"if it's (?:blue|red)",
        r"destroy all (?:plains|islands|swamps|mountains|forests)",
    ),
    function(
        "swap-removal",
        "removal that leaves a token, removal that give token, removal with compensation",
        rf"(?:destroy|exile) {TARGET}(?:creature|permanent){LINE}its controller (?:creates|manifests)",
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
        "hard-to-kill",
        "hard to kill, sticky threat, sticky creature, resilient threat, resilient creature, hard to remove, "
        "removal proof, resilient",
        r"(?:^|, )(?:hexproof|indestructible|shroud|undying|persist)(?:,|$)",
        only=creature,
    ),
    function(
        "wide-attack",
        "payoff for attacking wide, attack with lot of creature, attack with many creature, "
        "attack with multiple creature, wide attack payoff, battalion payoff",
        r"for each (?:other )?attacking creature",
        r"number of attacking creatures",
        r"attack with (?:two|three|four) or more creatures",
        r"whenever a creature you control attacks,",
        r"^battle cry",
    ),
    function(
        "attacks-alone",
        "payoff for attacking alone, attack alone, attack with one creature",
        r"attacks alone",
        r"^exalted",
    ),
    function(
        "second-spell",
        "second-spell payoff, second spell, two spell per turn, cast two spell",
        r"your second spell each turn",
    ),
    function(
        "counter-entering",
        "creatures enter with counters, enter with extra counter, enter with additional counter, "
        "make creature enter with counter, creature enter with +1/+1 counter",
        r"creatures? [\w ]*you control [\w ]*enters? with [\w ]*additional \+1/\+1 counter",
    ),
    function(
        "sacrifice-for-mana",
        "sacrifice outlet for mana, sacrifice outlet that make mana, sacrifice creature for mana, "
        "mana altar, sacrifice for mana, sacrifice outlet that add mana",
        r"sacrifice (?:a|an|another|x) [\w ]+: (?:add|create a treasure)",
        unless="sacrifice (?:a|x) (?:land|treasure|forest)",
    ),
    function(
        "planeswalker-protection",
        "planeswalker protection, protect planeswalker, defend planeswalker",
        r"planeswalkers you control (?:have|gain|unless)",
        r"attacks? you or (?:a )?planeswalkers? you control",
        r"permanents you control (?:have|gain) (?:hexproof|indestructible)",
        unless="enchanted creature",
    ),
    function(
        "mass-shrink",
        "shrinks opposing creatures, make opponent creature smaller, shrink opponent creature, "
        "weaken opponent creature, negative anthem, reverse anthem, anti anthem",
        r"creatures (?:your opponents control|you don't control) get -",
    ),
    function(
        "flash-threat",
        "ambusher, flash blocker, ambush creature, surprise blocker",
        r"^flash$",
        only=creature,
    ),
    function(
        "leaves-trigger",
        "leaves trigger, ltb, leave the battlefield trigger",
        r"when ~ (?:enters or )?leaves",
    ),
    function(
        "graveyard-casting",
        "lets you cast from the graveyard, cast creature from graveyard, cast permanent from graveyard, "
        "cast from graveyard, play from graveyard, cast card from graveyard",
        rf"you may (?:cast|play) (?!~){CLAUSE}from your graveyard",
        r"in your graveyard (?:has|have) (?:escape|retrace|flashback)",
        unless=r"you may cast (?:it|that card) from|play lands from your graveyard\.",
    ),
    function(
        "gifts-creatures",
        "gives opponents creatures, give opponent token, give opponent creature token, hunted effect",
        r"(?:target|each|an) opponent creates [^.\n]*creature token",
    ),
    function(
        "mana-granter",
        "lets creatures tap for mana, turn creature into mana, token tap for mana, "
        "make creature tap for mana, cryptolith rite effect, turn creature into mana dork",
        r"(?:creatures|tokens) you control (?:have|gain) \"\{t\}: add",
        r"tap (?:an|two) untapped (?:creature|token)s? you control: add",
    ),
)
