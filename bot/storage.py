"""The store and its backups, where the settings put them."""

from bot.settings import Settings
from knowledge.store import Store
from knowledge.store.backups import Backups
from rules.errors import Unavailable


def open_store(settings: Settings) -> Store:
    settings.theorycraft_home.mkdir(parents=True, exist_ok=True)
    try:
        return Store(settings.store_url)
    except ImportError as error:
        raise Unavailable(
            'PostgreSQL needs an extra. In the checkout, run: pip install ".[postgres]"'
        ) from error


def backups_of(store: Store, settings: Settings) -> Backups:
    return Backups(store.database, settings.theorycraft_home / "backups")
