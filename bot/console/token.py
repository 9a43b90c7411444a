"""`theorycraft token`."""

from argparse import Namespace
from contextlib import closing

from bot.http import tokens
from bot.settings import Settings
from bot.storage import backups_of, open_store
from knowledge.store.documents import Scope
from rules.wording import counted


def main(arguments: Namespace, settings: Settings) -> int:
    scope = Scope(server=arguments.server, user=arguments.user)
    with closing(open_store(settings)) as store:
        backups_of(store, settings).migrate()
        if arguments.revoke:
            print(f"Revoked {counted(tokens.revoke(store, scope), 'token')}.")
        else:
            print(tokens.issue(store, scope))
    return 0
