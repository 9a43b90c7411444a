"""What is learnt from the examples: once for all games, and for each. It is kept on disk between runs."""

import hashlib
import logging
import pickle
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from random import Random
from typing import TypeVar, cast

from platformdirs import user_cache_path

from graph.language import features
from graph.language.classifier import Classifier, Row
from graph.language.examples import OFF_TOPIC, Example, read_examples
from graph.language.features import ENDS, Shapes
from graph.language.grammar import Grammar, grammar_in
from graph.language.tokens import Token
from rules.stems import stem_of

log = logging.getLogger(__name__)

T = TypeVar("T")
Lesson = tuple[Example, Shapes]

SHARED = Path(__file__).parent
BROKEN = "broken"
"""The role of a stretch that is half a clause, or runs from one into another."""
LEARNING = ("tokens", "notation", "grammar", "examples", "features", "classifier", "learning")
KEPT_SECONDS = 30 * 24 * 60 * 60
LONGEST_PHRASE = 3
NEARLY_ALL = 0.8
GENERAL = 3
"""A word that this many kinds of request use says nothing about any one of them."""


@dataclass(frozen=True)
class English:
    """How players write, whatever the game."""

    gaps: Classifier
    """Where a clause starts."""
    roles: Classifier
    topics: Classifier
    """Which game, or "" for any."""
    general: frozenset[str]
    cues: frozenset[str]


@dataclass(frozen=True)
class Usage:
    """How one game's players write."""

    intents: Classifier
    roles: Mapping[str, str]
    """Of each intent."""
    verbatim: Mapping[str, Counter[str]]
    """The labels that each clause of the examples has, names and numbers aside."""
    cued: frozenset[str]
    """The intents that hardly ever come without a cue of their own, as "rename" doesn't."""
    slots: Classifier
    """Where names stand."""
    wording: Mapping[str, frozenset[str]]
    """The words that each intent is put in."""
    plain: Counter[str]
    """How often words and short phrases were no name, and in `named`, how often they were."""
    named: Counter[str]


def folders() -> dict[str, Path]:
    """Every game's, whether it is turned on or not: roles are learnt from them all."""
    return {"": SHARED} | {path.parent.name: path for path in sorted(SHARED.parent.glob("*/language"))}


@cache
def english() -> English:
    return _kept(folders().values(), lambda: learn_english({g: lessons(f) for g, f in folders().items()}))


@cache
def usage(folder: Path) -> Usage:
    return _kept([folder, SHARED], lambda: learn_usage(lessons(folder, SHARED)))


def lessons(folder: Path, *more: Path) -> list[Lesson]:
    """The examples of these folders, as the first one's grammar sees them."""
    examples = [example for each in (folder, *more) for example in read_examples(each / "examples.txt")]
    return [(example, Shapes.of(_tokens(example), grammar_in(folder))) for example in examples]


def learn_english(by_game: Mapping[str, Sequence[Lesson]]) -> English:
    cues = Grammar().cues
    every = [(example, shapes.for_any_game(cues)) for some in by_game.values() for example, shapes in some]
    asks = [clause for example, _ in every for clause in example if clause.role in ("order", "question")]
    said = {(token.text, clause.label) for clause in asks for token in clause.tokens if not token.names}
    random = Random(0)
    return English(
        gaps=Classifier.fit([row for lesson in every for row in _gap_rows(*lesson)]),
        roles=Classifier.fit([row for lesson in every for row in _role_rows(*lesson, random)]),
        topics=Classifier.fit(
            [(features.of_topic(_tokens(e)), game) for game, some in by_game.items() for e, _ in some]
        ),
        general=frozenset(word for word, labels in Counter(w for w, _ in said).items() if labels >= GENERAL),
        cues=cues,
    )


