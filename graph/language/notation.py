"""Reading a grammar file into rules.

    swap = <cut> out:<things> (for | with) in:<things>    a rule; an indented line continues it
    color.W = white | w                                   an alternative that carries a value
    word  <rule>  label:item  [optional]  (a | b)  item+  what a rule is made of; a mark is quoted: ','
    @card  @number  @money  @ordinal  @player  @word      a name of that kind, or a token of that form
    ...                                                   up to three words, unclaimed and none a negation

A rule that is defined again, in the same file or a later one, gains alternatives. None may start with itself.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

_DEFINITION = re.compile(r"^(\w+)(?:\.(\S+))? = (.*(?:\n[ \t]+.*)*)", re.MULTILINE)
_SYMBOL = re.compile(r"'[^']+'|\.\.\.|<\w+>|\w+:|@?\w+|\S")
_COMMENT = re.compile(r"(?:^|\s)# .*")


@dataclass(frozen=True, eq=False)
class Item:
    kind: str
    """One of word, token, rule, gap, label, repeat, sequence and choice."""
    text: str = ""
    items: tuple["Item", ...] = ()
    order: int = field(default_factory=count().__next__)
    """As written."""

    @cached_property
    def key(self) -> str:
        """Of a word or a token, as `Token.keys` has it."""
        return "@" * (self.kind == "token") + self.text


Alternative = tuple[str, Item]
"""The value that it carries, and what it matches."""


def read_rules(texts: Iterable[str]) -> dict[str, list[Alternative]]:
    rules: defaultdict[str, list[Alternative]] = defaultdict(list)
    for text in texts:
        for name, value, body in _DEFINITION.findall(_COMMENT.sub("", text)):
            symbols = _SYMBOL.findall(body)[::-1]
            rules[name] += [(value, item) for item in _choice(symbols).items]
            if symbols:
                raise ValueError(f"The rule {name} has a stray {symbols[-1]}")
    return dict(rules)


def _choice(symbols: list[str]) -> Item:
    options: list[list[Item]] = [[]]
    while symbols and symbols[-1] not in (")", "]"):
        if symbols[-1] == "|":
            symbols.pop()
            options.append([])
        else:
            options[-1].append(_item(symbols))
    return Item("choice", items=tuple(Item("sequence", items=tuple(items)) for items in options if items))


def _item(symbols: list[str]) -> Item:
    symbol = symbols.pop()
    if symbol.endswith(":"):
        return Item("label", symbol[:-1], (_item(symbols),))
    if symbol in ("(", "["):
        item = _choice(symbols)
        if not symbols or symbol + symbols.pop() not in ("()", "[]"):
            raise ValueError(f"A {symbol} is never closed")
        item = item if symbol == "(" else Item("choice", items=(*item.items, Item("sequence")))
    else:
        kind = {"<": "rule", "@": "token", ".": "gap"}.get(symbol[0], "word")
        item = Item(kind, symbol.strip("'") if kind == "word" else symbol.strip("<>@"))
    if symbols and symbols[-1] == "+":
        symbols.pop()
        return Item("repeat", items=(item,))
    return item
