"""What a sync of the league fetches, and where its repository keeps each part."""

import os
from datetime import UTC, date, datetime
from pathlib import Path

from knowledge.capsules.battle_files import UNDATED
from knowledge.downloads import Downloader
from knowledge.feeds import Feed
from knowledge.files import walk
from knowledge.github import Blob, Repository
from knowledge.mirror import Mirror

REFERENCE = ("capsules.csv", "characters.csv", "maps.csv", "transformations.json", "capsule-rules.yaml")
CALCULATOR = ("characters.json", "blast.json", "skills.json", "capsules.json")
CALCULATOR_FOLDER = "apps/calculator/public/data"
WEBSITE_FOLDER = "apps/website/public/content"
BATTLE_FOLDER = "apps/analyzer/BR_Data"


def _repository(downloader: Downloader) -> Repository:
    return Repository(downloader, downloader.sources.league_repository)


def _reference(downloader: Downloader, mirror: Mirror) -> None:
    for name in REFERENCE:
        _repository(downloader).file(f"referencedata/{name}", mirror, name)


def _rules(downloader: Downloader, mirror: Mirror) -> None:
    pages = _pages(downloader, "rules/")
    if teams := _pages(downloader, "").get("teams.yaml"):
        pages["teams.yaml"] = teams
    _repository(downloader).folder(pages, mirror, "rules")


def _seasons(downloader: Downloader, mirror: Mirror) -> None:
    _repository(downloader).folder(_pages(downloader, "seasons/"), mirror, "seasons")


def _pages(downloader: Downloader, folder: str) -> dict[str, Blob]:
    return {
        path.removeprefix(folder): blob
        for path, blob in _repository(downloader).listing(WEBSITE_FOLDER).items()
        if path.startswith(folder) and path.endswith(".yaml")
    }


def _calculator(downloader: Downloader, mirror: Mirror) -> None:
    for name in CALCULATOR:
        _repository(downloader).file(f"{CALCULATOR_FOLDER}/{name}", mirror, f"calculator/{name}")


def _battles(downloader: Downloader, mirror: Mirror) -> None:
    repository = _repository(downloader)
    listing = repository.listing(BATTLE_FOLDER)
    results = {path: blob for path, blob in listing.items() if path.lower().endswith(".json")}
    is_first = not mirror.files_under("BR_Data")
    repository.folder(results, mirror, "BR_Data", small_repository=True)
    if is_first:  # a file's time dates its battle, and these were played at any time before today
        for path in (mirror.waiting / "BR_Data").rglob("*.json"):
            os.utime(path, (UNDATED, UNDATED))


def _newest_archived(folder: Path) -> date | None:
    """An archive keeps its battles' dates however often it is copied."""
    newest = max((file.modified for archive in folder.glob("*.tar.gz") for file in walk(archive)), default=0)
    return datetime.fromtimestamp(newest, UTC).date() if newest else None


FEEDS = (
    Feed("reference", "capsule costs", _reference, REFERENCE, "required"),
    Feed("rules", "the league's rules and rosters", _rules, ("rules/*.yaml",), "optional"),
    Feed("calculator", "fighters' stats", _calculator, ("calculator/*.json",), "optional"),
    Feed("seasons", "schedules", _seasons, ("seasons/*.yaml",), "optional"),
    Feed(
        "battles",
        "public battles",
        _battles,
        ("*.tar.gz", "BR_Data/**/[!.]*"),
        fresh_days=14,
        newest=_newest_archived,
    ),
)
