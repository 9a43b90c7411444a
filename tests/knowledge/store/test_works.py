import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules.errors import BadInput, Refusal, Stale
from tests.support.notes import NOTES, Note, new_note, revised


def test_the_same_request_saves_once(store):
    first, again = new_note(store, request="r"), new_note(store, "other", request="r")
    assert (again.id, again.body) == (first.id, first.body)
    changed = store.works.revise(first, Note(text="two"), "Two", "s")
    with pytest.raises(Stale, match="already done"):
        store.works.revise(changed, Note(text="three"), "Three", "s")


def test_of_writers_that_read_one_version_only_one_wins(store):
    work = new_note(store)

    def attempt(text):
        try:
            return revised(store, work, text).body.text
        except Stale:
            return None

    with ThreadPoolExecutor(6) as pool:
        [winner] = filter(None, pool.map(attempt, "abcdef"))
    assert [old.body.text for old in store.works.history(store.works.open(NOTES, work.id, "alice", ""))] == [
        winner,
        "one",
    ]


def test_undo_and_redo_behave_as_an_editor_does(store):
    rng, work = random.Random(1), new_note(store, "0")
    past, future = ["0"], []
    for turn in range(1, 80):
        way, steps = rng.choice(["edit", "undo", "redo"]), rng.randint(1, 3)
        source, target, spare = (past, future, 1) if way == "undo" else (future, past, 0)
        if way == "edit":
            work, past, future = revised(store, work, str(turn)), [*past, str(turn)], []
        elif len(source) == spare:
            with pytest.raises(Refusal, match=f"nothing to {way}"):
                store.works.step(work, way, steps, str(turn))
        else:
            work = store.works.step(work, way, steps, str(turn))
            target.extend(source.pop() for _ in range(min(steps, len(source) - spare)))
        assert work.body.text == past[-1]


@pytest.mark.parametrize(
    ("made_in", "private", "user", "asked_in", "seen"),
    [
        ("league", False, "bob", "league", True),
        ("league", False, "bob", "rivals", False),
        ("league", False, "bob", "", False),
        ("league", True, "bob", "league", False),
        ("", False, "bob", "", False),
        ("league", True, "alice", "", True),
    ],
)
def test_who_may_open_work(store, made_in, private, user, asked_in, seen):
    work = new_note(store, server=made_in, private=private)
    if seen:
        assert store.works.open(NOTES, work.id, user, asked_in) == work
    else:
        with pytest.raises(BadInput):
            store.works.open(NOTES, work.id, user, asked_in)


def test_a_server_lists_its_own_work_and_a_dm_lists_all(store):
    for server in ("league", "rivals", ""):
        new_note(store, server=server, name=server or "dm")
    assert [work.name for work in store.works.owned(NOTES, "alice", "league")] == ["dm", "league"]
    assert len(store.works.owned(NOTES, "alice", "")) == 3
    assert store.works.in_server(NOTES, "") == []


def test_an_atomic_block_that_fails_saves_nothing(store):
    def save_then_fail():
        with store.atomic():
            new_note(store)
            store.outbox.add("key", server="league", owner="alice", channel="1", origin="1", body="{}")
            raise Refusal("no")

    with pytest.raises(Refusal):
        save_then_fail()
    assert store.works.owned(NOTES, "alice", "league") == store.outbox.waiting() == []


def test_any_text_can_be_stored(store):
    work = new_note(store, "a\0b", name="x\0" * 200, summary="made\0")
    assert (work.body.text, len(work.name)) == ("a\0b", 80)
