"""The simplest saved work, for tests of what the games share."""

import secrets

from knowledge.store.works import Kind
from rules.model import Frozen


class Note(Frozen):
    text: str = ""


NOTES = Kind("note", Note)


def new_note(store, text="one", owner="alice", server="league", **more):
    options = {"name": "Plan", "summary": "Made", "request": secrets.token_hex(4), **more}
    return store.works.create(NOTES, Note(text=text), owner=owner, server=server, **options)


def revised(store, work, text):
    return store.works.revise(work, Note(text=text), f"Now {text}", secrets.token_hex(4))
