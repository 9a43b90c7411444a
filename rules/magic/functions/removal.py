"""Ways to get rid of an opponent's permanents."""

from rules.magic.functions.function import creature, function, spell
from rules.magic.functions.phrases import CLAUSE, DAMAGE, LINE, SHRINK, SOME, TARGET, VICTIM, WORDS

NOT_OURS = r"(?!s? (?:cards?|spells?|you (?:control|own)))s?\b(?![\w ,]*? (?:cards?|you control(?! ~))\b(?<!that card))"
BLINKED = (
    r"return (?:it|that card|them|those cards|the exiled cards?) to the battlefield|target [\w ]*card from"
)
ANY_PERMANENT = r"(?<!land )(?<!noncreature )permanent|nonland permanent"
EVERY = r"(?:all|each) (?:[\w-]+,? ){0,4}?"


def _removing(nouns: str) -> tuple[str, ...]:
    return tuple(rf"{verb} {TARGET}(?:{nouns}){NOT_OURS}" for verb in ("destroy", "exile"))


def _sweeping(nouns: str) -> tuple[str, ...]:
    return tuple(rf"{verb} {EVERY}(?:{nouns}){NOT_OURS}" for verb in ("destroy", "exile"))


REMOVAL = (
    function("interaction", "interaction, answer, disruption"),
    function(
        "removal",
        "removal, spot removal, targeted removal, single target removal, removal spell, point removal",
        *_removing("permanent"),
        unless=BLINKED,
        implies="interaction",
    ),
    function(
        "creature-removal",
        "creature removal, kill spell, creature kill, kill creature, doom blade, murder effect, terror effect, "
        "destroy creature, remove creature, deal with creature, get rid of creature, creature destruction",
        *_removing(rf"\bcreature|{ANY_PERMANENT}"),
        rf"{DAMAGE} to any (?:other )?target",
        rf"{DAMAGE} to {TARGET}creature(?! you control)",
        rf"damage divided {WORDS}(?:targets|creatures)",
        rf"deals damage to (?:any target|{TARGET}creature){WORDS} equal",
        rf"choose target creature{LINE}(?:destroy|exile) (?:it|that creature)",
        unless=BLINKED,
        implies="removal",
    ),
    function(
        "exile-removal",
        "exile removal, exile creature, exile effect, exile based removal, swords effect, path effect, "
        "answer to indestructible, deal with indestructible, kill indestructible",
        rf"exile {TARGET}(?:\bcreature|{ANY_PERMANENT}){NOT_OURS}",
        unless=BLINKED,
        implies="creature-removal",
    ),
    function(
        "permanent-removal",
        "catch-all removal, permanent removal, destroy any permanent, vindicate effect, universal removal, "
        "flexible removal, hit any permanent, catch all, catch all answer",
        *_removing(ANY_PERMANENT),
        r"owner of target (?:nonland )?permanent shuffles",
        unless=BLINKED + "|if it's (?:blue|red)|target (?:white|blue|black|red|green|multicolored) ",
        implies="creature-removal artifact-removal enchantment-removal planeswalker-removal",
    ),
    function(
        "artifact-removal",
        "artifact removal, artifact hate, shatter effect, artifact destruction, destroy artifact, "
        "blow up artifact, kill artifact, smash artifact, anti artifact",
        *_removing(r"\bartifact(?! creature)|noncreature permanent"),
        unless=BLINKED,
        implies="removal",
    ),
    function(
        "enchantment-removal",
        "enchantment removal, enchantment hate, destroy enchantment, enchantment destruction, "
        "blow up enchantment, kill enchantment",
        *_removing(r"\benchantment(?! creature)|noncreature permanent"),
        r"opponent sacrifices an enchantment",
        unless=BLINKED,
        implies="removal",
    ),
    function(
        "disenchant",
        "artifact and enchantment removal, disenchant, naturalize, artifact or enchantment removal, "
        "artifact enchantment hate, destroy artifact or enchantment",
        *_removing(r"artifacts?(?:,| or| and/or) enchantment"),
        unless=BLINKED,
    ),
    function(
        "planeswalker-removal",
        "planeswalker removal, planeswalker hate, kill planeswalker, destroy planeswalker, answer planeswalker",
        *_removing("planeswalker"),
        r"sacrifices a planeswalker",
        unless=BLINKED,
        implies="removal",
    ),
    function(
        "land-destruction",
        "land destruction, ld, ponza, stone rain effect, strip mine effect, blow up land, destroy land, "
        "land hate, land removal, mana denial, wasteland effect",
        *_removing(r"\bland"),
        rf"{VICTIM} sacrifices a land",
        unless=BLINKED,
    ),
    function(
        "shrink",
        "-X/-X removal, minus x minus x, shrink, toughness reduction, debuff, -x/-x, disfigure effect",
        rf"target creature[\w ']* gets {SHRINK}",
        rf"-1/-1 counters? on {TARGET}creature(?! you control)",
        rf"enchanted creature gets {SHRINK}",
        implies="creature-removal",
    ),
    function(
        "edict",
        "edict, forced sacrifice, make opponent sacrifice, force opponent to sacrifice, fleshbag effect, "
        "opponent sacrifice, get around hexproof, kill hexproof, answer to hexproof, deal with hexproof",
        rf"{VICTIM} sacrifices (?:an?|two|x|half the) (?:[\w-]+,? ){{0,3}}?creature",
        implies="creature-removal",
    ),
    function(
        "fight",
        "fight, bite, punch, fight spell, bite spell, one sided fight",
        rf" fights? (?:{SOME}target|each other|that creature)",
        rf"(?:you control|it|~) deals damage equal to (?:its|twice its) power to {TARGET}creature",
        implies="creature-removal",
    ),
    function(
        "banish",
        "temporary exile, o ring, oring, oblivion ring effect, banishing light effect, jail, fiend hunter effect",
        rf"exile {CLAUSE}target {CLAUSE}until ~ leaves the battlefield",
        rf"enters, (?:you may )?exile {TARGET}(?:creature|permanent){LINE}\nwhen ~ leaves the battlefield, return",
        implies="removal",
    ),
    function(
        "pacifism",
        "lockdown aura, pacifism, arrest effect, removal aura, aura removal, enchantment based removal",
        r"enchanted (?:creature|permanent) can't attack(?: or block|, block)",
        r"enchanted (?:creature|permanent) doesn't untap",
        implies="creature-removal",
    ),
    function(
        "humble",
        "ability removal, lose all abilities, remove abilities, frogify, turn into frog, turn into elk, "
        "shut off commander, neutralize commander, strip abilities",
        rf"(?:enchanted|target) (?:creature|permanent|artifact){CLAUSE} loses all (?:other )?(?:card types and )?abilities",
        unless="you control",
        implies="creature-removal",
    ),
    function(
        "tuck",
        "tuck, put on bottom of library, shuffle into library, time ebb effect",
        rf"put {TARGET}(?:creature|permanent)(?! card){CLAUSE} (?:of|into) its owner's library",
        rf"owner of {TARGET}(?:creature|permanent){CLAUSE} (?:shuffles|puts) it",
        r"'s owner (?:puts|shuffles) it (?:on|into) their",
        implies="creature-removal",
    ),
    function(
        "bounce",
        "bounce, unsummon, boomerang, return to hand, bounce spell, tempo spell, tempo play",
        rf"return {TARGET}(?:creature|permanent|artifact|enchantment){NOT_OURS}{CLAUSE} to (?:its|their) owner",
        unless="from (?:your|a) graveyard",
        implies="interaction",
    ),
    function(
        "burn",
        "burn, burn spell, direct damage, bolt effect, shock effect, damage spell, damage based removal",
        rf"(?:~|it) {DAMAGE} to (?:any (?:other )?target|{TARGET}(?:creature|player|opponent)|each opponent)",
        rf"~ deals [\dx]+ damage divided",
        r"~ deals damage to any target",
        unless=r"whenever|at the beginning|(?<!sacrifice ~): (?:~|it) deals|creature you control",
    ),
    function(
        "burn-player",
        "burn to the face, face burn, go face, face damage, lava spike effect, burn player, burn opponent",
        rf"~ {DAMAGE} to (?:any target|target (?:player|opponent)|each opponent|each player)",
        only=spell,
        implies="burn",
    ),
    function(
        "fireball",
        "X burn spell, fireball, x damage spell, x burn",
        r"~ deals (?:\w+ times )?x damage",
        only=lambda card: spell(card) and "{X}" in card.mana_cost,
    ),
    function(
        "pinger",
        "pinger, ping, tim, tap to deal damage, repeatable damage",
        r"\{t\}[^:\n]*: (?:~|it) deals [12] damage to (?:any target|target|each opponent)",
        r"whenever [^.\n]*, ~ deals 1 damage to (?:any target|target|each opponent)",
        unless=r"sacrifice ~",
        only=creature,
    ),
    function(
        "tapper",
        "tapper, tap down, icy effect, freeze, frost effect, tap opponent creature, stun",
        rf"\btap {TARGET}(?:creature|permanent)(?! you control)(?!\.\nif you control)",
        r"\btap all creatures (?:your opponents|target)",
    ),
    function(
        "flyer-hate",
        "flyer hate, anti flyer, anti air, plummet effect, kill flyer, deal with flyer, anti flying, flying hate",
        rf"(?:destroy|exile|damage to) (?:{TARGET}|all |each )creatures? with flying",
    ),
    function(
        "sweeper",
        "board wipe, wrath, wipe, board clear, mass removal, sweep, wipe the board, clear the board, "
        "reset the board, board reset, kill everything, destroy everything, destroy all creature, "
        "kill all creature, nuke, reset button, blow up the board, blow up the world",
        *_sweeping(r"\bcreature(?! token)|permanent"),
        r"each (?:player|opponent) [^.\n]*(?:sacrifices (?:all|the rest|each other)|then sacrifices all)",
        r"each player [^.\n]*\. destroy the rest",
        r"put all (?:attacking )?creatures on the bottom",
        rf"destroy target creature{LINE}\noverload",
        rf"exile target creature{LINE}\noverload",
        unless=BLINKED + r"|blocking or blocked|blocked by|dealt damage|that dealt|attached to|exiled with",
        implies="interaction",
    ),
    function(
        "damage-sweeper",
        "damage sweeper, pyroclasm, earthquake effect, damage based wipe, damage to all creature, "
        "damage to each creature, mini sweeper, small sweeper, anger effect",
        rf"{DAMAGE} to each (?:opponent and each |player and each )?(?:[\w-]+ )?creature(?! (?:blocking|it's|dealt|you control|with flying))",
        r"deals damage to each creature equal",
        rf"damage to target creature{LINE}\noverload",
        unless="each blocking",
        implies="sweeper",
    ),
    function(
        "shrink-sweeper",
        "-X/-X sweeper, -x/-x wipe, -x/-x board wipe, infest effect, toxic deluge effect",
        rf"(?:all|each|other|non-?\w+) creatures? gets? {SHRINK}",
        rf"creatures (?:your opponents control|target \w+ controls|you don't control) get {SHRINK}",
        r"-1/-1 counters? on each (?:other )?creature",
        implies="sweeper",
    ),
    function(
        "sweeper-one-sided",
        "one-sided board wipe, asymmetric wipe, asymmetrical board wipe, one sided wrath, one sided sweeper, "
        "plague wind effect, one sided wipe, asymmetric board wipe, asymmetrical wrath",
        rf"(?:destroy|exile|damage to|return) {EVERY}(?:creature|permanent)s? (?:you don't|your opponents|target \w+) control",
        rf"creatures (?:your opponents control|you don't control) get {SHRINK}",
        rf"(?:creature|permanent) you don't control{LINE}\noverload",
        r"(?:destroy|return) all (?:non-(?!aura)\w+ creatures|creatures that aren't)",
        unless=r"-\d/-0|tap target|can't block",
        implies="sweeper",
    ),
    function(
        "mass-bounce",
        "mass bounce, bounce everything, bounce all creature, evacuation effect, bounce wipe",
        rf"return {EVERY}(?:creature|permanent){NOT_OURS}{CLAUSE} to (?:its|their) owner",
        rf"you don't control to its owner's hand\.\noverload",
        unless="blocking|dealt damage",
        implies="sweeper",
    ),
    function(
        "artifact-sweeper",
        "mass artifact removal, artifact wipe, artifact board wipe, destroy all artifact, shatterstorm effect",
        *_sweeping(r"\bartifact"),
        rf"destroy target artifact{LINE}\noverload",
    ),
    function(
        "enchantment-sweeper",
        "mass enchantment removal, enchantment wipe, enchantment board wipe, destroy all enchantment",
        *_sweeping(r"\benchantment"),
    ),
    function(
        "mass-land-denial",
        "mass land denial, mld, mass land destruction, armageddon, geddon, destroy all land, land wipe",
        *_sweeping(r"\blands|plains|islands|swamps|mountains|forests"),
        r"(?:destroy|exile|return) all permanents(?! (?:with|you|of|that|target|chosen))(?![^.]*except)",
        r"each player sacrifices (?:all|three|four|five|six|x|half the) [\w ,]*?lands",
        r"^(?:\w+ )?(?:lands|permanents) don't untap during their controllers",
        r"can't untap more than (?:one|two) (?:land|permanent)",
        r"players skip their untap steps",
        r"nonbasic lands are (?:mountains|islands)",
        unless="except for lands|other than lands|all snow",
    ),
    function(
        "theft",
        "theft, steal, mind control, control magic, steal creature, gain control, take control, yoink, "
        "steal permanent, steal stuff",
        rf"(?<!opponent )(?<!player )\bgain control of (?:{SOME}target|all|each|that creature|it\b)",
        r"you control enchanted (?:creature|permanent|artifact)",
        r"exchange control of",
        unless="you own",
    ),
    function(
        "threaten",
        "threaten, act of treason effect, temporary steal, steal for a turn, borrow creature, temporary theft, "
        "steal until end of turn, steal and sac",
        rf"gain control of {CLAUSE}until end of turn",
        implies="theft",
    ),
    function(
        "ravenous",
        "creature that kills on entering, chupacabra effect, ftk, nekrataal effect, removal on a body, "
        "removal on a stick, 187",
        rf"when ~ enters, (?:you may )?(?:destroy|exile|it deals \d damage to) {TARGET}(?:creature|permanent){NOT_OURS}",
        unless=BLINKED,
        only=creature,
    ),
)
