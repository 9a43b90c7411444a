"""Spelling out the second source's shorthand: its prerequisites and its summaries come from a spreadsheet."""

import re

IN_PREREQUISITES = {
    r"\*": "",
    r"\bWP \((\w+) or (\w+)\)": r"WP (\1) or WP (\2)",
    r"\bWP\b": "Weapon Proficiency",
    r"\bPB\b": "Point-Blank Shot",
    r"& \(": "& Know (",
    r"\bKnow \(": "Knowledge (",
    " & ": " and ",
    r"\bDual Weapon Mastery(?! I)": "Dual Weapon Mastery I",
    r"(?<!in )(?<!in the )Use the Force skill": "Trained in Use the Force",
}
PHRASES = {
    r"\b1/enc(ounter)?\b": "once per encounter",
    r"\b1/turn\b": "once per turn",
    r"\bw/in\b": "within",
    r"\bw/ ?": "with ",
    r"\batk of opp\b": "attack of opportunity",
    r"\bas (stan|swif|free|full)\b": r"as a \1 action",
    r"\bas reac\b": "as a reac",
    r"\bv\.": "against",
    r"(?<=\d)(?=sq\b|hp\b)": " ",
    "# = or less than": "a number up to",
    " & ": " and ",
    " = ": " equals ",
}
WORDS = {
    "atk": "attack",
    "dam": "damage",
    "enc": "encounter",
    "stan": "standard",
    "swif": "swift",
    "reac": "reaction",
    "sq": "squares",
    "spd": "speed",
    "rnd": "round",
    "pts": "points",
    "thresh": "threshold",
    "opp": "opponent",
    "los": "line of sight",
    "cl": "character level",
    "ref": "Reflex",
    "def": "Defense",
    "init": "Initiative",
    "percep": "Perception",
    "comp": "Computer",
    "mod": "modifier",
    "utf": "Use the Force",
    "useforce": "Use the Force",
    "fp": "Force Point",
    "hp": "hit points",
    "crit": "critical",
    "auto": "automatically",
    "track": "the condition track",
}


def full_prerequisites(text: str) -> str:
    for short, words in IN_PREREQUISITES.items():
        text = re.sub(short, words, text)
    return text.rstrip(".")


def full_summary(text: str) -> str:
    for short, words in PHRASES.items():
        text = re.sub(short, words, text, flags=re.IGNORECASE)
    text = re.sub(r"[A-Za-z]+", lambda word: WORDS.get(word[0].lower(), word[0]), text).rstrip(".")
    return text and f"{text[0].upper()}{text[1:]}."
