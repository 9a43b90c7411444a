"""`theorycraft backup`."""

from argparse import Namespace
from contextlib import closing

from bot.settings import Settings
from bot.storage import backups_of, open_store
from rules.errors import Refusal


def main(arguments: Namespace, settings: Settings) -> int:
    if arguments.file and arguments.file.exists():
        raise Refusal(f"{arguments.file} exists already. Name a new file.")
    with closing(open_store(settings)) as store:
        if store.database.revision() is None:
            raise Refusal(f"There is nothing to back up yet in {settings.theorycraft_home}.")
        print(backups_of(store, settings).take(target=arguments.file))
    return 0
