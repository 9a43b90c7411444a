"""What decks are built around: tokens, counters, sacrifice, life and copies."""

from rules.magic.functions.function import creature, function, nonland, permanent, typed
from rules.magic.functions.phrases import ACTIVATED, CLAUSE, LINE, MANY, SOME, TARGET

BODIES = (
    r"(?<!controller )(?<!opponent )(?<!would )\bcreate "
    r"[^.\n]*?(?:creature tokens?|tokens? that(?:'s| are) (?:a )?cop)"
)
FODDER = (
    r"(?:an?|another|two|three|x|any number of) (?:other |nontoken )?(?:artifact or )?(?:creature"
    r"|permanent)s?"
)
RETURNS = r"return (?:it|that card|them|those cards|the exiled cards?|each of them) to the battlefield"

ENGINES = (
    function(
        "token-maker",
        "token maker, token, token generator, token producer, make token, create token, token generation, "
        "make creature token, token creator, token creation, token card, make body, make blocker",
        BODIES,
        *(rf"\b{word}\b" for word in ("amass", "populate", "fabricate", "mobilize", "afterlife")),
    ),
    function(
        "token-engine",
        "repeatable token maker, token engine, token every turn, bitterblossom effect, token each turn, "
        "repeatable token, army in a can, token factory, repeatable token generator",
        rf"(?:whenever|at the beginning of) {CLAUSE}{BODIES}",
        rf"^[^:\n\"]*: {BODIES}",
        unless="sacrifice ~|exile ~",
        only=permanent,
    ),
    function(
        "go-wide",
        "makes many tokens, go wide, mass token, lot of token, token swarm, swarm, flood the board, "
        "many token, army",
        rf"(?<!controller )\bcreate {MANY} [^.\n]*?creature tokens",
        r"\bcreate a [^.\n\"]*?creature token[^.\n\"]* for each",
    ),
    function(
        "token-doubler",
        "token doubler, double token, doubling season effect, parallel lives effect, token doubling, "
        "token multiplier",
        r"(?:twice|three times) that many of those tokens",
        r"those tokens plus",
        r"for each (?:creature )?token you control[^.\n]*, create a token that's a copy",
    ),
    function(
        "clue",
        "Clue maker, clue, make clue, clue token",
        r"\binvestigates?\b",
        r"create [\w ,]*?clue tokens?",
    ),
    function("food", "Food maker, food, make food, food token", r"create [\w ,]*?food tokens?"),
    function("energy", "energy, energy counter", r"you get (?:that many |an amount of |\w+ )?\{e\}"),
    function(
        "plus-counters",
        "+1/+1 counters, plus one counter, put counter, counter distributor, p1p1 counter, +1 counter",
        r"(?:put|distribute) [\w ]+ \+1/\+1 counters? (?:on|among) (?!~|it\b)",
        r"enters with [\w ]*additional \+1/\+1 counter",
    ),
    function(
        "counter-doubler",
        "counter doubler, double counter, hardened scales effect, double +1/+1 counter, "
        "+1/+1 counter doubler, extra counter",
        r"twice that many (?:of (?:those|each of those kinds of) |\+1/\+1 )counters",
        r"that many plus one (?:\+1/\+1 |of each)",
        r"double the number of [^.\n]*counters? on (?!~)",
        implies="counters-matter",
    ),
    function(
        "minus-counters", "-1/-1 counters, minus counter, minus one counter", r"-1/-1 counters? on (?!~|it\b)"
    ),
    function(
        "sacrifice-outlet",
        "sacrifice outlet, sac outlet, sacrifice engine, sacrifice my own creature, sacrifice creature, "
        "sacrifice enabler",
        rf"sacrifice {FODDER}{ACTIVATED}",
        unless="from your graveyard to the battlefield\\. activate|sacrifice ~",
        only=permanent,
    ),
    function(
        "free-sacrifice-outlet",
        "free sacrifice outlet, no mana sacrifice outlet, manaless sacrifice outlet",
        rf"^(?:pay \d life, )?sacrifice {FODDER}[\w ]*:",
        unless="only once|sacrifice (?:two|three)",
        only=permanent,
        implies="sacrifice-outlet",
    ),
    function(
        "artifact-sacrifice-outlet",
        "artifact sacrifice outlet, sacrifice artifact",
        rf"sacrifice (?:an|another) (?:creature or (?:an )?)?artifact{ACTIVATED}",
    ),
    function(
        "sacrifice-fodder",
        "sacrifice fodder, fodder, leave a body behind, leave token when die, expendable creature, "
        "chump blocker, sacrifice target",
        r"when ~ (?:enters or )?dies, create [^.\n]*creature token",
        r"^afterlife \d",
        r"(?:return|cast) ~ from your graveyard(?! to your hand)",
        only=typed("Creature", most_mana=3),
    ),
    function(
        "death-trigger",
        "dies trigger, death trigger, when it die, when they die, when die",
        r"when ~ (?:enters or )?dies",
        only=creature,
    ),
    function(
        "etb",
        "enters trigger, etb, etb effect, etb trigger, enter the battlefield, when it enter, "
        "when they enter, blink target, flicker target, etb value, when enter, comes into play",
        r"when(?:ever)? ~ enters(?! tapped)",
        unless="sacrifice (?:it|~)|return a \\w+ you control",
        only=nonland,
    ),
    function(
        "blink",
        "blink, flicker, blink effect, reuse etb, exile and return, retrigger etb, "
        "reuse enter the battlefield, abuse etb, flickering, reset etb, slide effect",
        rf"exile (?:{SOME}target|any number of|each|all) {LINE}{RETURNS}",
        unless=r"when ~ leaves|graveyard",
    ),
    function(
        "trigger-doubler",
        "trigger doubler, panharmonicon effect, double trigger, double etb, etb doubler, copy trigger, "
        "copy ability, etb twice, trigger twice, double enter the battlefield",
        r"triggers an additional time",
        r"copy target (?:activated or )?triggered ability",
    ),
    function(
        "clone",
        "clone, copycat, doppelganger effect",
        r"enter (?:tapped )?as a copy of",
        r"~ becomes? a copy of (?:another |up to one (?:other )?)?target",
        implies="copy",
    ),
    function("copy", "copies a permanent, copy creature, copy permanent, make copy of creature"),
    function(
        "token-copy",
        "token copy, make token copy, kiki effect, copy token, twin effect",
        r"tokens? that(?:'s a copy| are copies) of "
        r"(?:another |up to one )?(?:target|that|equipped|enchanted)",
        implies="copy",
    ),
    function(
        "copy-spell",
        "spell copier, copy spell, fork, twincast effect, copy instant, copy instant and sorcery, "
        "spell copy, spell doubler, double spell, copy sorcery, duplicate spell, spell copying",
        rf"copy {TARGET}spell",
        r"cast [^.\n]*spell[^\n]*copy (?:it|that spell)",
    ),
    function(
        "extra-turn",
        "extra turn, time walk, time warp effect, take another turn, additional turn, time magic",
        r"takes? (?:an|two) extra turns?",
    ),
    function(
        "lifegain",
        "lifegain, gain life, heal, healing, gaining life, life total buffer, stabilize, life gain, "
        "gain lot of life, burn hate",
        r"(?<!whenever )(?<!if )\byou (?:may )?gain (?:\w+ life|life equal|that much life)",
        r"(?:draw [\w ]+|lose [\w ]+) and gain \w+ life",
        r"target player gains \w+ life",
        r"(?:^|, |have |has )lifelink",
        r"double your life total",
        only=lambda card: not card.is_land,
    ),
    function(
        "soul-sister",
        "soul sister, soul warden effect, gain life when creature enter",
        r"whenever (?:another|a|~ or another) creature (?:you control )?enters, you (?:may )?gain",
    ),
    function(
        "lifegain-doubler",
        "lifegain doubler, double lifegain, double life",
        r"you gain (?:twice that much life|that much life plus)",
        implies="lifegain-payoff",
    ),
    function(
        "drain",
        "life drain, drain, drain life, drain opponent, siphon, drain each opponent, drain the table, "
        "life loss",
        rf"(?:opponent|player) loses (?:\w+ life|life equal){LINE}you gain",
        r"^extort",
    ),
    function(
        "pay-life",
        "pays life, life as a resource, pay life, spend life, life for card, trade life for card, use life, "
        "hurt myself, lose life on purpose",
        rf"pay (?:\w+|half your) life{ACTIVATED}",
        r"you draw \w+ cards? and (?:you )?lose \w+ life",
        r"pay life equal to",
        only=nonland,
    ),
    function(
        "modal",
        "modal spell, modal, charm, choose one, flexible spell",
        r"^choose (?:one|two|three|one or both|one or more)\b[^\n]*\n•",
        r"^spree",
    ),
    function("coin-flip", "coin flip, flip coin, coin", r"flips? (?:a|\w+) coins?"),
    function(
        "dice",
        "dice rolling, dice, roll dice, die roll, d20",
        r"\broll (?:a|two|one or more|\w+) (?:d\d+|di[c]?e|six-sided)",
    ),
    function(
        "chaos",
        "chaos, random effect, randomness",
        r"(?:player|target|opponent|permanent)s? (?:chosen )?at random",
        r"each player shuffles all permanents",
        r"(?:exchange|gains?) control of [^.\n]*(?:at random|to (?:the|their) (?:left|right))",
        r"whenever (?:a player|you) casts? [^.\n]*flips? a coin",
        r"whenever a player casts [^.\n]*from their hand, (?:that player|they) exiles? it",
    ),
    function(
        "politics",
        "politics, political, voting, vote, deal making, tempting offer",
        r"each player (?:secretly )?votes",
        r"each opponent may [^\n]*for each opponent who does,",
    ),
    function(
        "donate",
        "donate, give away permanent, bad gift, give opponent control",
        r"target (?:opponent|player) gains control of",
    ),
    function(
        "life-swap",
        "sets or swaps life totals, swap life total, exchange life total, switch life total, set life total",
        r"exchange [\w ']*life totals?",
        r"life total becomes",
    ),
    function(
        "counter-removal",
        "removes counters, move counter, counter hate",
        r"(?:remove|move) (?:all|a|up to \w+|any number of|x) counters? from (?:target|all|each|among|a )",
        r"counters can't be put",
    ),
    function(
        "type-changer",
        "changes creature types, all creature type, every creature type, conspiracy effect",
        r"creatures you control (?:are|gain) (?:the chosen type|every creature type|all creature types)",
    ),
    function(
        "team-counters",
        "+1/+1 counters on the whole team, counter on all creature, counter on each creature, "
        "mass +1/+1 counter, +1/+1 counter on all creature, +1/+1 counter on each creature, "
        "+1/+1 counter on team, +1/+1 counter on everything",
        r"\+1/\+1 counters? on each (?:other )?creature you control",
    ),
)
