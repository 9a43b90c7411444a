"""Answers to what an opponent plays."""

from rules.magic.functions.function import creature, function, nonland, permanent, spell, typed

KILL = r"(?:destroy|exile) (?:up to \w+ |another |x )?(?:other )?target [\w ,-]*?"
OURS = r"you (?:control|own)|graveyard|return (?:it|that card|them) to the battlefield"
ANSWERS = (
    function("removal", "removal, spot removal, interaction", KILL + "permanent", unless=OURS),
    function("creature-removal", "creature removal, kill spell", KILL + "creature", r"damage to (?:any target|target creature)", r"target creature [\w ]*gets -[\dx]+/-[1-9x]", r" fights ", r"enchanted creature can't attack", unless="graveyard", implies="removal"),
    function("sweeper", "board wipe, wrath", r"(?:destroy|exile) (?:all|each) [\w ,]*?(?:creature|permanent)", r"damage to each (?:\w+ )?creature", r"all creatures get -[\dx]+/-[1-9x]", unless="graveyard"),
    function("burn", "burn", r"deals [\dx]+ damage to (?:any target|target (?:creature|player|opponent)|each opponent)"),
    function("counterspell", "counterspell, counter, countermagic", r"counter target [\w ,]*spell"),
    function("discard", "discard, hand disruption", r"(?:player|opponent) discards"),
    function("bounce", "bounce", r"return [\w ]*target [\w ]+ to (?:its|their) owner", unless=OURS),
    function("draw", "card draw, card advantage", r"(?:(?<!you )draw a card|draws? (?:two|three|four|x|cards))", r"you draw a card(?!,)"),
    function("cantrip", "cantrip", r"draw a card", only=lambda card: spell(card) and card.mana_value <= 2),
    function("tutor", "tutor", r"search your library for (?![\w ,]*(?:land|forest|plains|island|swamp|mountain))"),
    function("ramp", "ramp", r"play (?:an|two) additional land"),
    function("mana-dork", "mana dork, dork", r"\{t\}[^:\n]*: add", only=creature, implies="ramp"),
    function("mana-rock", "mana rock, rock", r"^\{t\}: add", only=lambda c: typed("Artifact")(c) and nonland(c) and not creature(c), implies="ramp"),
    function("land-ramp", "land ramp", r"search your library for [^.]*(?:land|forest)[^.]* onto the battlefield", only=nonland, implies="ramp"),
    function("ritual", "ritual", r"add \{", only=spell),
    function("lifegain", "lifegain", r"you gain (?:\w+ life|life equal)", r"lifelink"),
    function("token-maker", "token maker, tokens", r"create [^.]*creature token"),
    function("sacrifice-outlet", "sacrifice outlet, sac outlet", r"sacrifice (?:a|another) creature[^.:]*:"),
    function("reanimate", "reanimation", r"creature card[^.]*graveyard (?:on)?to the battlefield"),
    function("recursion", "recursion", r"return [^.]*card[^.]*from your graveyard to"),
    function("graveyard-hate", "graveyard hate, gy hate", r"exile [^.]*(?:a|all|player's|opponent's) graveyard"),
    function("artifact-removal", "artifact removal", KILL + "artifact", unless=OURS, implies="removal"),
    function("enchantment-removal", "enchantment removal", KILL + "enchantment", unless=OURS, implies="removal"),
    function("protection", "protection", r"(?:target|equipped|you control)[^.]* (?:gains?|has|have) [\w ,]*(?:hexproof|indestructible|shroud|protection)"),
    function("anthem", "anthem", r"creatures you control get \+[1-9]", unless="until end", only=permanent),
    function("combat-trick", "combat trick", r"target creature [\w ]*gets \+", only=typed("Instant")),
    function("mill", "mill", r"(?:player|opponent) mills"),
    function("blink", "blink, flicker", r"exile [^.]*, then return [^.]*to the battlefield"),
    function("extra-turn", "extra turn", r"takes? (?:an|two) extra turn"),
    function("mass-land-denial", "mass land denial", r"destroy all [\w ,]*lands"),
)  # fmt: skip
