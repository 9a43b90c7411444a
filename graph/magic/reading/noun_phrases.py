"""Reading the words that stand for some cards: quantifiers, then a name, a kind or a pronoun."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from graph.magic.reading.parts import SYMBOLS, Chunk, Item, symbols_of
from graph.magic.reading.scene import Scene
from graph.magic.reading.tokens import Token, spoken
from graph.magic.reading.vocabulary import FILLER
from graph.reading.words import word_set
from knowledge.names import fold

QUANTIFIERS = word_set("one some all only more less no above below")
ADJECTIVES = word_set("cheap dear weak best cheaper stronger faster new")
SIZES = dict.fromkeys(("big", "bigger", "large", "huge"), "5+ mana") | dict.fromkeys(
    ("small", "smaller", "early"), "2 or less mana"
)
RELATIVES = word_set("that which with to for against costing who")
JOINERS = word_set("that which with thats is are cost costs at of a worth priced")
PLURAL_PRONOUNS = frozenset(
    {"those", "them", "these", "em", "those cards", "those ones", "those guys", "both"}
)
KIND_TAGS = ("kind", "function", "tribe", "theme", "colours")
MOST_COPIES = 999
MOST_UNSAID = 9  # "take a Shock, go to 18" counts life, not copies


class PhraseReader:
    def __init__(self, tokens: Sequence[Token], place: int, scene: Scene, before: Sequence[Chunk]) -> None:
        self.tokens, self.place, self.scene, self.before = tokens, place, scene, before
        self.start = place
        self.item = Item()

    def peek(self, ahead: int = 0) -> Token:
        place = self.place + ahead
        return self.tokens[place] if 0 <= place < len(self.tokens) else Token(".")

    def read(self) -> Item | None:
        item = self.item
        self._quantifiers()
        self._head()
        if not item.has_head:
            self._description()
        if item.has_head:
            self._afterthought()
        elif not item.marks & {"things", "everything", "it", "weak", "dear", "no", "above", "below"}:
            self._left_unsaid()
        counted = item.count is not None and not item.marks & {"one", "above", "below"}
        something = item.has_head or counted or item.marks & {"things", "everything", "all", "more", "less"}
        return item if something and self.place > self.start else None

    def _after(self, symbols: str) -> bool:
        return bool(self.before) and self.before[-1].symbol in symbols

    def _quantifiers(self) -> None:
        item = self.item
        while True:
            token = self.peek()
            if token.sense == "number" and (item.count is None or "one" in item.marks):
                item.count = min(int(token.number or 0), MOST_COPIES)
                item.marks.discard("one")
            elif (
                token.text in ("or", "to")
                and item.count
                and self.peek(1).number == item.count + 1
                and self.peek(2).is_telling
            ):
                self.place += 1  # "2 or 3 more"
            elif self._is_top_of_list():
                return
            elif token.sense == "ordinal" and self._counts_copies():
                item.count = 1
                item.marks |= {"one", "more"}
            elif token.sense in QUANTIFIERS or token.sense in ADJECTIVES or token.text == "other":
                item.marks |= {token.sense, *["more"] * token.text.startswith("another")}
                item.count = 1 if token.sense == "one" and item.count is None else item.count
            elif self.place == self.start or token.sense or token.card or token.text not in FILLER:
                return
            self.place += 1

    def _is_top_of_list(self) -> bool:
        return self.peek().text == "top" and self.peek(1).sense == "number" and not self.peek(2).tags

    def _counts_copies(self) -> bool:
        """ "A fourth Bolt" is one more, where "the fourth card" is one of a list."""
        noun = next((t for t in self.tokens[self.place + 1 :] if t.is_telling or t.is_mark), Token("."))
        return (self.peek().number or 0) > 0 and bool(noun.card or (noun.tags and "one" in self.item.marks))

    def _head(self) -> None:
        item = self.item
        self.place += self.peek().text in ("card", "cards") and bool(self.peek(1).card)  # "the card Shock"
        token = self.peek()
        if token.card and not self._means_kind(token):
            ours = tuple(name for name in token.cards if name in self.scene.held)
            every = token.text.endswith("s") and token.card not in token.cards and ours  # "the Titans"
            item.cards = every or (token.card,)
            self.place += 1 + (self.peek(1).text in ("card", "cards"))
        elif token.sense == "ordinal" or self._is_top_of_list():
            self._ordinal(int(token.number or 1))
        elif token.sense == "it" and token.text != "they" and not self._is_determiner():
            self._refer_back(several=token.text in PLURAL_PRONOUNS)
            self.place += 1
        else:
            self.place += token.sense == "it" and self._is_determiner() and self.peek(1).sense != "deck"
            self._kinds()

    def _afterthought(self) -> None:
        """ "Bolt x4", "Thoughtseize 3" and "two lands more"."""
        self.place += (
            self.peek().text == "a" and self.peek(2).text == "of" and self.peek(3).is_mark
        )  # "a 2-of"
        item, token = self.item, self.peek()
        if (
            token.text == "or"
            and self.peek(1).sense == "number"
            and not (self.peek(2).card or self.peek(2).tags)
        ):
            self.place += 2  # "a sweeper or two"
            return
        rest = [t for t in self.tokens[self.place + 1 : self.place + 4] if t.is_telling or t.is_mark]
        ends = not rest or rest[0].is_mark or rest[0].sense == "and"
        if token.sense == "number" and item.count is None and (token.raw.lower().startswith("x") or ends):
            item.count = min(int(token.number or 0), MOST_COPIES)
            self.place += 1
        elif token.sense in ("more", "less") and ends:
            item.marks.add(token.sense)
            self.place += 1

    def _left_unsaid(self) -> None:
        """ "Lose both", and "that's too many lands, go to 24"."""
        item = self.item
        alone = not self._after("f") or symbols_of(self.before)[-2:-1] != "i"
        if alone and (item.count is not None or item.marks & {"all", "more", "less"}):
            self._look_back(several="all" in item.marks)
            item.cards *= (item.count or 0) <= MOST_UNSAID

    def _is_determiner(self) -> bool:
        after = self.peek(1)
        return bool(after.card or after.sense == "deck" or after.tagged("kind", "function", "tribe"))

    def _means_kind(self, token: Token) -> bool:
        """ "Counterspell" and "birds" are cards, but "more counterspells" and "a counterspell" are kinds."""
        if not token.tags or (
            token.text == fold(token.card) and not self.item.marks & {"one", "some", "all"}
        ):
            return False
        held, plural = token.card in self.scene.held, token.text.endswith("s")
        partial = (len(token.cards) > 1 and not held) or (plural and "tribe" in token.tags and held)
        vague = self.item.marks & {"one", "some", "more", "less", "all", "no"} and not held
        several = plural and (not self.item.count or "more" in self.item.marks) and "function" in token.tags
        return bool(partial or vague or several or "kind" in token.tags or self.peek(1).tagged(*KIND_TAGS))

    def _kinds(self) -> None:
        item = self.item
        while True:
            token = self.peek()
            if kind := self._kind_said(token):
                item.kinds.append(kind)
            elif token.sense in ("things", "everything") or (
                token.sense in ADJECTIVES and "things" in item.marks
            ):
                item.marks.add(token.sense)
            elif not ((item.kinds or item.marks) and self._joins()):
                return
            self.place += 1

    def _kind_said(self, token: Token) -> Token | None:
        item = self.item
        if token.text in SIZES:
            return Token(token.text, tags={"kind": SIZES[token.text]})
        if token.sense == "manabase" or (token.text == "mana" and not item.kinds and self._after("khlx")):
            return Token("lands", tags={"kind": "lands"})
        if token.sense == "money":
            bounds = token.tags.get("bound") and (item.kinds or item.marks & {"things", "everything", "no"})
            return Token(token.text, tags={"kind": token.text}) if bounds else None
        if token.text == "non" and self.peek(1).tagged(*KIND_TAGS):
            return Token("non", tags={"kind": "non"})
        named = token.tagged(*KIND_TAGS) and token.sense not in (*SYMBOLS, "it", "things")
        return token if named and not (item.kinds and token.card in self.scene.held) else None

    def _joins(self) -> bool:
        """Whether the next word only ties two parts: "pieces of ramp", "creatures that cost 5"."""
        ties = len(list(takewhile(lambda t: t.text in JOINERS, self.tokens[self.place : self.place + 3])))
        of_kind = self.peek().text == "of" and not self.item.kinds and self.peek(1).tagged(*KIND_TAGS)
        return of_kind or (ties > 0 and self.peek(ties).sense in ("measure", "money"))

    def _description(self) -> None:
        item, rest = self.item, self.tokens[self.place :]
        if "things" in item.marks and self.peek().text in RELATIVES and not self._after("scr"):
            words = list(takewhile(lambda t: not t.is_mark and t.sense not in ("stop", "and"), rest))
            item.described = f"cards {spoken(words)}"
            self.place += len(words)
            return
        swapping = self._after("f") and "s" in symbols_of(self.before)
        adjacent = self.peek(-1).text not in FILLER or self.peek(-1).text in ("the", "my", "of")
        if (self._after("acrlus") and adjacent) or item.marks & {"more", "less"} or swapping:
            words = list(takewhile(lambda token: token.is_unknown, rest))
            self.place += len(words)
            if words:
                self._head()
                item.described = "" if item.has_head else spoken(words)

    def _ordinal(self, place: int) -> None:
        listed, after = self.scene.listed or self.scene.mentioned, self.peek(1)
        if after.sense == "number" and (count := int(after.number or 0)) > 1 and abs(place) == 1:
            self.item.cards = listed[:count] if place == 1 else listed[-count:]
        elif -1 <= place <= len(listed) and listed:
            self.item.cards = (listed[place - (place > 0)],)
        self.item.marks.add("it")
        self.place += 1 + (after.sense in ("number", "things") or after.text in ("suggestion", "option"))

    def _refer_back(self, *, several: bool) -> None:
        """To the cards last named in this message, or else to those of the last reply."""
        self.item.marks.add("it")
        if self._after("t") or self.peek(1).sense == "is":  # "make it 3", "it is slow"
            return
        if not self._look_back(several=several):
            mentioned = self.scene.mentioned or self.scene.listed * several
            self.item.cards = mentioned if several or len(mentioned) == 1 else ()

    def _look_back(self, *, several: bool) -> bool:
        """Questions and reports count too: "why is Fog here? Cut it"."""
        own = self.tokens[self.start]
        earlier = list(takewhile(lambda token: token is not own, self.scene.tokens))
        topics = [t for before, t in pairwise([Token("."), *earlier]) if not before.text.endswith("than")]
        named = [t for t in topics if t in self.scene.cards or t.tagged("kind", "function")]
        if named and named[-1] in self.scene.cards:
            cards = tuple(dict.fromkeys(t.card for t in named if t in self.scene.cards))
            self.item.cards = cards if several else (named[-1].card,)
        elif named:
            self.item.kinds = named[-1:]
        return bool(named)
