"""The toy game with a request that says which process answered it. A worker imports it from here."""

import ctypes
import os
import sys
from contextlib import asynccontextmanager, closing
from dataclasses import replace

from graph.game import on
from graph.reply import Reply
from graph.requests import Request
from knowledge.files import File
from knowledge.generations import Generations
from knowledge.shelf import Shelf
from tests.support.toy import TOY, toy_engine


class Where(Request):
    game = "toy"

    then: str = ""
    files: tuple[File, ...] = ()


def where(request, turn):
    if request.then == "die":
        os._exit(1)
    if request.then == "freeze":
        ctypes.PyDLL(None).sleep(600)  # as a call that keeps Python's lock does
    if request.then == "search":
        [hit] = turn.data(TOY.dataset).index.search("lines", "anything", 1)
        return Reply(text=f"{os.getpid()} {hit.id}")
    if request.then == "has chroma":
        return Reply(text=str("chromadb" in sys.modules))
    if request.then == "garble":
        return Reply().but(text=lambda: None)
    return Reply(text=str(os.getpid()), files=request.files)


@asynccontextmanager
async def engine_with_where(settings):
    async with toy_engine(settings) as engine:
        engine.games = {"toy": replace(TOY, handlers=[on(Where, where)])}
        with closing(Shelf(Generations(TOY.dataset, settings.theorycraft_home, "words"))) as shelf:
            engine.shelves = {"toy": shelf}
            yield engine
