"""Fetching the precons and the combos. Decks can be built without either."""

from pathlib import Path

from knowledge.downloads import Downloader
from knowledge.magic.commander import spellbook
from rules.errors import Unavailable

FOLDER = "commander"
PRECONS_PATH = "data/cmd"


def download(downloader: Downloader, folder: Path) -> None:
    for what, fetch in (("precons", _precons), ("combos", _combos)):
        try:
            fetch(downloader, folder / FOLDER)
        except Unavailable as error:
            downloader.progress.say(f"{error} The sync goes on with the {what} that it already has, if any.")


def _precons(downloader: Downloader, folder: Path) -> None:
    repository = downloader.sources.precons_repository
    listing = downloader.github_listing(repository, PRECONS_PATH)
    lists = {path: blob for path, blob in listing.items() if path.endswith(".txt")}
    downloader.github_files(repository, PRECONS_PATH, lists, folder / "precons")


def _combos(downloader: Downloader, folder: Path) -> None:
    downloader.file(downloader.sources.spellbook_url, folder / spellbook.FILE)
