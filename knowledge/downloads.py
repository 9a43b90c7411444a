"""Mirroring public sources into a folder, so that one set of readers serves network and disk."""

import hashlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
import tenacity

from knowledge.progress import Progress
from knowledge.sources import Sources
from rules.errors import Unavailable

T = TypeVar("T")

HEADERS = {"User-Agent": "Theorycraft/0.1 (a Discord bot for gaming leagues)", "Accept": "*/*"}
TRIES = 5
LONGEST_WAIT_SECONDS = 60
LOCKOUT_SECONDS = 30  # how long Scryfall refuses a client after a 429
PASSING_STATUSES = {403, 408, 429, 500, 502, 503, 504}  # GitHub answers 403 when it limits the rate
PARALLEL_FILES = 4


class Missing(Unavailable):
    """The source has no such file."""


class Downloader:
    """Fetches with retries, and leaves each file either as it was or whole."""

    def __init__(self, sources: Sources, progress: Progress, first_wait_seconds: float = 1) -> None:
        self.sources = sources
        self.progress = progress
        self._first_wait = first_wait_seconds
        self._client = httpx.Client(headers=HEADERS, timeout=60, follow_redirects=True)

    def close(self) -> None:
        self._client.close()

    def json(self, url: str) -> Any:
        def get() -> Any:
            return self._client.get(url).raise_for_status().json()

        return self._retried(url, get)

    def file(self, url: str, target: Path) -> None:
        """Stream a file, unless its ETag is unchanged. A `.gz` target stays compressed on disk."""
        self._retried(url, lambda: self._stream(url, target))

    def github_file(self, repository: str, path: str, target: Path) -> None:
        self.file(self._raw_url(repository, path), target)

    def github_listing(self, repository: str, folder: str) -> dict[str, str]:
        """Each file under a folder of the main branch, with its blob hash. Costs one API call."""
        tree = quote(f"main:{folder}", safe=":/")
        listing = self.json(f"{self.sources.github_api_url}/repos/{repository}/git/trees/{tree}?recursive=1")
        if listing.get("truncated"):
            raise Unavailable(f"GitHub cut the list of files in {repository}/{folder} short.")
        return {entry["path"]: entry["sha"] for entry in listing["tree"] if entry["type"] == "blob"}

    def github_files(self, repository: str, folder: str, listing: dict[str, str], target: Path) -> None:
        """Make `target` hold just the listed files, fetching only those that are new or changed."""
        wanted = {target / path: sha for path, sha in listing.items() if _stays_inside(path)}
        for old in [path for path in target.rglob("*") if path.is_file() and path not in wanted]:
            old.unlink()
        changed = [path for path, sha in wanted.items() if not path.exists() or _blob_hash(path) != sha]

        def fetch(path: Path) -> None:
            url = self._raw_url(repository, f"{folder}/{path.relative_to(target).as_posix()}")
            content = self._retried(url, lambda: self._client.get(url).raise_for_status().content)
            with _replacing(path) as part:
                part.write_bytes(content)

        with ThreadPoolExecutor(PARALLEL_FILES) as pool:
            list(self.progress.track(f"Downloading {folder}", pool.map(fetch, changed), len(changed)))

    def _raw_url(self, repository: str, path: str) -> str:
        return f"{self.sources.github_raw_url}/{repository}/main/{quote(path)}"

    def _stream(self, url: str, target: Path) -> None:
        etag = target.with_name(f".{target.name}.etag")
        headers = {"If-None-Match": etag.read_text()} if target.exists() and etag.exists() else {}
        with self._client.stream("GET", url, headers=headers) as response:
            if response.status_code == httpx.codes.NOT_MODIFIED:
                return
            response.raise_for_status()
            total = int(response.headers.get("Content-Length", 0)) or None
            etag.unlink(missing_ok=True)
            with _replacing(target) as part, part.open("wb") as out:
                for chunk in response.iter_raw() if target.suffix == ".gz" else response.iter_bytes():
                    out.write(chunk)
                    self.progress.update(f"Downloading {target.name}", response.num_bytes_downloaded, total)
            if "ETag" in response.headers:
                etag.write_text(response.headers["ETag"])

    def _retried(self, url: str, call: Callable[[], T]) -> T:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_is_passing),
            stop=tenacity.stop_after_attempt(TRIES),
            wait=self._wait,
            reraise=True,
        )
        try:
            return retrying(call)
        except httpx.HTTPStatusError as error:
            kind = Missing if error.response.status_code == httpx.codes.NOT_FOUND else Unavailable
            raise kind(f"{url} answered {error.response.status_code}.") from error
        except (httpx.HTTPError, ValueError) as error:
            raise Unavailable(f"{url} could not be fetched: {error}") from error

    def _wait(self, attempt: tenacity.RetryCallState) -> float:
        error = attempt.outcome.exception() if attempt.outcome else None
        steps: float = 2 ** (attempt.attempt_number - 1)
        if isinstance(error, httpx.HTTPStatusError):
            if (asked := error.response.headers.get("Retry-After", "")).isdecimal():
                return min(int(asked), LONGEST_WAIT_SECONDS)
            if error.response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                steps = LOCKOUT_SECONDS
        return self._first_wait * steps


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    target.parent.mkdir(parents=True, exist_ok=True)
    part = target.with_name(f".{target.name}.part")
    yield part
    part.replace(target)


def _is_passing(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in PASSING_STATUSES
    return isinstance(error, httpx.TransportError)


def _stays_inside(path: str) -> bool:
    return not path.startswith("/") and ".." not in PurePosixPath(path).parts


def _blob_hash(path: Path) -> str:
    data = path.read_bytes()
    return hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()
