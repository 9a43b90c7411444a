"""What a game gives the reader."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from graph.language.clauses import Clause
from graph.language.english import is_english
from graph.language.grammar import Grammar, grammar_in
from graph.language.learning import Usage, english, usage
from graph.language.lexicon import Lexicon
from graph.language.names import Spotter
from graph.language.spelling import Speller
from graph.language.tokens import Token
from graph.requests import Message, Request
from graph.turn import Turn

Builder = Callable[[Clause], Iterable[Request]]
"""The requests that a clause makes if it has this intent, or none if it can't have it. It changes nothing."""

JARGON = 3  # a word that no dictionary has is no typo once the examples use it this often


@dataclass(frozen=True)
class Language:
    folder: Path
    """It holds `grammar.txt` and `examples.txt`."""
    lexicons: Callable[[Turn], Sequence[Lexicon]]
    """The catalogue's names, and those at hand."""
    intents: Mapping[str, Builder]
    """By their label in the examples."""
    gloss: Callable[[Request], str]
    """What a request will do, as an order in plain words: "cut 2 Shock"."""
    gathers: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Intents whose clauses are read as one, each with the other labels that it takes in."""
    open_ended: Collection[str] = ()
    """Intents in which any unfamiliar word may be a wish, and so is never taken for filler."""
    options: Mapping[type[Request], str] = field(default_factory=dict)
    """The intent of the free text that comes with each command or form."""
    brought: Callable[[Message, Turn], Sequence[Request]] = lambda message, turn: ()
    """For this game's files or pasted lists: the request, and then a `Message` of any words that came too."""

    @property
    def usage(self) -> Usage:
        return usage(self.folder)

    @property
    def grammar(self) -> Grammar:
        return grammar_in(self.folder)

    @cached_property
    def speller(self) -> Speller:
        said = (word for word, uses in self.usage.plain.most_common() if uses >= JARGON or is_english(word))
        known = [*(word for word in said if " " not in word), *sorted(self.grammar.words | english().general)]
        return Speller(known, sorted(word for word in self.grammar.openers["revisable"] if word.isalpha()))

    def wording(self, labels: Iterable[str]) -> frozenset[str]:
        """The words that these intents are put in, and those that any may be."""
        return english().general.union(
            self.grammar.glue, *(self.usage.wording.get(said, ()) for said in labels)
        )

    def names(self, turn: Turn) -> Sequence[Lexicon]:
        return turn.looked_up(self.folder, lambda: self.lexicons(turn))

    def learn(self) -> object:
        return english(), self.usage

    def warm(self, turn: Turn) -> object:
        return self.spot([], turn)

    def spot(self, tokens: Sequence[Token], turn: Turn) -> tuple[list[Token], float]:
        """With typos mended and each name as one token, and the log-odds of the surest name."""
        return Spotter(self.names(turn), self.usage, self.grammar.words).spot(self.speller.mended(tokens))