def learn_usage(taught: Sequence[Lesson]) -> Usage:
    clauses = [clause for example, _ in taught for clause in example]
    wording: defaultdict[str, set[str]] = defaultdict(set)
    for clause in clauses:
        wording[clause.label].update(token.text for token in clause.tokens if not token.names)
    intents: list[Row] = []
    has_cue: defaultdict[str, list[bool]] = defaultdict(list)
    verbatim: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for example, shapes in taught:
        for clause, span in zip(example, _spans(example), strict=True):
            intents.append((shapes.clause(*span), clause.label))
            verbatim[shapes.verbatim(*span)][clause.label] += 1
            has_cue[clause.label].append(any(clause.label in cues for cues in shapes.cues[slice(*span)]))
    return Usage(
        intents=Classifier.fit(intents),
        roles={clause.label: clause.role for clause in clauses},
        verbatim=dict(verbatim),
        cued=frozenset(label for label, seen in has_cue.items() if sum(seen) >= NEARLY_ALL * len(seen)),
        slots=Classifier.fit([row for example, _ in taught for row in _slot_rows(example)]),
        wording={label: frozenset({*words, *map(stem_of, words)}) for label, words in wording.items()},
        plain=Counter(phrase for clause in clauses for phrase in _phrases(clause.tokens)),
        named=Counter(token.text for clause in clauses for token in clause.tokens if token.form == "name"),
    )


def _tokens(example: Example) -> list[Token]:
    return [token for clause in example for token in clause.tokens]


def _spans(example: Example) -> list[tuple[int, int]]:
    return list(pairwise(accumulate((len(clause.tokens) for clause in example), initial=0)))


def _gap_rows(example: Example, shapes: Shapes) -> Iterator[Row]:
    starts = {start for start, _ in _spans(example)}
    for place, word in enumerate(shapes.words):
        if place and word not in ENDS:
            yield shapes.gap(place), str(place in starts)


def _role_rows(example: Example, shapes: Shapes, random: Random) -> Iterator[Row]:
    spanned = list(zip(example, _spans(example), strict=True))
    for clause, (start, end) in spanned:
        if clause.role != OFF_TOPIC:
            yield shapes.clause(start, end), clause.role
        if end - start > 3 and random.random() < 1 / 2:
            cut = random.randrange(start + 1, end - 1)
            yield shapes.clause(*random.choice([(start, cut), (cut, end)])), BROKEN
    for (first, (start, _)), (second, (_, end)) in pairwise(spanned):
        if first.label != second.label:
            yield shapes.clause(start, end), BROKEN


def _slot_rows(example: Example) -> Iterator[Row]:
    """Neighbours are seen by their words, since names aren't yet known when one is looked for."""
    tokens = _tokens(example)
    pieces = [token.text.split() if token.form == "name" else [features.shape(token)] for token in tokens]
    words = [word for piece in pieces for word in piece]
    for token, piece, start in zip(tokens, pieces, accumulate(map(len, pieces), initial=0), strict=False):
        if token.form in ("word", "name"):
            yield features.of_slot(words, start, start + len(piece)), str(token.form == "name")


def _phrases(tokens: Sequence[Token]) -> Iterator[str]:
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(tokens)) + 1):
            if tokens[end - 1].names or tokens[end - 1].form == "mark":
                break
            yield " ".join(token.text for token in tokens[start:end])


def _kept(sources: Iterable[Path], learn: Callable[[], T]) -> T:
    """Learning takes seconds, so it is done again only when the examples, grammars or learners change."""
    files = [
        *(SHARED / f"{module}.py" for module in LEARNING),
        *(file for folder in sources for file in sorted(folder.glob("*.txt"))),
    ]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    path = user_cache_path("theorycraft") / f"{digest[:16]}.pickle"
    with suppress(Exception):  # missing, half written, or from another numpy
        return cast(T, pickle.loads(path.read_bytes()))
    log.info("learning to read, which takes a few seconds and is done once")
    learnt = learn()
    with suppress(OSError):  # a read-only home only costs the next start those seconds
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for old in path.parent.glob("*.pickle"):
            if old.stat().st_mtime < time.time() - KEPT_SECONDS:
                old.unlink()
        path.write_bytes(pickle.dumps(learnt))
    return learnt
