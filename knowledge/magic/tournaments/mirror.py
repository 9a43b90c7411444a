"""Mirroring the recent events of a public decklist cache."""

import re
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from knowledge.downloads import Downloader, Missing
from knowledge.magic.tournaments.events import FOLDER, format_named

SITES = ("MTGO", "MTGmelee")
DAYS = 60  # about 750 files

_DAY = re.compile(r"(\d\d)/(\d\d)/[^/]+\.json")


def download(downloader: Downloader, folder: Path, today: date | None = None) -> None:
    """Keep the last `DAYS` before the newest event, at one API call for each site and year."""
    repository = downloader.sources.tournaments_repository
    year = (today or datetime.now(UTC)).year
    listings: dict[tuple[str, int], dict[str, str]] = {}
    for listed_year in (year, year - 1):
        for site in SITES:
            listings[site, listed_year] = _listing(downloader, site, listed_year)
        days = [_day(year, path) for (_, year), listing in listings.items() for path in listing]
        if days and (max(days) - timedelta(DAYS)).year == listed_year:
            break
    if not days:
        raise Missing(f"{repository} lists no tournament since {year - 1}.")
    first = max(days) - timedelta(DAYS)
    kept = {folder / FOLDER / site / str(year): (site, year) for site, year in listings}
    for target, (site, year) in kept.items():
        recent = {path: sha for path, sha in listings[site, year].items() if _day(year, path) >= first}
        downloader.github_files(repository, f"Tournaments/{site}/{year}", recent, target)
    for old in set((folder / FOLDER).glob("*/*/")) - set(kept):
        shutil.rmtree(old)


def _listing(downloader: Downloader, site: str, year: int) -> dict[str, str]:
    try:
        files = downloader.github_listing(
            downloader.sources.tournaments_repository, f"Tournaments/{site}/{year}"
        )
    except Missing:
        return {}
    # MTGO's file names give the format, which saves fetching those of no use. Melee's may not.
    return {
        path: sha
        for path, sha in files.items()
        if _DAY.fullmatch(path) and (site != "MTGO" or format_named(path))
    }


def _day(year: int, path: str) -> date:
    return date(year, int(path[:2]), int(path[3:5]))
