"""What an option is for, read from its text. The source's own tags are too noisy to use."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rules.saga.options import Option, Pick
from rules.saga.terms import ABILITIES, FORCE_TREES, SKILLS, WEAPON_GROUPS, weapon_group

THEME_WORDS = {
    "force": r"\bthe force\b|force[- ](power|sensitiv|talent|train|techn|suite|user)|dark side|sith|jedi",
    "melee": r"melee|lightsaber|unarmed|\bcharg(e|ing)\b|martial arts|\brage\b|cleave|power attack",
    "ranged": r"ranged (attack|weapon)|pistol|rifle|autofire|\baim\b|heavy weapon|grenade|sniper",
    "stealth": r"stealth|conceal|sneak|\bhid(e|den|ing)\b|unaware|flat-footed|disguise",
    "social": r"persuasion|deception|gather information|intimidat|attitude|haggl|credits|bribe",
    "tech": r"mechanics|computer|repair|modif(y|ication)|device|explosive|\btech\b|cybernetic",
    "leadership": r"allies|follower|minion|squad\b|morale|tactics",
    "support": r"\bally\b|treat injury|\bheal|first aid|aid another|surgery|medpac|vital transfer",
    "exploration": r"survival|\bclimb|\bswim|\bjump|terrain|\bride\b|\bmount\b|knowledge",
    "vehicle": r"vehicle|starship|\bpilot|gunner|starfighter|dogfight|hyperspace",
    "tracking": r"\btracking|\btracks\b|perception|hunter|quarry",
    "control": r"grappl|\bgrab|prone|disarm|\bpush|immobili|flee|\bpin\b|suppress|takes? a -\d+ penalty",
    "defensive": r"bonus to (your )?\w+ defense|damage threshold|second wind|\barmor|hit points|negate|dodge",
    "combat": r"attack rolls?|\bdamage\b|critical|initiative",
}
THEMES = tuple(THEME_WORDS)
COMMON_THEMES = frozenset({"combat", "defensive"})
"""Every kind of character wants these, so they say nothing about its direction."""

SKILL_THEMES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("Deception", "Gather Information", "Persuasion"), ("social",)),
    **dict.fromkeys(("Knowledge (Bureaucracy)", "Knowledge (Social Sciences)"), ("social",)),
    **dict.fromkeys(("Mechanics", "Use Computer"), ("tech",)),
    **dict.fromkeys(("Knowledge (Technology)", "Knowledge (Physical Sciences)"), ("tech",)),
    **dict.fromkeys(("Climb", "Ride", "Swim", "Knowledge (Galactic Lore)"), ("exploration",)),
    **dict.fromkeys(("Treat Injury", "Knowledge (Life Sciences)"), ("support",)),
    "Survival": ("exploration", "tracking"),
    "Knowledge (Tactics)": ("leadership",),
    "Initiative": ("combat",),
    "Endurance": ("defensive",),
    "Pilot": ("vehicle",),
    "Stealth": ("stealth",),
    "Use the Force": ("force",),
}
WEAPON_THEMES = {group: ("ranged" if place < 3 else "melee",) for place, group in enumerate(WEAPON_GROUPS)}

GIST_CHARACTERS = 260  # past this, rules text turns to exceptions and examples
_PATTERNS = {theme: re.compile(words) for theme, words in THEME_WORDS.items()}
_WEAPON_WORDS = re.compile(r"pistol|rifle|heavy weapon|lightsaber|advanced melee")
_EXAMPLES = re.compile(
    r"other than heavy weapons?|light (melee )?(weapons?|blades),? (or|and) (a )?lightsabers?"
    r"|lightsabers? or (a )?light|(for example|such as|cannot be used with)[^.]*"
)
"""Where a weapon is named without being needed."""
_EMPTY_WORDS = re.compile(
    r"melee (or|and) ranged|ranged (or|and) melee|base attack|you take a -\d+|force points?"
    r"|(its|their) dexterity bonus"
)


@lru_cache(maxsize=4096)
def effect_of(text: str) -> str:
    """A rules text on one line, without the flavour that a feat opens with or a power's descriptors."""
    lines = [line for line in text.split("\n") if not line.startswith("[")]
    start = next((n for n, line in enumerate(lines) if line.startswith(("Effect:", "Benefit:"))), 0)
    return re.sub(r"^(Effect|Benefit): ", "", " ".join(lines[start:]))


def described(option: Option, text: str) -> Option:
    """With its themes, unless it has some, and the skills, abilities and weapons that its effect names."""
    gist = _EMPTY_WORDS.sub("", text[:GIST_CHARACTERS].lower())
    whole = f"{option.name}. {option.prerequisites}. {gist}".lower()
    skills = [s for s in SKILLS if f"in {s.lower()}" in whole or f"{s.lower()} check" in whole]
    replaces = "Use the Force" in skills and re.search(r"instead of|in place of|stands in", whole)
    weapons = () if option.choosing else _WEAPON_WORDS.findall(_EXAMPLES.sub("", whole))
    return option.but(
        themes=option.themes or _themes(option, gist),
        skills=("Use the Force",) if replaces else tuple(skills),
        abilities=tuple(
            a for a in ABILITIES if re.search(rf"\b{a[:3].lower()}({a[3:]})? (\d|bonus|modifier)", whole)
        ),
        weapons=tuple(dict.fromkeys(map(weapon_group, weapons))),
    )


def with_tree_themes(talents: Sequence[Option]) -> list[Option]:
    """A talent whose text gives no direction takes the one that most of its tree has."""
    counts = Counter((t.trees[0], theme) for t in talents for theme in t.themes if theme not in COMMON_THEMES)
    sizes = Counter(talent.trees[0] for talent in talents)
    usual = {
        tree: theme for (tree, theme), count in reversed(counts.most_common()) if 2 * count >= sizes[tree]
    }
    usual |= dict.fromkeys(FORCE_TREES, "force")

    def themed(talent: Option) -> Option:
        theme = usual.get(talent.trees[0])
        if (
            theme
            and theme not in talent.themes
            and (theme == "force" or COMMON_THEMES.issuperset(talent.themes))
        ):
            return talent.but(themes=(theme, *talent.themes[:1]))
        return talent

    return [themed(talent) for talent in talents]


def themes_of(pick: Pick, option: Option | None) -> tuple[str, ...]:
    """A chosen skill or weapon says more than the option does."""
    if option and option.choosing in ("skill", "new skill"):
        return SKILL_THEMES.get(pick.choice, ())
    if option and option.choosing and pick.choice in WEAPON_THEMES:
        return WEAPON_THEMES[pick.choice]
    return option.themes if option else ()


def _themes(option: Option, text: str) -> tuple[str, ...]:
    """The two that it speaks of most. Its name, tree and prerequisites count double."""
    heading = _EMPTY_WORDS.sub("", " ".join([option.name, *option.trees, option.prerequisites]).lower())
    counts = Counter(
        {
            theme: 2 * len(pattern.findall(heading)) + min(len(pattern.findall(text)), 3)
            for theme, pattern in _PATTERNS.items()
        }
    )
    counts["combat"] = min(counts["combat"], 1)
    if option.kind in ("power", "technique", "secret"):
        counts["force"] = max(counts.values()) + 1
    if option.kind == "maneuver":
        counts["vehicle"] = max(counts.values()) + 1
    (first, most), (second, fewer) = counts.most_common(2)
    return () if not most else (first, second) if fewer * 2 >= most else (first,)
