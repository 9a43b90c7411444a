"""Good inputs of every kind, for the fuzzer to spoil."""

from tests.support.decklists import BURN, SIDE, as_lines

DECK = f"{as_lines(BURN)}\n{as_lines(SIDE)}"
DECK_FILES = (
    DECK,
    "About\nName Mob\n\nCommander\n1 Krenko, Mob Boss (FDN) 204 *F*\n\nDeck\n1x Shock [Burn] \n 98 Mountain",
    "[metadata]\nName=Burn\n[Main]\n4 Shock|FDN|1 \n 56 Mountain \n SB: 2 [FDN:1] Abrade",
    "Quantity, Name, Board\n 4, Shock, main\n 56, Mountain, main\n 2, Abrade, sideboard",
    '<Deck> <Cards Quantity="4" Sideboard="no" Name="Shock"/> <Cards Quantity=" 2 " Name=" Opt "/> </Deck>',
    '<cockatrice_deck> <zone name=" side "> <card number=" 4 " name=" Shock "/> </zone> </cockatrice_deck>',
)
SEARCHES = (
    "t:dragon c:r mv<= 4 or -( o:flying pow> 3 )",
    'f:modern id<=wu usd< 2 r:rare is:commander name:"of the" m:{R} kw:haste',
    "mv=2 tou!=1 loy>=3 usd>1.5 produces:g otag:removal banned:legacy not:land",
    "find green ramp under 3 mana for less than $ 2 with power 4 or more",
    "cards like Shock but cheaper",
)
MAGIC_TALK = (
    "build a standard red aggro deck under $ 50 with 22 lands and 4 Shock threshold 0.7 in 2 tries",
    "a Krenko commander deck, bracket 3 without Sol Ring",
    "swap 2 Shock for Burst Lightning and cut everything over 3 mana except Guttersnipe",
    "-2 Shock +2 Abrade , add 3 more removal , go to 22 lands , at most 4 changes",
    "move 2 Abrade to the sideboard , lock it , splash white and make it cheaper by 20 %",
    "odds of 3 lands by turn 3 on the draw",
    "why is the second one here , what should I cut , is it legal in pioneer ?",
    "compare with version 1",
    "undo 2 changes",
    "rename my deck to Friday",
    "best upgrades for $ 20",
    "who beats mono red in the standard meta",
)

