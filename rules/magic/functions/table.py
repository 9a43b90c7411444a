"""Every function, and lookup by what players call it."""

import re
from functools import cache

from rules.magic.functions.answers import ANSWERS
from rules.magic.functions.function import Function

FUNCTIONS: dict[str, Function] = {function.slug: function for function in (*ANSWERS,)}


def function_named(words: str) -> str | None:
    """The slug for a label or slang, in the singular or plural: "board wipes" gives `sweeper`."""
    return _by_name().get(_key(words))


@cache
def _by_name() -> dict[str, str]:
    return {_key(name): f.slug for f in FUNCTIONS.values() for name in (f.slug, f.label, *f.slang)}


def _key(words: str) -> str:
    return "".join(
        word.removesuffix("s") for word in re.findall(r"[a-z0-9+]+", words.lower().replace("'", ""))
    )
