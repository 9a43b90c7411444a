"""A forum post as plain lines, and whether it holds a stat block."""

import html
import re

from knowledge.saga.stat_blocks.layouts import as_labelled
from rules.saga.terms import ABILITIES

MOST_CHARACTERS = 40_000  # a 20th-level block with its progression and a background is about 10,000
ABILITY = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in ABILITIES)
SCORE = re.compile(
    rf"\b({ABILITY})(?![a-z])[.:=| ]{{0,6}}(\d\d?\b|-+(?! ?\d)|n/a|none|- ?(\d\d|[6-9]))", re.IGNORECASE
)
TABLE = re.compile(
    rf"(?:\b(?:{ABILITY})\b[^\w\n]*){{6}}\n\W*?((?:.*?(?:(?<![+\d-])\d+|-(?!\d))){{6}})", re.IGNORECASE
)
_TAGS = re.compile(
    r"\[/?(?:[bius]|size|color|font|url|img|spoiler|sblock|quote|center|left|indent|list|table|t[rdh]|code|hr|\*)"
    r"(?:=[^\]\n]{0,200})?\]|</?[a-z][^<>\n]{0,200}>|\*\*|__|```[a-z]*|`|\|\|"
    r"|'{2,}|https?://[^\s\[\]]+",
    re.IGNORECASE,
)
_MISSPELT = re.compile(r"(?i)\b(?:stren\w+|dex\w+y|consti\w+|intel\w+ce|wisd\w+|chari\w+|chr)(?=[:. ]+\d)")
_HEADING = re.compile(r"(?m)^ *[-=:~#][-=:~#*\[ ]+(\w[\w &]{0,30}?)[-=:~#*\] ]+[-=:~#] *$")
_WIKI_LINK = re.compile(r"\[\[(?:[^\]|\n]{0,80}\|)?([^\]\n]{1,80})\]\]")
_CELL = re.compile(r"(?i)\[/t[dh]\]\s*\[t[dh]\]|</t[dh]>\s*<t[dh][^>]{0,99}>")
_TYPING = str.maketrans(
    dict.fromkeys("–—−‑", "-") | dict.fromkeys("’‘", "'") | dict.fromkeys("\u200b\ufeff\xad", "")
)
_THIS_GAME = re.compile(
    r"\b(?:jedi|noble|scoundrel|scout|soldier|non-?heroic|CL ?\d+|BAB|base at\w+"
    r"|(?:nob|sct|scd|sol) ?\d+)(?![a-z])",
    re.IGNORECASE,
)
_LIST = re.compile(r"\b(?:feats|talents)\b|\b(?:feat|talent|skills):", re.IGNORECASE)


def plain_lines(text: str) -> list[str]:
    """Without markup. A rule of dashes becomes an empty line, and a bullet becomes "- "."""
    text = re.sub(r"(?i)<br ?/?>|</p>|\r\n?", "\n", text[:MOST_CHARACTERS]).replace("[*]", "\n- ")
    text = re.sub(r"(?i)\[s(?:poiler|block)=\"?(feats|talents|skills)\"?\]", r"\1: ", text)
    text = _HEADING.sub(r"\1", text)
    text = _CELL.sub(": ", _WIKI_LINK.sub(r"\1", text))
    text = re.sub(r"(?m)^ *\|[-:| ]+\n|^ *={1,3} | ={1,3} *$", "", text)  # a table's rule, a wiki's heading
    text = re.sub(r"(?<=\S) {1,40}(?:[•·>]|//) ", "; ", text)
    text = html.unescape(_TAGS.sub("", text)).translate(_TYPING).replace("(s)", "s")
    text = re.sub(r"[-=_~─━═]{4,}|^ *[-=*]{3} *$", "\n\n", text, flags=re.MULTILINE)
    text = re.sub(r"(?im)^ *(?:spoiler\b:? *(?:\(?show\)? *$)?|(?:show|hide) *$)", "", text)
    text = _MISSPELT.sub(lambda found: "Cha" if found[0].lower() == "chr" else found[0][:3], text)
    if not re.search(r"\S *\n *\S", text):  # pasted with a gap after every line
        text = re.sub(r"\n *\n", "\n", text)
    lines = (" ".join(line.split()).lstrip(">#").strip() for line in as_labelled(text).split("\n"))
    return [re.sub(r"^(?:[*·] |[•♦◆▪►▸➤✦★○●])", "- ", line).replace("*", "") for line in lines]


def is_stat_block(text: str) -> bool:
    plain = "\n".join(plain_lines(text))
    backwards = re.findall(rf"(?i)\b\d\d? ({ABILITY})\b", plain)
    scores = {name[:3].lower() for name in (*backwards, *(found[1] for found in SCORE.finditer(plain)))}
    has_scores = (
        len(scores) >= len(ABILITIES) - 1 or TABLE.search(plain) or re.search(r"(\d\d?[ ,/]+){5}\d", plain)
    )
    return bool(has_scores and _THIS_GAME.search(plain) and _LIST.search(plain))
