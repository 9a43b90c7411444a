"""A deck while it is being changed, with a record of why."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal

from rules.errors import Refusal
from rules.magic.building.brief import Brief
from rules.magic.building.commander.real_decks import Lore
from rules.magic.building.expert import Appraisal, Built, Expert
from rules.magic.cards.card import Card, CardTest, Pile, Pool
from rules.magic.cards.colours import in_order, within
from rules.magic.cards.filter import CardFilter
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.commanders import colours_to_choose, identity_of
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import Format, FormatKey
from rules.magic.decks.legality import ANY_NUMBER, copy_limit
from rules.magic.decks.price import DOLLARS, Prices
from rules.magic.editing.replacement import Merits
from rules.magic.editing.steps import BOARDS, Board, Step
from rules.magic.mana.sources import mana_made
from rules.magic.mana.symbols import letters_of
from rules.model import Frozen
from rules.wording import counted

ASKED_FOR = "You asked for"
"""Starts the reason of a card that came in as one of a kind, which later tweaks are slow to cut."""


@dataclass(frozen=True)
class Workbench:
    """What an edit draws on."""

    pool: Pool
    similarity: Similarity
    legal_in: Callable[[FormatKey], Sequence[Card]]
    """The best known first."""
    expert: Callable[[FormatKey], Expert]
    lore: Callable[[], Lore]
    """Called only where combos matter, since it is slow to load."""
    kinds: Mapping[CardFilter, CardTest]
    """What each `Step.kind` covers."""
    prices: Prices = DOLLARS
    """In the player's currency. A brief's budget is always in dollars."""

    def covers(self, step: Step) -> CardTest:
        return self.kinds[step.kind] if step.kind else lambda card: card.name == step.card


class Change(Frozen):
    name: str
    change: int
    board: Board | Literal["command"]
    asked: bool
    """False for upkeep: what only keeps the deck legal, whole and castable."""
    reason: str


class Draft:
    def __init__(self, deck: Deck, bench: Workbench, most: int | None) -> None:
        self.bench, self.pool, self.original = bench, bench.pool, deck
        self.most = most
        """The most cards that may be swapped."""
        self.frame = deck
        """All of the deck but its two boards."""
        self.boards: dict[Board, Counter[str]] = {
            "main": Counter(deck.cards),
            "side": Counter(deck.sideboard),
        }
        self.changes: list[Change] = []
        self.remarks: list[str] = []
        self.problems: list[str] = []
        self.kept: list[CardTest] = []
        """Cards that the player said to leave alone."""
        self.wanted: list[CardTest] = []
        """Kinds that the player asked for more of, which upkeep cuts last."""
        self.barred: list[CardTest] = []
        """Cards that the player cut, which nothing brings back."""
        self.unwanted: list[CardTest] = []
        """Kinds that the player asked for fewer of, which come in only where nothing else fits."""
        self.gained = ""
        """Colours that the deck has taken up and has no lands for yet."""
        self.mending = False
        """Whether the deck must come out legal, even if it came in illegal."""
        self.land_target = self.land_count
        self._advice: Deck | None = None
        self._appraised: tuple[Appraisal, Merits] | None = None

    def fork(self) -> "Draft":
        """A copy to try a step on."""
        twin = copy(self)
        vars(twin).update({name: [*value] for name, value in vars(self).items() if isinstance(value, list)})
        twin.boards = {board: pile.copy() for board, pile in self.boards.items()}
        return twin

    @property
    def deck(self) -> Deck:
        return self.frame.but(cards=dict(+self.boards["main"]), sideboard=dict(+self.boards["side"]))

    @property
    def rules(self) -> Format:
        return self.frame.rules

    @property
    def brief(self) -> Brief:
        return self.frame.brief or Brief(format=self.frame.format)

    @property
    def size(self) -> int:
        return self.boards["main"].total() + len(self.frame.commanders)

    @property
    def land_count(self) -> int:
        return sum(count for card, count in self.pile().items() if card.is_land)

    @property
    def colours(self) -> str:
        """Those that the deck may play, or else those that it does."""
        leaders = self.frame.leaders(self.pool)
        if leaders and not colours_to_choose(leaders):
            return identity_of(leaders)
        pile = self.pile()
        made = in_order([self.gained, letters_of(mana_made(pile))])
        played = in_order([self.brief.colours or "", *(card.colours for card in pile)])
        return in_order(colour for colour in played if colour in made or not made)

    @property
    def appraisal(self) -> Appraisal:
        """Of the deck as it came, or as it was when its format, commander or colours last changed."""
        self._appraised = self._appraised or self._appraise(self.frame)
        return self._appraised[0]

    @property
    def merits(self) -> Merits:
        self._appraised = self._appraised or self._appraise(self.frame)
        return self._appraised[1]

    def _appraise(self, deck: Deck) -> tuple[Appraisal, Merits]:
        appraisal = self.bench.expert(deck.format).appraise(deck)
        return appraisal, Merits(deck, self.pool, appraisal)

    @property
    def advice(self) -> Deck:
        """The deck with the sideboard that the expert would give it."""
        if self._advice is None:
            brief = self.brief.but(include={}, colours=None)
            bare = Built(deck=self.frame.but(sideboard={}, brief=brief), name="")
            self._advice = self.bench.expert(self.frame.format).finish(bare).deck
        return self._advice

    def _moved(self, sign: int, board: Board) -> int:
        return sum(abs(c.change) for c in self.changes if c.change * sign > 0 and c.board == board)

    def swapped(self, *boards: Board) -> int:
        """A card that leaves counts as a swap, since upkeep will bring in another."""
        return sum(max(self._moved(1, board), self._moved(-1, board)) for board in boards or BOARDS)

    def allowance(self, sign: int, board: Board = "main") -> int:
        """How many more cards may come in (1) or go out (-1)."""
        used = self.swapped() - self.swapped(board) + self._moved(sign, board)
        return ANY_NUMBER if self.most is None else max(self.most - used, 0)

    def allowed(self, count: int, sign: int, board: Board) -> int:
        """The count, within the player's limit on changes."""
        allowance = self.allowance(sign, board)
        if count > allowance:
            stopped = f"I stopped at your limit of {counted(self.most or 0, 'change')}."
            if not allowance:
                raise Refusal(stopped)
            self.problems.append(stopped)
        return min(count, allowance)

    def merit(self, card: Card, copy: int = 1) -> float:
        return self.merits.of(card, copy)

    def reason(self, card: Card) -> str:
        words = self.appraisal.reason(card)
        return f"{words[:1].upper()}{words[1:].rstrip('.')}."

    def appraise_with(self, cards: Pile) -> None:
        """An expert looks only at colours that the deck plays, so it must be shown cards of a new one."""
        shown = self.deck.but(cards=self.deck.cards | {card.name: copies for card, copies in cards.items()})
        self._appraised = self._appraise(shown)

    def named(self, name: str) -> None:
        """Later tweaks spare a card that the player asked for."""
        if name in self.pool and not self.pool[name].is_basic:
            avoid = tuple(other for other in self.brief.avoid if other != name)
            self.rebrief(include={name: None} | self.brief.include, avoid=avoid)

    def dismissed(self, name: str) -> None:
        """Later tweaks don't bring back a card, or copies of it, that the player cut."""
        self.rebrief(avoid=tuple(dict.fromkeys([*self.brief.avoid, name])))

    def reframe(self, **changes: Any) -> None:
        """Change what the deck is, so that cards are worth something else to it."""
        self.frame, self._appraised, self._advice = self.deck.but(**changes), None, None

    def rebrief(self, **changes: Any) -> None:
        self.frame = self.frame.but(brief=self.brief.but(**changes))

    def pile(self, board: Board = "main") -> dict[Card, int]:
        held = self.boards[board].items()
        return {self.pool[name]: count for name, count in held if count and name in self.pool}

    def room_for(self, card: Card) -> int:
        held = sum(pile[card.name] for pile in self.boards.values()) + (card.name in self.frame.commanders)
        most = copy_limit(card, self.rules)
        return max((self.frame.brief.within_reach(card, most) if self.frame.brief else most) - held, 0)

    def in_identity(self, card: Card) -> bool:
        return not self.frame.commanders or within(card.identity, self.colours)

    def is_fixed(self, card: Card) -> bool:
        """Whether only naming it may take it out."""
        return card.name in self.frame.locked or any(kept(card) for kept in self.kept)

    def asked_for(self, board: Board = "main") -> set[str]:
        return {c.name for c in self.changes if c.asked and c.board == board}

    def added(self, board: Board = "main") -> set[str]:
        return {c.name for c in self.changes if c.asked and c.board == board and c.change > 0}

    def shift(
        self, name: str, change: int, reason: str, *, board: Board = "main", asked: bool = True
    ) -> None:
        if change:
            self.boards[board][name] += change
            self.changes.append(Change(name=name, change=change, board=board, asked=asked, reason=reason))

    def net_changes(self) -> tuple[Change, ...]:
        """One for each card and board, the asked ones first."""
        merged: dict[tuple[str, str], Change] = {}
        for change in sorted(self.changes, key=lambda change: not change.asked):
            first = merged.get((change.name, change.board))
            merged[change.name, change.board] = (
                first.but(change=first.change + change.change) if first else change
            )
        return tuple(change for change in merged.values() if change.change)
