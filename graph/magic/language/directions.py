"""Which way each thing in an order goes: by its verb, by a word after it, or by what it is swapped with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from graph.language.tokens import Token
from graph.magic.language.mentions import Mention
from graph.magic.language.pieces import Piece, made
from rules.magic.editing.steps import Board

GOING = ("cut", "trim", "swap")
OPEN = ("", "put", "want", "set", "swap", "substitute", "keep", "move", "except")
"""Verbs that a later word may overrule, as in "take Opt out"."""
NEED_AN_OBJECT = ("cut", "add", "swap", "trim", "move", "bench", "lock", "unlock")


@dataclass
class Order:
    mentions: list[Mention] = field(default_factory=list)
    instead: bool = False
    """Something was said to take the place of a card that may only be named in passing."""
    is_tangled: bool = False
    """It isn't clear what a verb or a link reaches: "swap Opt for something with flying"."""
    _verb: Piece | None = None
    _group: list[Mention] = field(default_factory=list)
    """The things since the last verb or link."""
    _way: str = ""
    _linked: list[Mention] = field(default_factory=list)
    _forbids: bool = False
    """The verb is negated, which no later word overrules: "don't take Opt out"."""
    _board: Piece | None = None
    _is_heading: bool = False
    """That board stood on a line of its own, so it lasts until the next."""
    _marks: list[Token] = field(default_factory=list)
    """Words that are accounted for if a thing follows."""

    @classmethod
    def of(cls, items: Sequence[Piece | Mention]) -> "Order":
        order, items = cls(), [*_signed(items)]
        for place, item in enumerate(items):
            following = items[place + 1] if place + 1 < len(items) else None
            if isinstance(item, Mention):
                if order._gives_way(items[place - 1 : place], item, items[place:]):
                    order.is_tangled |= _adjoins(order.mentions[-1], item)
                    order._link(made("link", item.piece.tokens, "for"), item)
                order._thing(item)
            elif item.role in ("verb", "pause", "goal"):
                order._begin(item, following)
            elif item.value == "instead":
                order.instead = True
                (order.mentions[-1].tokens if order.mentions else order._marks).extend(item.tokens)
            elif item.role in ("link", "swap_link"):
                order._link(item, following)
            elif item.role == "fate":
                order._fate(item, following)
            elif item.role == "board":
                order._place(item, following)
        order._close()
        order.is_tangled |= bool(order._linked and not order._group)  # "put Opt in over", and then nothing
        for mention in order.mentions if order.instead else ():  # "Consider instead"
            mention.is_instead = not mention.way
            mention.way = mention.way or "want" * (mention.piece.role in ("named", "kind"))
        return order

    def _gives_way(
        self, before: Sequence[Piece | Mention], mention: Mention, rest: Sequence[Piece | Mention]
    ) -> bool:
        """In "change Opt on Consider", whatever word joins the two cards stands for "for"."""
        named = [
            m for m in (*before, mention) if isinstance(m, Mention) and m.piece.role in ("named", "pointer")
        ]
        links = any(isinstance(item, Piece) and item.value in ("for", "to", "over") for item in rest)
        return (
            self._way == "swap"
            and len(named) == 2
            and mention.piece.role == "named"
            and len(self._group) == 1
            and not links
        )

    def _thing(self, mention: Mention) -> None:
        mention.way, mention.inherited = self._way, bool(self._group)
        mention.tokens += self._marks
        mention.opposite = self._linked[-1] if self._linked else None
        if self._group and "each" in self._group[0].amounts and mention.count is None:
            mention.count = self._group[0].count
        if self._board:
            _put(mention, self._board)
        # In "swap Opt for Ponder, nobody gains life here", the verb's reach has ended.
        is_bare = mention.piece.role == "kind" and not (mention.amounts or mention.count)
        is_bare |= mention.piece.role == "kind" and self._way == "cut" and bool(mention.count)
        self.is_tangled |= (
            is_bare and bool(self._group) and self._group[-1].piece.role in ("named", "pointer")
        )
        self._group.append(mention)
        self.mentions.append(mention)
        self._verb, self._marks = None, []

    def _close(self) -> None:
        """A verb with no object has one that was named before."""
        if self._verb and self._verb.value in NEED_AN_OBJECT and self._verb.tokens[0].text not in ("no", "-"):
            self._thing(Mention(self._verb))

    def _begin(self, piece: Piece, following: Piece | Mention | None) -> None:
        is_verb = piece.role == "verb"
        is_another = piece.value == "put" and self._way in GOING  # "remove it all and put Opt"
        if (
            is_verb
            and self._verb
            and not is_another
            and (piece.value in ("put", "set", "want") or self._way == "keep")
        ):
            self._marks += piece.tokens  # "don't touch or cut", "add and play"
            return
        if not is_verb or is_another:
            self._close()
        excepts = piece.tokens[0].text == "but" and isinstance(following, Mention) and bool(self._group)
        self.instead |= piece.value == "become"
        self._verb, self._way = (piece, piece.value) if is_verb else (None, "except" * excepts)
        self._group, self._linked, self._marks = [], [], list(piece.tokens) * is_verb
        is_negated = bool(piece.phrase.get("not")) or any(token.text == "not" for token in piece.tokens)
        self._forbids = is_negated and piece.value in ("keep", "refuse")
        has_ended = self._board and self.mentions and self._board.tokens[-1].text != ":"
        if has_ended or (piece.role == "pause" and not self._is_heading):
            self._board = None

    def _link(self, piece: Piece, following: Piece | Mention | None) -> None:
        self._find_its_left(piece)
        if not isinstance(following, Mention) and piece.value != "over":
            self.is_tangled |= self._way == "swap" and bool(self._group) and piece.value in ("for", "to")
            return
        before = self._group
        swaps = self._way in ("swap", "substitute", "become") or (
            not self._way and before and not before[-1].kind
        )
        if piece.value == "to" and not (swaps and (before or self._is_changing_to(following))):
            if isinstance(following, Mention):
                following.amounts.add("total")
                self._marks += piece.tokens
            return
        if self._forbids and piece.value != "except":  # "don't swap Opt for Consider" orders nothing
            for mention in before:
                mention.way = "refuse"
            way = "refuse"
        elif piece.value == "except":
            way, before = "cut" if before and before[-1].way == "keep" else "except", []
        elif piece.value == "over":
            way = "cut"
        elif not before:  # "change to Opt"
            way = "add" if self._way == "swap" else self._way
            self.instead |= self._way == "swap"
        else:
            is_added = before[0].way in ("add", "put", "want", "raise") or (
                before[0].way in ("", "set") and "more" in before[0].amounts
            )
            coming = is_added and piece.tokens[-1].text == "for"
            way = "cut" if coming or (self._way, piece.tokens[-1].text) == ("substitute", "for") else "add"
        for mention in before:
            if mention.way in (*OPEN, "become"):
                mention.way = "add" if way == "cut" else "swap"
        self._way, self._linked, self._group = way, before, []
        self._marks += piece.tokens

    def _is_changing_to(self, following: Piece | Mention | None) -> bool:
        return self._way == "swap" and isinstance(following, Mention) and following.count is None

    def _find_its_left(self, link: Piece) -> None:
        """What a link starts from may be unsaid, or only the last of a list."""
        if link.value in ("for", "over") and self._verb and self._way in GOING:
            self._close()
        elif link.tokens[0].text in ("going", "goes") and not self._group:  # "she's going in over Opt"
            self._thing(Mention(made("pointer", link.tokens[:1])))
        elif self._linked and not self._group[1:] and link.value == "for":
            self.is_tangled = True
        elif self._linked and self._group[1:] and link.value != "except":  # "A for B and C for D"
            last = self._group.pop()
            last.way, last.inherited, last.opposite = self._linked[0].way, False, None
            self._group = [last]

    def _fate(self, piece: Piece, following: Piece | Mention | None) -> None:
        """ "Opt out", or "out: Opt"."""
        open_ones = [mention for mention in self._group if mention.way in OPEN or mention.inherited]
        if self._forbids:
            return
        if piece.value == "add" and len(piece.tokens) == 1:
            open_ones = [mention for mention in open_ones if mention.way not in ("keep", "cut", "trim")]
        self.is_tangled |= piece.value == "cut" and any(m.kind and m.inherited for m in open_ones)
        for mention in open_ones:
            mention.way, mention.inherited = piece.value, False
            mention.tokens += piece.tokens
        if open_ones:
            self._way = "" if self._way != "put" else self._way
            goes_on = piece.value == "add" or (isinstance(following, Piece) and following.value == "for")
            self._group = self._group if goes_on else []
        elif not self._group and (self._verb is None or self._way in OPEN):
            self._way, self._marks = piece.value, [*self._marks, *piece.tokens]
            self._verb = piece if piece.value == "cut" else self._verb

    def _place(self, piece: Piece, following: Piece | Mention | None) -> None:
        if isinstance(following, Piece) and following.value == "keep" and not piece.tokens[2:]:
            self._group, self._linked, self._way, self._board = [], [], "", None
            self._thing(Mention(piece, list(piece.tokens), board=_board(piece)))
            return
        before = [m for m in (*self._linked, *self._group) if not (m.board and not piece.phrase.get("from"))]
        if self._is_heading and piece.tokens[0].text in ("to", "in", "into"):
            before = before or self._group[-1:]
        adjective = isinstance(following, Mention) and len(piece.tokens) == 1 and not before
        if not before and piece.tokens[0].text in ("to", "into") and not (self._verb or self._way):
            before = [m for m in self.mentions[-1:] if not m.board]  # "Opt goes to the side"
        if before and not adjective and piece.tokens[-1].text != ":":
            for mention in before:
                _put(mention, piece)
        elif self._verb and not isinstance(following, Mention) and self._way in ("cut", "keep", "lock"):
            self._thing(Mention(piece, list(piece.tokens), board=_board(piece)))
        elif self.mentions and not self._verb and not self._group and following is None:
            _put(self.mentions[-1], piece)
        else:
            self._board = piece
            ends_line = isinstance(following, Piece) and following.role in ("pause", "comma")
            self._is_heading = piece.tokens[-1].text == ":" and ends_line


