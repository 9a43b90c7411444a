"""The things that a brief names, each with the stance that it takes on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from graph.language.clauses import Clause
from graph.language.grammar import Phrase
from graph.language.tokens import Name, Token
from graph.magic.language.lexicon import tribes
from graph.magic.language.phrases import card_of, data_of, runs, spoken
from graph.magic.language.pieces import Piece, described, made
from rules.magic.cards.themes import theme_named

THINGS = ("named", "pointer", "kind", "theme", "tribe", "colors", "style", "deck", "format")


@dataclass
class Wish:
    piece: Piece
    stance: str = ""
    count: int | None = None
    leads: bool = False
    marks: list[Token] = field(default_factory=list)
    """The words of those three."""

    def mark(self, piece: Piece) -> None:
        self.marks += piece.tokens
        if piece.role == "count":
            self.count = int(piece.value or piece.phrase.count or 0)
            self.stance = "without" if piece.phrase.count == 0 else self.stance
        elif piece.role == "leading":
            self.leads = True
        elif self.stance != "without":
            self.stance = "without" if piece.value == "dropped" else piece.value


def wishes_in(found: Sequence[Piece]) -> list[Wish]:
    """A stance lasts over a list of like things. Some follow theirs: "Krenko in charge", "blue is out"."""
    wishes: list[Wish] = []
    waiting = Wish(made("", ()))
    for before, piece, after in zip(
        [waiting.piece, *found], found, [*found[1:], waiting.piece], strict=False
    ):
        last = wishes[-1] if wishes else waiting
        follows = {"named": "leading", "pointer": "leading", "kind": "only"}.get(before.role)
        if piece.role in THINGS:
            listed = before.role == "comma" and not waiting.marks and last.piece.role == piece.role
            wishes.append(replace(waiting, piece=piece, stance=(last if listed else waiting).stance))
        elif (
            piece.role in ("comma", "pause") and before.value == "without" and _follows_colours(before, last)
        ):
            last.mark(before)  # "blue no, please"
        elif piece.role == "count" and before.role == "named" and after.role in ("", "pause", "comma"):
            last.mark(piece)  # "Opt x4"
        elif piece.value == "dropped" or follows in (piece.role, piece.value):
            last.mark(piece)
        elif piece.role in ("stance", "count", "leading"):
            waiting.mark(piece)
            continue
        if piece.role not in ("generic", "idle"):
            waiting = Wish(piece)
    return wishes


def _follows_colours(word: Piece, wish: Wish) -> bool:
    return wish.piece.role == "colors" and word.tokens[0].start - wish.piece.tokens[-1].end <= 1


def themes_in(clause: Clause) -> Iterator[Piece]:
    """Tribes, themes and "UR". A card's name that is also one is read as that: "Elves", "Storm"."""
    taken = {token for phrase in clause.peek("colors") for token in phrase.tokens}
    for token in clause.unclaimed:  # which the tokeniser spells out as "your"
        if token.typed == "ur" and (token.raw.isupper() or not clause.peek("colors")):
            yield Piece("colors", Phrase("colors", "", (token,), (Phrase("color", "UR", (token,)),)))
    idle = {token for rule in ("idle", "style") for phrase in clause.peek(rule) for token in phrase.tokens}
    for run in runs(clause.unclaimed):
        said = spoken(run)
        if taken.isdisjoint(run) and not (idle.issuperset(run) or run[0].text in clause.setting.grammar.glue):
            tribe, theme = _tribe(run, clause), theme_named(said)
            if tribe or (theme and not (run[0].names and card_of(said, clause))):
                taken.update(run)
                yield made("tribe" if tribe else "theme", run, tribe or (theme.key if theme else ""))


def deeds_in(clause: Clause) -> Iterator[Piece]:
    """What "a deck that gains a lot of life" is to do."""
    for found in clause.peek("deck_that"):
        run = [
            *takewhile(
                lambda t: t.form == "word" and t.text not in ("and", "for"), clause.after(found.tokens[-1])
            )
        ]
        if run and (cards := described(run, clause).sure).values("does"):
            yield Piece("kind", Phrase("kind", "", tuple(run)), cards)


def _tribe(run: Sequence[Token], clause: Clause) -> str:
    known = tribes(data_of(clause))
    is_slang = len(run) == 1 and run[0].form == "word" and run[0].text not in clause.wording - {"dinos"}
    spellings = [
        spoken(run),
        spoken(run).removesuffix("s"),
        *(described(run, clause).sure.values("type") if is_slang else ()),
    ]
    return next(filter(None, map(known.exact, spellings)), "")


def card_wished(wish: Wish, clause: Clause) -> Token | None:
    """Its name, or the card that "with her in charge" and "leave that one out" point at."""
    token, nth = wish.piece.tokens[0], wish.piece.phrase.get("nth")
    if wish.piece.role == "named":
        return token
    is_a_legend = wish.leads or token.text in ("him", "her")
    earlier = [t for t in clause.setting.tokens if t.start < token.start and t.named("card")]
    if earlier and (wish.stance or is_a_legend):
        return earlier[-1]
    shown = [clause.listed(nth)] if nth else clause.turn.memory.mentioned[:is_a_legend]
    return next((replace(token, names=(Name("card", name),)) for name in shown if name), None)
