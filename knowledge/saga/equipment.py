"""From gear as players list it to the catalogue's weapons and armour."""

import re

from knowledge.names import fold
from knowledge.saga.glossary import Glossary, tidy
from rules.saga.gear import label_of
from rules.saga.options import Item

LONGEST_NAME = 6
_FIGURES = {
    "reflex": r"ref\w*|armou?r",
    "fortitude": r"fort\w*|equip\w*",
    "perception": r"perception",
    "max_dex": r"max\w*\.? dex\w*",
}
_ACCURATE = re.compile(
    r"(?i)self[- ]?(?:built|made|constructed)|improved accuracy|\+(\d) (?:to hit|(?:to )?attack|atk)"
)


def gear_named(text: str, glossary: Glossary) -> str | None:
    """As a sheet holds it. Armour and weapons keep the figures that are written beside it."""
    text = tidy(text.replace("[", "(").replace("]", ")"))
    item = _item_in(text, glossary)
    stated = {
        name: int(found[1] or found[2])
        for name, words in _FIGURES.items()
        if (
            found := re.search(
                rf"\+(\d\d?) (?:to )?(?:{words})\b|\b(?:{words}):? \+(\d\d?)",
                text.partition("(")[2],
                re.IGNORECASE,
            )
        )
    }
    if "helmet package" in text.lower():
        stated.setdefault("perception", 2)
    if item is None and stated.keys() & {"reflex", "fortitude"}:
        return label_of(Item(name=text.partition("(")[0].strip() or "Armor", kind="armour").but(**stated))
    if item is None:
        return None
    if item.kind == "weapon":
        better = _ACCURATE.search(text)
        stated = {"to_hit": int(better[1] or 1)} if better else {}
    own = item.but(**stated) if item.kind != "gear" else item
    return item.name if own == item else label_of(own)


def _item_in(text: str, glossary: Glossary) -> Item | None:
    """By the name that ends it: "mastercraft blaster rifle" is a rifle, and "blaster rifle strap" is not."""
    treated_as = re.findall(r"(?i)\b(?:as|counts as) ([^(),;]+)", text)
    for phrase in (text, *treated_as, text.partition("(")[0], *re.findall(r"\(([^()+]+)\)", text)):
        words = fold(re.split(r"(?i) with | w/| x ?\d| [+-]\d", phrase)[0]).split()
        whole = phrase == text and "(" in text
        for start in range(max(0, len(words) - LONGEST_NAME), 1 if whole else len(words)):
            ending = " ".join(words[start:])
            name = glossary.items.exact(ending) or glossary.items.exact(ending.removesuffix("s"))
            if name and ((item := glossary.book.items[name.lower()]).kind != "gear" or not start):
                return item
    return None