def _signed(items: Sequence[Piece | Mention]) -> Iterator[Piece | Mention]:
    """After a thing, "plus" is a sign if the order has a minus or it touches a figure, and else is "and"."""
    has_minus = any(isinstance(item, Piece) and item.tokens[0].text in ("-", "minus") for item in items)
    for before, item, following in zip([None, *items], items, [*items[1:], None], strict=False):
        is_between = isinstance(before, Mention) and isinstance(following, Mention)
        if is_between and isinstance(item, Piece) and item.tokens[0].text in ("+", "plus"):
            touches = isinstance(following, Mention) and item.tokens[-1].end == _start(following)
            yield made("verb", item.tokens, "add") if has_minus or touches else made("comma", item.tokens)
        else:
            yield item


def _start(mention: Mention) -> int:
    return min(token.start for token in mention.tokens)


def _adjoins(first: Mention, second: Mention) -> bool:
    """With no word between them, as in "replace Opt Shock", they may be a list."""
    return _start(second) - first.piece.tokens[-1].end <= 1


def _board(piece: Piece) -> Board:
    return "side" if piece.value == "side" else "main"


def _put(mention: Mention, piece: Piece) -> None:
    mention.tokens += piece.tokens
    if piece.phrase.get("from"):
        mention.leaves = _board(piece)
    else:
        mention.board = _board(piece)
