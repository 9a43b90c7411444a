"""Search by meaning: one Chroma collection for each kind of thing in a generation."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from knowledge.embedding import REVISIONS, Embedder, EmbedderName, Vectors, load_embedder
from knowledge.progress import Progress
from rules.errors import Unavailable

CHUNK = 2_000  # Chroma takes at most 5,461 rows at once
HNSW = {"space": "cosine", "ef_search": 200}


@dataclass(frozen=True)
class Entry:
    id: str
    text: str
    metadata: Mapping[str, str | int | float | bool | list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Hit:
    id: str
    similarity: float


@dataclass(frozen=True)
class Query:
    folder: Path
    kind: str
    near: str
    """A text, or with `by_id`, an entry."""
    by_id: bool
    limit: int
    where: Mapping[str, Any] | None
    ids: Sequence[str] | None


Searcher = Callable[[Query], list[Hit] | None]
"""Has another process answer, so that only one holds the indexes and the model. None if it can't."""


class SearchIndex:
    """The collections of one generation: in its folder, or on a Chroma server under its name."""

    def __init__(
        self, folder: Path, embedder: EmbedderName, chroma_url: str | None, searcher: Searcher | None = None
    ) -> None:
        self._searcher = searcher
        self.embedder_name = embedder
        self._folder = folder
        self._chroma_url = chroma_url
        self._prefix = f"{folder.parent.name}-{folder.name}-"
        self._client: Any = None
        self._collections: dict[str, Any] = {}
        self._lock = threading.Lock()

    def write(self, kind: str, entries: Sequence[Entry], previous: Path | None, progress: Progress) -> None:
        """Index the entries, embedding only texts that the previous generation didn't have."""
        vectors = self._vectors(kind, [entry.text for entry in entries], previous, progress)
        collection = self._connect().create_collection(
            self._prefix + kind, embedding_function=None, configuration={"hnsw": HNSW}
        )
        for start in range(0, len(entries), CHUNK):
            chunk = entries[start : start + CHUNK]
            collection.add(
                ids=[entry.id for entry in chunk],
                embeddings=vectors[start : start + CHUNK],
                # Chroma rejects empty lists and empty metadata.
                metadatas=[{k: v for k, v in e.metadata.items() if v != []} or None for e in chunk],
            )
            progress.update(f"Indexing {kind}", start + len(chunk), len(entries))

    def search(
        self,
        kind: str,
        text: str,
        limit: int,
        *,
        where: Mapping[str, Any] | None = None,
        ids: Sequence[str] | None = None,
    ) -> list[Hit]:
        """The nearest entries, best first, optionally within a Chroma filter or a list of ids."""
        return self.answer(Query(self._folder, kind, text, False, limit, where, ids))

    def similar(
        self,
        kind: str,
        entry_id: str,
        limit: int,
        *,
        where: Mapping[str, Any] | None = None,
        ids: Sequence[str] | None = None,
    ) -> list[Hit]:
        """The entries nearest to another one, which is left out."""
        hits = self.answer(Query(self._folder, kind, entry_id, True, limit + 1, where, ids))
        return [hit for hit in hits if hit.id != entry_id][:limit]

    def answer(self, query: Query) -> list[Hit]:
        if query.ids is not None and not query.ids:
            return []
        hits = self._searcher(query) if self._searcher else None
        return self._nearest(query) if hits is None else hits

    def check(self) -> None:
        """Raises `Unavailable` unless every collection answers a query."""
        for vectors in self._folder.glob(f"*.{self.embedder_name}.npz"):
            self.search(vectors.name.partition(".")[0], "check", 1)

    def close(self) -> None:
        with self._lock:
            if self._client is not None:
                self._client.close()
            self._client = None
            self._collections.clear()

    def drop(self) -> None:
        """Remove the collections from the Chroma server. Those in a folder go with the folder."""
        if self._chroma_url:
            for collection in self._connect().list_collections():
                if collection.name.startswith(self._prefix):
                    self._connect().delete_collection(collection.name)
        self.close()

    def _nearest(self, query: Query) -> list[Hit]:
        vectors = None if query.by_id else self._embedder().embed([query.near])
        with self._reading(query.kind) as collection:
            if vectors is None:
                vectors = collection.get(ids=[query.near], include=["embeddings"])["embeddings"]
            found = collection.query(
                query_embeddings=vectors,
                n_results=query.limit,
                where=query.where or None,
                ids=None if query.ids is None else list(query.ids),
                include=["distances"],
            )
        return [
            Hit(i, 1 - distance) for i, distance in zip(found["ids"][0], found["distances"][0], strict=True)
        ]

    @contextmanager
    def _reading(self, kind: str) -> Iterator[Any]:
        try:
            if kind not in self._collections:
                name = self._prefix + kind
                self._collections[kind] = self._connect().get_collection(name, embedding_function=None)
            yield self._collections[kind]
        except Exception as error:  # Chroma raises its own errors, ValueError and its transport's
            raise Unavailable(
                "The search index is damaged or out of reach. The bot's operator can rebuild it "
                "with “theorycraft sync --force”."
            ) from error

    def _connect(self) -> Any:
        import chromadb  # costs most of a second, which most commands don't need to pay

        with self._lock:
            if self._client is None:
                settings = chromadb.config.Settings(anonymized_telemetry=False)
                self._client = (
                    chromadb.HttpClient(self._chroma_url, settings=settings)
                    if self._chroma_url
                    else chromadb.PersistentClient(self._folder / "chroma", settings)
                )
            return self._client

    def _embedder(self) -> Embedder:
        embedder = load_embedder(self.embedder_name)
        if embedder.name != self.embedder_name:
            raise Unavailable(
                "The search model can't be loaded. “theorycraft sync” rebuilds the index without it."
            )
        return embedder

    def _vectors(self, kind: str, texts: list[str], previous: Path | None, progress: Progress) -> Vectors:
        file_name = f"{kind}.{self.embedder_name}.npz"
        salt = REVISIONS[self.embedder_name]
        keys = [hashlib.blake2b(text.encode(), digest_size=12, salt=salt).hexdigest() for text in texts]
        known: dict[str, Vectors] = {}
        if previous and (previous / file_name).exists():
            with np.load(previous / file_name) as saved:
                known = dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
        new = sorted(
            {k: t for k, t in zip(keys, texts, strict=True) if k not in known}.items(),
            key=lambda p: len(p[1]),
        )
        for start in range(0, len(new), CHUNK):
            new_keys, new_texts = zip(*new[start : start + CHUNK], strict=True)
            known.update(zip(new_keys, self._embedder().embed(new_texts), strict=True))
            progress.update(f"Embedding {kind}", start + len(new_keys), len(new))
        vectors = np.array([known[key] for key in keys], np.float32)
        np.savez(self._folder / file_name, keys=keys, vectors=vectors.astype(np.float16))
        return vectors