FIGHTER = {
    "character": "Krillin",
    "ai": "Defense Strategy: Gauge Recovery",
    "capsules": ["Savior (1)", "Light Body"],
}
MATCH = {
    "matchName": "Final",
    "team1Name": "Turtles",
    "team1": [FIGHTER, {"character": "Piccolo", "costume": "", "capsules": ["Super Warrior"]}],
    "team2": [{"character": "Yamcha", "capsules": []}],
    "fusionSelections": {"team1": {"a": "b"}},
}
RULES = {
    "default": "Cup",
    "rulesets": {
        "Cup": {
            "totalCost": 20,
            "minCost": 5,
            "maxCapsules": 7,
            "mode": "hard",
            "requiredCapsules": ["Savior"],
            "slotRestrictions": {1: {"allowed": ["defensive", "Savior"], "maxCost": 5}, "technical": 2},
            "restrictions": [
                {"type": "banned-ids", "params": {"ids": ["God Ki"]}},
                {"type": "max-same-per-team", "params": {"maxCount": 2}},
                {"type": "max-cost-group-per-character", "params": {"maxCost": 6, "groupIds": ["Savior"]}},
                {
                    "type": "mutually-exclusive-team",
                    "params": {"groups": [{"ids": ["Savior"], "maxCount": 2}]},
                },
            ],
        }
    },
    "fighters": {"banned": ["Yajirobe"], "bannedForms": ["Super Saiyan 2"]},
    "teams": [{"name": "Turtles", "roster": ["Krillin"], "master_list": ["Krillin", "Yamcha"]}],
    "testing": {"waiveTeamLimits": True, "formats": ["1 1v1 7R"]},
}
_RECORD = {
    "battlePlayCharacter": {
        "character": {"key": "0000_00"},
        "equipItem": [{"key": "00_0_0001"}, {"key": "00_7_0001"}],
        "cpuThinkingType": {"key": "Com_002"},
        "cpuLevel": 20,
        "hPGaugeValue": 1000,
    },
    "battleCount": {
        "givenDamage": 40000,
        "takenDamage": 39000,
        "battleTime": "+00000000.00:01:58.7",
        "battleNumCount": {"guardCount": 3},
        "attackHitCount": {"actRSH": 5},
    },
}
BATTLE = {
    "BattleResults": {
        "battleWinLose": "Win",
        "originalMap": {"key": "Map000"},
        "characterRecord": {"１Ｐ": _RECORD, "２Ｐ": {**_RECORD}, "AlliesTeamMember1": {**_RECORD}},
    }
}
EFFECTS = (
    "Increases damage dealt by rush attacks by 5 %, but reduces defense by 10%.",
    "Raises max health by 1 bar and lowers Ki recovery by the same amount.",
    "When health falls below 25% , recovers 100 health every 2.5 seconds in Sparking! Mode.",
)
CAPSULE_TABLE = f"Item Names, ID, Type, Cost, Effect\n Savior, 00_0_0900, Capsule, 3 , {EFFECTS[1]}"
LEAGUE_TALK = (
    "best capsules for Krillin with Savior , no Light Body , at most 18 points in a 3 v 3",
    "build a team of Krillin , Piccolo and Yamcha",
    "swap Savior for Light Body and give him more health",
    "top 5 capsules that cost 1 - 3 for melee AI",
    "compare Savior and Super Warrior on Piccolo",
    "who wins , Krillin vs Yamcha ?",
    "what should I test next in 2 1v1 3R",
    "is Krillin with Savior and God Ki legal ?",
)

SHEET = {
    "name": "Kira",
    "species": "Human",
    "classes": {"Jedi": 3, "Soldier": 1},
    "abilities": {"str": 14, "dex": 13, "con": 12, "int": 10, "wis": 14, "cha": 12},
    "trained_skills": ["Use the Force"],
    "feats": ["Force Sensitivity", "Weapon Proficiency (Lightsabers)", "Force Training x 2"],
    "talents": ["Block"],
    "xp": 6000,
    "gm": {"waived": ["Cleave"]},
    "mentor": {"version": 1},
}
ACTOR = {
    "name": "Kira",
    "type": "character",
    "system": {
        "attributes": {"str": {"base": 14, "racial": 2}, "wis": {"base": 15}},
        "skills": {"acrobatics": {"trained": True}},
        "levelAttributeBonus": {"4": {"str": 1}},
        "xp": {"total": 3000},
    },
    "items": [
        {"name": "Jedi", "type": "class", "system": {"level": 3, "levelsTaken": [1, 2, 3]}},
        {"name": "Human", "type": "species", "system": {"changes": [{"key": "strBonus", "value": 1}]}},
        {"name": "Skill Focus", "type": "feat", "system": {"selectedChoice": {"label": "Pilot"}}},
    ],
}
PREREQUISITES = (
    "Strength 13 , Power Attack ; base attack bonus + 1",
    "Trained in Use the Force or Pilot , and any 2 talents from the Fortune , Lineage or Misfortune trees",
    "Minimum level: 7 th ; proficient with the chosen weapon ( melee ) ; must be a Wookiee",
    "Dark Side Score equal to Wisdom , at least 1 Force technique , 3 levels in Jedi",
)
SAGA_TALK = (
    "ding , level 5 in Jedi",
    "suggest 3 feats for melee but not Cleave",
    "take the second one and + 1 str",
    "why Power Attack ? how do I get into Jedi Knight by level 8",
    "give Kira 1,500 xp",
    "set strength to 16 and hit points to 40",
    "grant Kira an extra feat and waive Cleave",
    "make a level 1 Wookiee Scout called Rrr with 15 14 13 12 10 8",
    "what talents do I qualify for ?",
)
