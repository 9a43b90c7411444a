"""What a message asks for, learned from examples by its wording and its meaning."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from graph.magic.reading.lexicon import Lexicon
from graph.magic.reading.measures import with_measures
from graph.magic.reading.mood import is_question, is_remark, sentences
from graph.magic.reading.tokens import Token, split
from graph.magic.reading.vocabulary import table
from knowledge.embedding import EmbedderName, load_embedder

# Both by leave-one-out accuracy on the examples.
MEANING = 0.5
RIDGE = 0.3

UNKNOWN_GRADES = 3
TAGS = ("format", "colours", "function", "kind", "archetype", "tribe", "theme")


class Intents:
    """Kernel ridge regression, which unlike a nearest example learns which words tell intents apart."""

    def __init__(self, embedder: EmbedderName) -> None:
        self._embedder = load_embedder(embedder)
        labels, examples = zip(*_examples(), strict=True)
        self.labels = list(dict.fromkeys(labels))
        found = [_features(example) for example in examples]
        self._columns = {feature: column for column, feature in enumerate(sorted(set().union(*found)))}
        counts = self._counted(found)
        self._rarity = np.log(1 + len(found) / counts.sum(axis=0)).astype(np.float32)
        self._wording = self._weighted(counts)
        self._meaning = self._embedded(examples)
        kernel = self._likeness(self._wording, self._meaning)
        wanted = np.array(labels)[:, None] == np.array(self.labels)
        self._weights = np.linalg.solve(kernel + RIDGE * np.eye(len(found), dtype=np.float32), wanted)

    def scores(self, tokens: Sequence[Token]) -> dict[str, float]:
        """For each intent, about 1 where the message is surely that and about 0 where it isn't."""
        wording = self._weighted(self._counted([_features(tokens)]))
        scores = self._likeness(wording, self._embedded([tokens]))[0] @ self._weights
        return dict(zip(self.labels, map(float, scores), strict=True))

    def _counted(self, messages: Sequence[set[str]]) -> csr_array:
        cells = [
            (row, self._columns[f])
            for row, found in enumerate(messages)
            for f in found & self._columns.keys()
        ]
        shape = len(messages), len(self._columns)
        return csr_array((np.ones(len(cells), np.float32), tuple(zip(*cells, strict=True))), shape)

    def _weighted(self, counts: csr_array) -> csr_array:
        """Rare features count for more, and each row has a length of 1."""
        rows = counts * self._rarity
        return csr_array(rows / np.sqrt((rows * rows).sum(axis=1))[:, None])

    def _embedded(self, messages: Sequence[Sequence[Token]]) -> NDArray[np.float32]:
        return self._embedder.embed(
            [" ".join("card x" if _is_card(t) else t.text for t in m) for m in messages]
        )

    def _likeness(self, wording: csr_array, meaning: NDArray[np.float32]) -> NDArray[np.float32]:
        alike = (1 - MEANING) * (wording @ self._wording.T).toarray() + MEANING * meaning @ self._meaning.T
        return np.asarray(alike, np.float32)


@cache
def intents(embedder: EmbedderName) -> Intents:
    return Intents(embedder)


def _is_card(token: Token) -> bool:
    return bool(token.card) and not token.tags


def _features(tokens: Sequence[Token]) -> set[str]:
    """Words and their parts in the grammar, alone and in pairs, with the mood and how much is unknown."""
    telling = [token for token in tokens if token.text not in (",", ".", "the", "please")]
    parts = ["^", *map(_part, telling), "$"]
    words = [word[:6] for t in tokens if not t.card and t.number is None for word in t.text.split()]
    said = list(sentences(tokens))
    mood = "<asks>" if any(map(is_question, said)) else "<says>" if all(map(is_remark, said)) else "<tells>"
    named = {part for part in parts if part.startswith("<")}
    unknown = round(UNKNOWN_GRADES * sum(token.is_unknown for token in telling) / max(len(telling), 1))
    return {
        *parts[1:-1],
        *map(" ".join, pairwise(parts)),
        *words,
        *(f"{mood} {part}" for part in (*named, f"<unknown {unknown}>")),
        *(f"{word} … <card>" for word in words if "<card>" in named),
        mood,
    }


def _part(token: Token) -> str:
    if _is_card(token):
        return "<card>"
    named = token.sense or next((tag for tag in TAGS if tag in token.tags), "")
    return f"<{named}>" if named else token.text[:6]


def _examples() -> list[tuple[str, list[Token]]]:
    lexicon = Lexicon([*table("tribes"), "Dragon", "Angel", "Soldier"])
    examples, label = [], ""
    for line in files(__package__).joinpath("examples.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            examples.append((label, with_measures(lexicon.phrases(split(line.replace("@", "[[card]]"))))))
    return examples
