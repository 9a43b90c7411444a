"""/privacy: a user's own data, to take away or to erase."""

import json

from graph.memory import Memory
from graph.reply import Reply, Unclear
from graph.requests import Request
from graph.state import Context
from knowledge.files import File, zipped
from rules.wording import counted

PLAIN_BYTES = 2**20  # a larger export is zipped to fit Discord's limit


class PrivacyRequest(Request):
    route = "manage"
    private = True
    anywhere = True


class ExportMyData(PrivacyRequest):
    pass


class EraseMyData(PrivacyRequest):
    confirmed: bool | None = None


def export(request: ExportMyData, context: Context) -> Reply:
    everything = context.turn.store.housekeeping.export_user(context.turn.actor.user)
    file = File(
        name="theorycraft-data.json", data=json.dumps(everything, indent=1, ensure_ascii=False).encode()
    )
    return Reply(
        text=f"Here is all that I keep of yours: {counted(len(everything['works']), 'saved work')}, "
        f"with every version, and {counted(len(everything['records']), 'other record')}.",
        files=(file if len(file.data) <= PLAIN_BYTES else zipped(file),),
        private=True,
    )


def erase(request: EraseMyData, context: Context) -> Reply:
    turn = context.turn
    if request.confirmed is None:
        raise Unclear(
            "Erase all that I keep of yours, in every server, for good? That is your decks, collection, "
            "league entries, builds, characters and preferences.",
            [
                ("Yes, erase it all", EraseMyData(confirmed=True)),
                ("No, keep it", EraseMyData(confirmed=False)),
            ],
        )
    if not request.confirmed:
        return Reply(text="Nothing was erased.")
    turn.store.housekeeping.erase_user(turn.actor.user)
    turn.store.conversations.forget(user=turn.actor.user)
    turn.memory = Memory(erased=True)
    return Reply(text="Your data is erased. The daily backups that still hold it are gone within two weeks.")
