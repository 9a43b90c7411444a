"""Writing a game's data as generations, so that a sync lands whole or not at all."""

import hashlib
import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import ValidationError

from knowledge.dataset import Dataset, Draft, Generation, Manifest
from knowledge.downloads import Downloader
from knowledge.embedding import EmbedderName, load_embedder
from knowledge.feeds import FeedState, feeds_in, fetch_feeds
from knowledge.progress import Progress
from knowledge.search import Searcher, SearchIndex
from knowledge.sources import Sources
from rules.errors import BadInput, Busy, Unavailable

POINTER = "CURRENT"
MANIFEST = "manifest.json"
SYNCED = "synced-"
STARTER = "starter-"

Feeds = dict[str, FeedState]


@dataclass(frozen=True)
class Generations:
    """The generations of one game, in the data folder."""

    dataset: Dataset[Any]
    home: Path
    embedder: EmbedderName = "minilm"
    chroma_url: str | None = None
    searcher: Searcher | None = None

    @property
    def root(self) -> Path:
        return self.home / self.dataset.name

    def pointer(self) -> str | None:
        """The name of the generation that the last sync made."""
        try:
            return (self.root / POINTER).read_text().strip()
        except FileNotFoundError:
            return None

    def checked(self) -> datetime | None:
        """When a sync last succeeded, even if it found nothing new."""
        return datetime.fromtimestamp((self.root / POINTER).stat().st_mtime, UTC) if self.synced() else None

    def synced(self) -> Generation | None:
        name = self.pointer()
        return self._read(self.root / name) if name else None

    def manifest(self) -> Manifest | None:
        """Of the last sync, with its feeds' dates as they are now."""
        name = self.pointer()
        return self._manifest(self.root / name) if name else None

    def starter(self) -> Generation:
        """The starter pack's generation, compiled the first time that it is needed."""
        fingerprint = self._fingerprint(self.dataset.starter_pack, self.embedder)
        folder = self.root / f"{STARTER}{fingerprint[:12]}"
        self.root.mkdir(parents=True, exist_ok=True)
        with FileLock(self.root / "starter.lock"):
            if generation := self._read(folder):
                return generation
            self._remove(STARTER, keep=set())
            return self._write(folder, fingerprint, self.dataset.compile_starter, Progress(), {})

    def sync(self, source: Path | Sources, progress: Progress, *, force: bool = False) -> Manifest:
        """Load from a folder that holds the game's own, or from the public sources."""
        self.root.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.root / "sync.lock", timeout=0):
                return self._sync(*self._gather(source, progress, force), progress, force)
        except Timeout:
            raise Busy(f"Another sync of {self.dataset.name} is running.") from None

    def _gather(self, source: Path | Sources, progress: Progress, force: bool) -> tuple[Path, Feeds]:
        feeds = self.dataset.feeds
        if isinstance(source, Path):
            if not (folder := source / self.dataset.name).is_dir():
                raise BadInput(f"{source} has no “{self.dataset.name}” folder.")
            return folder, feeds_in(feeds, folder)
        folder = self.root / "downloads"
        with closing(Downloader(source, progress)) as downloader:
            return folder, fetch_feeds(feeds, downloader, folder, self.root / "incoming", force=force)

    def _sync(self, source: Path, feeds: Feeds, progress: Progress, force: bool) -> Manifest:
        embedder = load_embedder(self.embedder).name
        if embedder != self.embedder:
            progress.say(
                "The search model could not be downloaded, so search will match words and functions."
            )
        fingerprint = self._fingerprint(source, embedder)
        current = self.synced()
        if current and not force:
            _check_nothing_is_lost(current.manifest.feeds, feeds)
        if current and current.manifest.fingerprint == fingerprint and not force:
            manifest = current.manifest.but(feeds=feeds)
            _write_durably(current.folder / MANIFEST, manifest.model_dump_json())
            (self.root / POINTER).touch()
            progress.say(f"Nothing has changed in {self.dataset.name}.")
            return manifest
        serving = self.pointer()
        folder = self.root / f"{SYNCED}{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        try:
            compile_into = partial(self.dataset.compile, source)
            generation = self._write(folder, fingerprint, compile_into, progress, feeds)
            _write_durably(self.root / POINTER, folder.name)
        finally:
            # The one before stays, for requests that began with it.
            self._remove(SYNCED, keep={serving, self.pointer()})
        return generation.manifest

    def _write(
        self,
        folder: Path,
        fingerprint: str,
        compile_into: Callable[[Draft], str],
        progress: Progress,
        feeds: Feeds,
    ) -> Generation:
        folder.mkdir()
        previous = self.pointer()
        with closing(self._index(folder, load_embedder(self.embedder).name)) as index:
            summary = compile_into(Draft(folder, progress, self.root / previous if previous else None, index))
        manifest = Manifest(
            format=self.dataset.format,
            fingerprint=fingerprint,
            embedder=index.embedder_name,
            starter=folder.name.startswith(STARTER),
            summary=summary,
            made=datetime.now(UTC),
            feeds=feeds,
        )
        _write_durably(folder / MANIFEST, manifest.model_dump_json())
        return Generation(folder, manifest, index)

    def _read(self, folder: Path) -> Generation | None:
        manifest = self._manifest(folder)
        return Generation(folder, manifest, self._index(folder, manifest.embedder)) if manifest else None

    def _manifest(self, folder: Path) -> Manifest | None:
        try:
            manifest = Manifest.model_validate_json((folder / MANIFEST).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None
        return manifest if manifest.format == self.dataset.format else None

    def _index(self, folder: Path, embedder: EmbedderName) -> SearchIndex:
        return SearchIndex(folder, embedder, self.chroma_url, self.searcher)

    def _remove(self, prefix: str, keep: set[str | None]) -> None:
        for folder in self.root.glob(f"{prefix}*"):
            if folder.name not in keep:
                self._index(folder, self.embedder).drop()
                shutil.rmtree(folder, ignore_errors=True)

    def _fingerprint(self, source: Path, embedder: EmbedderName) -> str:
        digest = hashlib.sha256(f"{self.dataset.format} {embedder} {self.chroma_url}".encode())
        for path in sorted(source.rglob("[!._]*")):
            if path.is_file():
                with path.open("rb") as stream:
                    digest.update(path.relative_to(source).as_posix().encode())
                    digest.update(hashlib.file_digest(stream, "sha256").digest())
        return digest.hexdigest()


def _check_nothing_is_lost(serving: Feeds, fetched: Feeds) -> None:
    """Data that came from a folder is in no mirror, so a feed that fails has nothing to fall back on."""
    for key, state in fetched.items():
        if state.problem and (state.as_of or date.min) < (serving.get(key, state).as_of or date.min):
            raise Unavailable(state.problem)


def _write_durably(path: Path, text: str) -> None:
    part = path.with_suffix(".part")
    with part.open("w", encoding="utf-8") as out:
        out.write(text)
        out.flush()
        os.fsync(out.fileno())
    part.replace(path)
