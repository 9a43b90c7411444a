"""A real process is killed at the worst moment of each kind of write. Nothing is half done afterwards."""

import signal
import sqlite3
from contextlib import closing

import pytest

from bot.examples import SHEET
from bot.games import generations
from graph.turn import Actor
from knowledge.magic.bulk import CARDS
from tests.support.league import battle_file, season, zip_of
from tests.support.process import chat, theorycraft
from tests.support.scryfall import bulk_file, record
from tests.support.talk import Talk

pytestmark = pytest.mark.slow

LIST = "4 Shock\n56 Mountain"
LEVEL_UP = "ding, level 3 in Jedi"
BATTLES = "import these battles"


def killed_after(statement):
    return f"""
import os, signal, sqlalchemy
@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def trap(connection, cursor, sql, *rest):
    if sql.lstrip().startswith({statement!r}):
        os.kill(os.getpid(), signal.SIGKILL)
"""


def killed_on_opening(file_name):
    return f"""
import os, signal, sys
sys.addaudithook(
    lambda event, given: event == "open" and str(given[0]).endswith({file_name!r})
    and os.kill(os.getpid(), signal.SIGKILL)
)
"""


def rows(settings):
    with closing(sqlite3.connect(settings.theorycraft_home / "store.sqlite")) as database:
        return [line for line in database.iterdump() if line.startswith(("INSERT", "CREATE"))]


@pytest.fixture
def talk(engine):
    """The same player as `theorycraft chat` has."""
    return Talk(engine, Actor("you", "terminal", "terminal", manages_server=True))


@pytest.mark.parametrize(
    ("earlier", "text", "statement"),
    [
        pytest.param([], LIST, "INSERT INTO works", id="deck import"),
        pytest.param([LIST], "swap shock for burst lightning", "UPDATE works SET version", id="tweak"),
        pytest.param([], BATTLES, "INSERT INTO documents", id="battle import"),
        pytest.param([SHEET], LEVEL_UP, "INSERT INTO versions", id="level-up"),
        pytest.param([SHEET, LEVEL_UP], "take Deflect", "INSERT INTO versions", id="pick"),
    ],
)
async def test_a_killed_request_leaves_no_trace_and_can_be_sent_again(
    talk, settings, earlier, text, statement
):
    for said in earlier:
        assert not (await talk.say(said)).failed
    files = {}
    if text == BATTLES:
        path = settings.theorycraft_home / "results.zip"
        path.write_bytes(zip_of({f"{n}.json": battle_file(battle) for n, battle in enumerate(season(5))}))
        files[path.name] = path.read_bytes()
    before = rows(settings)
    line = {"text": text, "files": list(files)}
    done = theorycraft(settings, "chat", "--json", lines=[line], prelude=killed_after(statement))
    assert (done.returncode, done.stdout) == (-signal.SIGKILL, "")
    assert rows(settings) == before
    assert not (await talk.say(text, files)).failed
    assert rows(settings) != before


def test_a_killed_migration_runs_again(settings):
    done = theorycraft(settings, "chat", "help", prelude=killed_after("CREATE TABLE versions"))
    assert (done.returncode, rows(settings)) == (-signal.SIGKILL, [])
    assert chat(settings, {"text": LIST})[0]["deck"]["cards"]


@pytest.mark.parametrize("file_name", ["manifest.part", "CURRENT.part"])
def test_a_killed_sync_leaves_the_old_data_serving(settings, tmp_path, file_name):
    def sync(card, **options):
        (tmp_path / "magic").mkdir(exist_ok=True)
        (tmp_path / "magic" / CARDS).write_bytes(bulk_file(record(card, "Draw a card.")))
        return theorycraft(settings, "sync", "magic", "--from", tmp_path, **options).returncode

    def known():
        replies = chat(settings, {"text": "[[Ancient Tale]]"}, {"text": "[[Morning News]]"})
        return [card["name"] for reply in replies for card in reply["cards"] or ()]

    assert sync("Ancient Tale") == 0
    assert sync("Morning News", prelude=killed_on_opening(file_name)) == -signal.SIGKILL
    assert known() == ["Ancient Tale"]
    assert sync("Morning News") == 0
    assert known() == ["Morning News"]
    assert len(list(generations("magic", settings).root.glob("synced-*"))) == 2
