"""What an order is about: each card or kind, with its amount and its board."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.tokens import Token
from graph.magic.language.phrases import CARDS, GUESS, card_of, likeliest, own_card
from graph.magic.language.pieces import Piece, pieces
from knowledge.names import fold
from rules.magic.cards.filter import LANDS, NO_FILTER, CardFilter
from rules.magic.decks.deck import Deck
from rules.magic.editing.steps import Board

THINGS = ("named", "kind", "pointer", "generic", "vague")
MOST_COPIES = 4


@dataclass
class Mention:
    piece: Piece
    tokens: list[Token] = field(default_factory=list)
    """Claimed once it gives a step."""
    card: str = ""
    kind: CardFilter = NO_FILTER
    count: int | None = None
    amounts: set[str] = field(default_factory=set)
    board: Board | None = None
    leaves: Board | None = None
    way: str = ""
    """The verb or fate that it falls under."""
    inherited: bool = False
    """That verb was said of an earlier thing."""
    is_instead: bool = False
    """It takes the place of something."""
    opposite: "Mention | None" = None
    """What it was said to replace, or to give way to."""

    @property
    def points(self) -> bool:
        return self.piece.role in ("pointer", "amount", "verb", "fate") and not (self.card or self.kind)

    def measure(self, amounts: Sequence[Piece]) -> None:
        for piece in amounts:
            self.tokens += piece.tokens
            if count := piece.phrase.get("count"):
                self.count = min(int(count.value or count.count or 0), 999)
                self.amounts |= {"1": {"more"}, "4": {"total"}}.get(count.value, set())
                self.amounts |= {piece.value} - {""}
            elif piece.role == "pointer":  # "a fourth Opt"
                self.count, self.amounts = 1, self.amounts | {"more"}
            elif piece.value:
                self.amounts.add(piece.value)
        if self.count is None and self.amounts == {"article"}:
            self.count = 1


def with_mentions(found: Sequence[Piece]) -> list[Piece | Mention]:
    """An amount goes to the thing after it, or else to the one before, or else stands for a thing itself."""
    items: list[Piece | Mention] = []
    amounts: list[Piece] = []
    for place, piece in enumerate(found):
        following = [other for other in found[place + 1 : place + 3] if other.role != "board"][:1]
        leads = any(other.role in (*THINGS, "amount") and other.value != "article" for other in following)
        ordinal = piece.role == "pointer" and piece.tokens[-1].form == "ordinal"
        if piece.role == "amount" or (ordinal and leads and following[0].role != "generic"):
            amounts.append(piece)
        elif piece.role == "kind" and any(_qualifies(piece, other) for other in following):
            amounts.append(replace(piece, role="amount"))  # "a basic Mountain"
        elif (
            piece.role in ("pointer", "generic")
            and leads
            and not piece.phrase.get("nth")
            and _adjoins(piece, following[0])
        ):
            continue  # "those two Shocks"
        elif piece.role in THINGS:
            items.append(mention := Mention(piece, list(piece.tokens), kind=piece.kind))
            mention.measure(amounts)
            amounts = []
        else:
            items.append(piece)
        if amounts and not leads:
            _settle(amounts, items)
            amounts = []
    return items


def _qualifies(kind: Piece, card: Piece) -> bool:
    return card.role == "named" and len(kind.tokens) == 1 and card.tokens[0].start == kind.tokens[0].end + 1


def _adjoins(piece: Piece, following: Piece) -> bool:
    """In "cut it 2 Opt" nothing does, but "it" never stands before its own noun."""
    return piece.tokens[-1].text not in ("it", "them", "him", "em") and following.role != "pointer"


def _settle(amounts: Sequence[Piece], items: list[Piece | Mention]) -> None:
    if all(piece.value in ("article", "some") for piece in amounts):
        return
    last = next((i for i in reversed(items) if isinstance(i, Mention) or i.role in ("verb", "pause")), None)
    counted = any(piece.phrase.get("count") for piece in amounts)
    if not isinstance(last, Mention) or (
        counted and last.count is not None and "article" not in last.amounts
    ):
        last = Mention(amounts[0])
        items.append(last)
    before = [item for item in items if item is not last][-1:]
    if any(isinstance(item, Piece) and item.value == "to" for item in before):
        last.amounts.add("total")
        last.tokens += [token for item in before if isinstance(item, Piece) for token in item.tokens]
        items[:] = [item for item in items if item is not before[0]]
    last.measure(amounts)


def copies(name: str, deck: Deck, clause: Clause, board: Board | None = None) -> int:
    card = card_of(name, clause)
    pile = {"main": deck.cards, "side": deck.sideboard, None: deck.copies}[board]
    return pile.get(card.name, 0) if card else 0


def card_named(token: Token, deck: Deck, clause: Clause, *, going: bool) -> str:
    """Of a card that is to go, part of a name means the deck's own: "Rift" is its Rift Bolt."""
    name = likeliest(token, deck.format, clause)
    if (token.names and (not going or copies(name, deck, clause))) or not (own := own_card(token, deck)):
        return name
    is_whole = fold(name) in (token.text, token.text.removesuffix("s")) and card_of(name, clause)
    clause.confidence *= GUESS if is_whole and token.raw.istitle() else 1
    return own


