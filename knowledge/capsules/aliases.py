"""The shorter names that players use, derived from the full ones so that new entries get them too."""

import re
from collections.abc import Iterator
from itertools import product

from knowledge.capsules.spelling import words_of

CATEGORIES = {"attack": ("attack", "atk", "offensive"), "defense": ("defense", "defence", "defensive", "def")}
STYLE_SLANG = {"ultimate blasts": ("ult", "ults", "ultimate", "ultimates", "ult blast", "ult blasts")}
UNMISTAKABLE = ("barrage", "restrain", "evasion", "gauge recovery", "counters", "vanishing")
"""Strategies that need no "AI" beside them."""
MAP_SLANG = {"hyperbolic time chamber": ("time chamber", "htc", "hyperbolic")}


def capsule_aliases(name: str) -> Iterator[str]:
    words = [word for word in words_of(name) if word != "the"]
    level = [words.pop()] if len(words) > 1 and words[-1].isdecimal() else []
    text = " ".join(words)
    stems = {
        text,
        text.replace(" attack ", " "),
        text.replace("secret to ", "secret to the "),
        "".join(words),
    }
    if level:
        stems |= {"".join(word[0] for word in words)} if len(words) > 2 else set()
        yield from (f"{short} {level[0]}" for short in (words[0], " ".join(words[:-1])) if short != "ki")
    if text.endswith(" attack boost"):
        yield "attack boost"
    if text.endswith(" training"):
        owner = text.removesuffix(" training")
        short = owner.split()[-1]
        stems |= {f"{owner}s training", f"{short} training", f"{short}s training"}
        stems |= set() if short == "roshi" else {owner}
    if len(words) > 2 and not level and words[-1] in ("ability", "spirit") and len(words[0]) > 5:
        stems |= {" ".join(words[:2]), *(words[:1] if words[0] != "rising" else ())}
    if len(words) > 1:
        stems.add(" ".join([words[0].removesuffix("s"), *words[1:]]))
    for stem in stems:
        yield " ".join([stem, *level])
        if level and " " in stem:
            yield stem


def strategy_aliases(name: str) -> Iterator[str]:
    category, _, style = " ".join(words_of(name)).partition(" ai ")
    if not style:
        yield f"{category} ai"
        return
    categories = CATEGORIES.get(category, (category,))
    styles = {style, style.removesuffix("s"), *STYLE_SLANG.get(style, ())}
    yield from (f"{spelling} ai" for spelling in categories)
    for kind, how in product(categories, styles):
        yield from (
            f"{kind} ai {how}",
            f"{kind} {how} ai",
            f"{how} {kind} ai",
            f"{kind} {how}",
            f"ai {kind} {how}",
        )
    for how in styles:
        yield from (f"{how} ai", f"ai {how}", f"ai to {how}", f"ai is {how}")
    if style in UNMISTAKABLE:
        yield style


def map_aliases(name: str) -> Iterator[str]:
    place = " ".join(words_of(re.sub(r"\(.*", "", name)))
    yield from (place, place.removeprefix("planet ").removesuffix(" arena"), *MAP_SLANG.get(place, ()))


def team_aliases(name: str) -> Iterator[str]:
    words = words_of(name.replace("&", " and "))
    yield " ".join(words)
    yield "".join(words)
    if len(words) == 2 and len(words[0]) > 5:
        yield words[0]
