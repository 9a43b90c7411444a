"""Scryfall's bulk files: fetching them, and reading their gzipped JSON Lines."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from knowledge.downloads import Downloader
from rules.errors import BadInput, Unavailable

CARDS = "oracle-cards.jsonl.gz"
PRINTINGS = "default-cards.jsonl.gz"
TAGS = "oracle-tags.jsonl.gz"
OPTIONAL = {"default_cards": PRINTINGS, "oracle_tags": TAGS}


def download(downloader: Downloader, folder: Path) -> None:
    """An optional file that can't be had is left as the last sync fetched it."""
    addresses = _addresses(downloader)

    def fetch(kind: str, name: str) -> None:
        if kind not in addresses:
            raise Unavailable(f"Scryfall lists no {kind} file in JSON Lines.")
        downloader.file(addresses[kind], folder / name)

    fetch("oracle_cards", CARDS)
    for kind, name in OPTIONAL.items():
        try:
            fetch(kind, name)
        except Unavailable as error:
            downloader.progress.say(f"{error} The sync goes on without a new {name}.")


def lines_of(path: Path) -> Iterator[bytes]:
    with unpacking(path), gzip.open(path) as lines:
        yield from (line for line in lines if not line.isspace())


@contextmanager
def unpacking(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise BadInput(f"{path.parent} has no {path.name}.") from error
    except (EOFError, gzip.BadGzipFile, zlib.error, UnicodeDecodeError) as error:
        raise BadInput(f"{path.name} is cut short or damaged: {error}.") from error


def _addresses(downloader: Downloader) -> dict[str, str]:
    url = f"{downloader.sources.scryfall_url.rstrip('/')}/bulk-data"
    listing = downloader.json(url)
    try:
        return {item["type"]: uri for item in listing["data"] if (uri := item.get("jsonl_download_uri"))}
    except (AttributeError, KeyError, TypeError) as error:
        raise Unavailable(f"{url} did not answer with Scryfall's list of bulk files.") from error