def pointed_at(
    mention: Mention, other_side: Collection[Token], deck: Deck, clause: Clause, *, going: bool | None
) -> list[Mention]:
    """What "it", "the second one" or a bare number means. A card that is to go is one of the deck's."""
    if first := mention.piece.phrase.get("first"):
        clause.confidence *= GUESS if going is None else 1
        return [replace(mention, card=name) for name in clause.turn.memory.listed[: first.count]]
    if nth := mention.piece.phrase.get("nth"):
        return [replace(mention, card=name) for name in [clause.listed(nth)] if name]
    earlier = clause.setting.tokens[: clause.setting.tokens.index(mention.piece.tokens[0])]
    earlier = [token for token in earlier if token not in other_side]
    many = bool(mention.piece.phrase.get("many")) or "all" in mention.amounts
    is_land_count = (mention.count or 0) > 3 * MOST_COPIES and not any(
        token.named(*CARDS) for token in earlier
    )
    if is_land_count:
        whole = Clause(clause.setting, clause.setting.tokens)
        clause.confidence *= 1 if whole.peek("land_word") or whole.tokens[-1].number else GUESS
        return [replace(mention, kind=LANDS)] if (mention.count or 0) < deck.size / 2 else []
    if names := earlier_cards(earlier, deck, clause, going=going):
        clause.confidence *= GUESS if names[1:] and "all" not in mention.amounts else 1
        return [replace(mention, card=name) for name in (names if many else names[:1])]
    said = Clause(clause.setting, [token for token in earlier if clause.labels.get(token) == REMARK])
    kinds = [p.kind for p in pieces(said, "asked", deck) if p.kind.speaks_of("type", "does") and not p.unread]
    if kinds:
        clause.confidence *= 1 if kinds == [LANDS] else GUESS
        return [replace(mention, kind=kinds[-1])]
    shown = [name for name in clause.turn.memory.mentioned if card_of(name, clause)]
    names = [name for name in shown if not going or copies(name, deck, clause)] or shown
    clause.confidence *= GUESS if names[1:] and "all" not in mention.amounts else 1
    chosen = names[: mention.count if "all" in mention.amounts else MOST_COPIES] if many else names[:1]
    return [replace(mention, card=name, count=None if chosen[1:] else mention.count) for name in chosen]


def earlier_cards(earlier: Sequence[Token], deck: Deck, clause: Clause, *, going: bool | None) -> list[str]:
    """Those that suit, of the nearest sentence that has any."""
    named = [(t, card_named(t, deck, clause, going=bool(going))) for t in earlier if t.named(*CARDS)]
    suited = [(t, name) for t, name in named if going in (None, bool(copies(name, deck, clause)))] or named
    stops = [t.start for t in earlier if t.text in ".?" and suited and t.start < suited[-1][0].start]
    return [*dict.fromkeys(name for token, name in suited if token.start > max(stops, default=-1))]
