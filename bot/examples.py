"""What the tour and the demo say to the bot."""

from bot.settings import GameName

SHEET = """\
name: Kira
species: Human
classes: {Jedi: 2}
abilities: {str: 14, dex: 13, con: 12, int: 10, wis: 14, cha: 12}
trained_skills: [Use the Force, Acrobatics, Initiative]
feats: [Force Sensitivity, Weapon Proficiency (Lightsabers), Weapon Proficiency (Simple Weapons),
        Power Attack, Weapon Focus (Lightsabers), Cleave]
talents: [Block]"""

EXAMPLES: dict[GameName, tuple[str, ...]] = {
    "magic": ("Build a Standard Aggro deck with red and white", "add more removal"),
    "league": ("Best capsules for Gohan Beast",),
    "saga": (SHEET, "ding, level 3 in Jedi"),
}
