"""Cutting a clause into the grammar's pieces, and the descriptions of cards that stand between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from graph.language.clauses import Clause
from graph.language.grammar import Phrase
from graph.language.tokens import Token
from graph.magic.language.filters import Description, describe, is_kind_word
from graph.magic.language.lexicon import tribes
from graph.magic.language.phrases import card_of, data_of, own_card
from knowledge.magic.nicknames import NICKNAMES
from knowledge.names import fold
from rules.magic.cards.filter import NO_FILTER, CardFilter
from rules.magic.cards.functions import function_named
from rules.magic.decks.deck import Deck

DESCRIBING = ("figure", "generic", "hue")
INSIDE_A_RELATIVE = (*DESCRIBING, "verb", "fate", "amount", "count", "pointer", "asking")
"""What "cards that get rid of two creatures" may hold without coming to an end."""


@dataclass(frozen=True)
class Piece:
    role: str
    """The rule that it matched, or "kind" for a description."""
    phrase: Phrase
    kind: CardFilter = NO_FILTER
    unread: tuple[Token, ...] = ()

    @property
    def value(self) -> str:
        return self.phrase.value

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.phrase.tokens


def made(role: str, tokens: Iterable[Token], value: str = "") -> Piece:
    return Piece(role, Phrase(role, value, tuple(tokens)))


def described(tokens: Sequence[Token], clause: Clause) -> Description:
    return describe(tokens, clause.setting.text, data_of(clause))


def pieces(clause: Clause, rule: str, deck: Deck | None = None, given: Iterable[Piece] = ()) -> list[Piece]:
    """In order, and unclaimed. Each alternative of the rule is a role."""
    clause.claim(token for phrase in clause.peek("filler") if phrase.tokens[2:] for token in phrase.tokens)
    return [*_pieces(clause, rule, deck, given)]


def _pieces(clause: Clause, rule: str, deck: Deck | None, given: Iterable[Piece]) -> Iterator[Piece]:
    parts = [(phrase.get("piece") or phrase).parts[0] for phrase in clause.peek(rule)]
    found = [Piece(part.rule, part) for part in parts]
    held = {t: p for p in found if not (p.role == "named" and _is_slang(p, deck, clause)) for t in p.tokens}
    for piece in given:
        if all(set(held[t].tokens) <= set(piece.tokens) for t in piece.tokens if t in held):
            held |= dict.fromkeys(piece.tokens, piece)
    joining = {token: made("comma", [token]) for token in clause.unclaimed if token.text in (",", "and")}
    held = joining | dict(_misspelt(clause, deck)) | held
    opening = {token for phrase in clause.peek("relative") for token in phrase.tokens[-1:]}
    tokens = clause.unclaimed
    while tokens:
        run = _description(tokens, held, opening, clause)
        read = described(run, clause) if run else None
        first = held.get(tokens[0])
        is_relative = first and first.role == "generic" and not opening.isdisjoint(run)
        if read and run[0] not in read.unread[: not first] and (read.sure or (read.unread and is_relative)):
            yield Piece("kind", Phrase("kind", "", tuple(run)), read.sure or read.cards, read.unread)
            tokens = tokens[len(run) :]
            continue
        if first and first.tokens[0] == tokens[0]:
            yield first
        tokens = tokens[1:]


def kind_in(clause: Clause, deck: Deck | None = None) -> CardFilter:
    """The kind of card that a question is about."""
    piece = next((p for p in pieces(clause, "asked", deck) if p.role == "kind" and p.kind.clauses), None)
    clause.claim(token for token in (piece.tokens if piece else ()) if piece and token not in piece.unread)
    return piece.kind if piece else NO_FILTER


def _description(
    tokens: Sequence[Token], held: Mapping[Token, Piece], opening: set[Token], clause: Clause
) -> Sequence[Token]:
    """The run at the start that could describe cards."""
    end, relative = 0, False
    if tokens[0].text in clause.setting.grammar.glue:
        return ()
    for place, token in enumerate(tokens):
        piece = held.get(token)
        role = piece.role if piece else ""
        priced = bool(
            place and piece and piece.phrase.get("budget") and piece.tokens[0].text in ("under", "below")
        )
        if place and token in opening and role not in ("swap_link", "stance", "board"):
            relative = True
        elif token.form == "mark" and role != "figure":
            break
        elif role in DESCRIBING or priced or (not role and is_kind_word(token, data_of(clause))):
            end = place + 1
        elif relative and (not role or role in INSIDE_A_RELATIVE):
            end = end if role == "fate" else place + 1
        elif role or not place or token.form == "name":
            break
    return tokens[:end]


def _misspelt(clause: Clause, deck: Deck | None) -> Iterator[tuple[Token, Piece]]:
    """Ordinary words that can only mean one of the deck's cards: "the guide", "the socks"."""
    leads = {then for word, then in pairwise(clause.tokens) if word.text in ("the", "of", "a", "my")}
    for token in clause.unclaimed if deck else ():
        if deck and token.form == "word" and len(token.text) > 3 and (name := own_card(token, deck)):
            is_last_word = fold(name).endswith(f" {token.text.removesuffix('s')}") and not function_named(
                token.text
            )
            is_kind = is_kind_word(token, data_of(clause)) and not (is_last_word and token.text[-1] != "s")
            is_usual = token.text in clause.wording and not (
                is_last_word and token in leads and token.text not in clause.setting.grammar.own_words
            )
            is_odd = not (is_usual or is_kind)
            is_slang = clause.setting.grammar.phrases("slang", [token])
            if is_odd or (fold(name) == token.text.removesuffix("s") and not is_slang):
                yield token, made("named", [token])


def _is_slang(piece: Piece, deck: Deck | None, clause: Clause) -> bool:
    """Whether a card's name stands for a kind, as in "cut the counterspells" and "more goblins"."""
    token = piece.tokens[0]
    card = card_of(next(iter(token.named("card")), ""), clause)
    is_held = bool(card and deck and card.name in deck.copies)
    if clause.setting.grammar.phrases("slang", [token]):
        return token.text.endswith("s") or not (is_held or (card and token.text == fold(card.name)))
    known = tribes(data_of(clause))
    tribe = known.exact(token.text) or known.exact(token.text.removesuffix("s"))
    return bool(tribe and token.text != fold(tribe) and token.text not in NICKNAMES)
