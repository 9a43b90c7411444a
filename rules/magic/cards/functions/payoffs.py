"""Cards that reward doing something often."""

from rules.magic.cards.functions.function import function, nonland, permanent
from rules.magic.cards.functions.phrases import CLAUSE, LINE

SPELLS = (
    r"(?:an instant or sorcery|a noncreature|your (?:first|second)"
    r"(?: instant or sorcery| noncreature)?) spell"
)
ENTERING = r"whenever (?:~ or )?(?:an?|another|one or more(?: other)?) (?:nontoken )?"

PAYOFFS = (
    function(
        "landfall",
        "landfall, landfall payoff, land matter, when land enter, land payoff, landfall trigger, "
        "when play land, when land come in, land drop payoff",
        r"whenever (?:a|one or more) lands? you control enters?",
        r"whenever you play a land",
    ),
    function(
        "spellslinger",
        "spellslinger payoff, spellslinger, spell matter, instant and sorcery matter, "
        "instant and sorcery payoff, cast trigger, noncreature spell payoff, reward casting spell, "
        "spell payoff, when i cast instant, when cast spell, when cast non creature, when cast sorcery, "
        "instant payoff, instant and sorcery synergy",
        rf"whenever you cast (?:or copy )?{SPELLS}",
        r"(?:^|, )prowess",
        only=permanent,
    ),
    function("storm", "storm, storm payoff, storm card, storm finisher", r"^storm$", r"(?:has|have) storm"),
    function(
        "enchantress",
        "enchantress, draw when cast enchantment, enchantment draw",
        rf"whenever you cast an (?:enchantment|aura){CLAUSE}draw",
        rf"{ENTERING}enchantments? you control enters?{CLAUSE}draw",
        implies="enchantments-matter",
    ),
    function(
        "enchantments-matter",
        "enchantment payoff, enchantment matter, enchantment synergy, for each enchantment",
        r"whenever you cast an enchantment",
        rf"{ENTERING}enchantments? you control enter",
        r"(?:for each|number of) enchantments? you control",
    ),
    function(
        "artifacts-matter",
        "artifact payoff, artifact matter, artifact synergy, artifactfall, for each artifact",
        r"whenever you cast an artifact",
        rf"{ENTERING}artifacts? you control enter",
        r"(?:for each|number of|three or more) artifacts? you control",
        r"you control three or more artifacts",
        r"affinity for artifacts",
    ),
    function(
        "equipment-matters",
        "equipment payoff, equipment matter, equipment synergy, equipment support",
        r"whenever (?:you cast )?an (?:aura, |aura or )?equipment",
        r"(?:for each|number of) (?:aura and )?equipment",
        r"equipped creatures you control",
        r"equipment you control have",
    ),
    function(
        "draw-payoff",
        "draw payoff, draw matter, when i draw, whenever you draw, reward drawing card, card draw payoff, "
        "draw trigger",
        r"whenever you draw (?:a|your \w+) card",
    ),
    function(
        "discard-payoff",
        "discard payoff, discard matter, when i discard, reward discarding, megrim effect, "
        "waste not effect, discard synergy",
        r"whenever (?:you|an opponent|a player) (?:cycles? or )?discards? "
        r"(?!a card, exile that card from your graveyard\.)",
    ),
    function(
        "cycling-payoff",
        "cycling payoff, cycling matter",
        r"whenever (?:you|a player) cycles? (?:a|or|another)",
    ),
    function(
        "tokens-matter",
        "token payoff, token matter, token synergy, token support",
        r"tokens you control (?:get|have|gain)",
        r"whenever (?:you create|a (?:creature )?token you control|one or more (?:creature )?tokens)",
    ),
    function(
        "treasure-payoff",
        "Treasure payoff, treasure matter, treasure synergy",
        r"(?:sacrifice|tap) (?:a|an untapped|two|three|five|x|one or more) (?:untapped )?treasures?",
        r"treasures you control",
        r"would create [\w ,]*treasure",
        r"control (?:ten|\w+) or more treasures",
    ),
    function(
        "creaturefall",
        "creature-enters payoff, creaturefall, when creature enter, etb payoff, whenever creature enter",
        rf"{ENTERING}creatures? (?:you control )?(?:with [\w ]+ )?enters?",
        only=nonland,
    ),
    function(
        "impact-tremors",
        "damage when creatures enter, impact tremors effect, purphoros effect, etb damage, "
        "ping when creature enter",
        rf"{ENTERING}creatures? you control enters?,{CLAUSE}(?:damage|opponent loses)",
    ),
    function(
        "graveyard-payoff",
        "graveyard payoff, graveyard matter, graveyard synergy, self mill payoff, lhurgoyf effect",
        r"(?:for each|number of) [\w ]*cards? in (?:your|all) graveyards?",
        r"card types among cards in (?:your|all) graveyard",
        r"cards leave your graveyard",
        r"^delve$",
    ),
    function(
        "tribal-payoff",
        "tribal support, tribal payoff, typal support, kindred support, tribal, typal, "
        "choose a creature type, tribal staple, any tribe",
        r"choose a creature type",
        r"shares? (?:a|at least one) creature type",
    ),
    function(
        "legends-matter",
        "legend payoff, legend matter, legendary matter, historic payoff, legendary payoff, "
        "legendary support",
        r"legendary (?:creatures|permanents) you control",
        r"whenever you cast a (?:legendary|historic)",
        only=nonland,
    ),
    function(
        "planeswalker-support",
        "planeswalker support, superfriends, superfriends support, planeswalker payoff, planeswalker matter",
        r"loyalty counters? on (?:each|target|another)",
        r"loyalty abilit(?:y|ies) of",
        r"planeswalker spells? you cast",
    ),
    function(
        "power-matters",
        "big-creature payoff, power matter, big creature matter, ferocious payoff",
        r"creatures? (?:you control )?with power [45] or greater (?:enters|you control|attacks)",
        r"you control a creature with power 4 or greater",
        r"greatest power among [\w -]*creatures you control",
    ),
    function(
        "exile-payoff",
        "cast-from-exile payoff, exile matter, cast from exile",
        r"whenever you (?:cast a spell|play a card|play a land or cast a spell) from "
        r"(?:exile|anywhere other)",
    ),
    function(
        "damage-reflector",
        "damage reflector, stuffy doll effect, reflect damage, enrage payoff",
        rf"is dealt damage, {LINE}that much damage",
    ),
    function(
        "heroic",
        "targeting payoff, heroic payoff, when targeted, like being targeted, love being targeted, "
        "target my own creature, want to be targeted",
        r"whenever you cast [\w ]*spell that targets (?:only )?(?:~|a creature|one or more)",
        r"whenever ~ becomes the target of a spell or ability you control",
    ),
    function(
        "commander-matters",
        "commander payoff, commander matter, commander tax, recast commander, get commander back, "
        "commander support",
        r"your commander (?:costs|from the command zone|into your hand|enters)",
        r"commander creatures you (?:own|control)",
        r"you've cast (?:a|your) commander",
        r"you control your commander",
    ),
    function(
        "tap-payoff",
        "tapping payoff, when become tapped, tap matter",
        r"whenever [\w ~]+ becomes? tapped",
    ),
    function(
        "flyers-matter",
        "flyer payoff, flying payoff, flying matter, flyer support, flyer anthem, flyer lord",
        r"creatures? you control with flying",
        r"creatures? (?:spells )?with flying you (?:control|cast)",
    ),
    function(
        "land-count",
        "grows with lands, land count payoff, number of land, for each land",
        r"(?:number of|for each) lands? you control",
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
)
