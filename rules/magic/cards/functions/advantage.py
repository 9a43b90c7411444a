"""Getting more cards, or better ones."""

from rules.magic.cards.functions.function import creature, function, permanent, spell, typed
from rules.magic.cards.functions.phrases import CLAUSE, LINE, MANY

DRAW = r"(?<!whenever you )(?<!would )(?<!can't )(?<!if you )\bdraw"
CARDS = rf"(?:a card|{MANY} (?:additional )?cards|cards equal|an additional card)"
RUMMAGES = (
    r"draw (?:a card(?:, then|\. if you do,) discard|two cards, then discard two)|discard a "
    r"card(?:[^.\n]*:|\. if you do,|, then) draw a card"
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
        "card draw, draw card, draw spell, refill hand, refuel, drawing, draw more card, refill my hand, "
        "hand refill",
        rf"{DRAW} {CARDS}",
        rf"target player draws {CARDS}",
        rf"put {MANY} of (?:them|those cards) into your hand",
        r"reveal the top card of your library and put that card into your hand",
        unless=RUMMAGES,
    ),
    function(
        "draw-burst",
        "burst draw, big draw, mass draw, draw lot of card, divination effect, big card draw, "
        "draw multiple card, draw many card",
        rf"{DRAW} (?:{MANY} cards|cards equal|a card for each)"
        r"(?!, then (?:discard|put) (?:two|three|that many))",
        rf"target player draws {MANY} cards",
        only=spell,
        implies="draw card-advantage",
    ),
    function(
        "draw-engine",
        "draw engine, repeatable draw, repeatable card draw, card advantage engine, card draw engine, "
        "value engine, phyrexian arena effect, draw every turn, extra card each turn, recurring draw, "
        "steady card draw, extra card on upkeep, draw extra card, keep hand full",
        rf"(?:whenever|at the beginning of) {LINE}{DRAW} {CARDS}",
        rf"^[^:\n\"]*: (?:you )?draw {CARDS}",
        unless=rf"{RUMMAGES}|sacrifice ~|discard ~|exile ~|next turn's upkeep|then discard|put ~",
        only=permanent,
        implies="draw card-advantage",
    ),
    function(
        "cantrip",
        "cantrip, replace itself",
        rf"{DRAW} a card(?! for each)",
        r"draw three cards, then put two",
        r"put one of (?:them|those cards) into your hand",
        only=typed("Instant", "Sorcery", most_mana=2),
    ),
    function(
        "selection",
        "card selection, card filtering, dig, library manipulation, top deck manipulation, smoothing, "
        "filter draw, topdeck manipulation, dig through deck",
        r"(?:^|\. |: |• )scry [\dx]",
        r"(?:^|\. |: |• )surveil [\dx]",
        rf"look at the top {MANY} cards of your library",
        r"cards from your hand on top of your library",
        only=lambda card: not card.is_land,
    ),
    function(
        "loot",
        "looting, looter, rummage, rummaging, draw and discard, draw then discard, discard then draw, "
        "discard to draw",
        rf"draw (?:a card|{MANY} cards)(?:, then|\. if you do,|\. then) discard",
        rf"discard (?:a card|{MANY} cards|up to \w+ cards|any number of cards)"
        r"(?:[^.\n]*:|\. if you do,|, then|\.\n) ?draw",
        r"\bconnives?\b",
        implies="discard-outlet",
    ),
    function(
        "discard-outlet",
        "discard outlet, madness enabler, madness outlet, discard enabler, self discard, "
        "discard my own card, discard my hand, pitch outlet",
        r"discard (?:a|two|x) (?:\w+ )?cards?[^.:\n\"]*:",
    ),
    function(
        "wheel",
        "wheel, wheel of fortune effect, draw seven, draw 7, new hand, windfall effect, "
        "discard hand and draw, timetwister effect",
        rf"each player {CLAUSE}(?:discards?|shuffles?) {CLAUSE}hand{CLAUSE}draws? "
        r"(?:seven|that many|cards equal|five)",
    ),
    function(
        "impulse",
        "impulse draw, impulsive draw, exile and play, play from exile, bottled draw, "
        "exile top and play, exile from top of library and play",
        rf"exile the top (?:card|\w+ cards) of your library{LINE}(?:you may (?:play|cast))",
        unless="without paying",
        implies="card-advantage",
    ),
    function(
        "play-from-top",
        "play from the top of the library, future sight effect, cast from top, play off the top, "
        "top of library",
        r"you may (?:play|cast) [^.\n]*from the top of your library",
        r"you may play the top card of your library",
        implies="card-advantage",
    ),
    function(
        "curiosity",
        "draw on combat damage, curiosity effect, ophidian effect, draw when attacking, "
        "draw when deal damage, coastal piracy effect, draw when hit, draw when connect, draw on hit, "
        "draw on attack, draw when combat damage",
        rf"deals? (?:combat )?damage to (?:a player|an opponent|one of your opponents){CLAUSE}draw",
    ),
    function(
        "group-hug",
        "group hug, howling mine effect, everyone draw, symmetrical draw, help opponent, everybody draw",
        r"each player's draw step, [^.\n]*draws",
        r"each player (?:may draw|draws (?:a|two|x) card|may play an additional|may put a"
        r"|may search their library for up)",
        r"whenever a player taps a land for mana, that player adds",
        r"you and (?:target opponent|that player) each (?:draw|create)",
        unless="discard|loses|damage",
    ),
    function("monarch", "monarch, become the monarch", r"you become the monarch", implies="card-advantage"),
    function("initiative", "initiative, dungeon, venture", r"take the initiative", r"venture into"),
    function(
        "no-maximum-hand-size",
        "no maximum hand size, no max hand size, unlimited hand size, reliquary tower effect, hand size, "
        "no hand limit, max hand size, keep all my card",
        r"no maximum hand size",
    ),
    function(
        "steal-cards",
        "cast opponents' cards, play opponent card, steal from library, steal spell, gonti effect, "
        "cast opponent spell, cast spell from opponent library, play card from opponent library",
        rf"(?:that player's|target opponent's|each player's|each opponent's|their) library{LINE}you may "
        r"(?:look at and )?(?:cast|play)",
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
        "top-peek",
        "shows the top card, see top card, look at top card, see top of library",
        r"look at the top card of your library any time",
        r"top card of your library revealed",
    ),
    function(
        "free-discard-outlet",
        "free discard outlet, discard outlet that are free, manaless discard outlet",
        r"^discard a (?:\w+ )?card:",
    ),
)
