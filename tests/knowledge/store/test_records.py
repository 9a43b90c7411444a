import time
from concurrent.futures import ThreadPoolExecutor

from knowledge.store.documents import Scope
from knowledge.store.housekeeping import DAY
from knowledge.store.offers import Offer
from tests.support.notes import NOTES, Note, new_note, revised

LEAGUE = Scope("league")


def test_a_key_is_added_once_and_only_in_its_scope(store):
    assert store.documents.add(NOTES, LEAGUE, {"a": Note(text="1"), "b": Note()}) == 2
    stamp = store.documents.stamp(NOTES, LEAGUE)
    assert store.documents.add(NOTES, LEAGUE, {"a": Note(text="2"), "c": Note()}) == 1
    assert store.documents.get(NOTES, LEAGUE, "a").text == "1"
    assert store.documents.stamp(NOTES, LEAGUE) != stamp
    assert store.documents.all(NOTES, Scope("rivals")) == {}


def test_changes_at_once_are_all_kept(store):
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda c: store.documents.change(NOTES, LEAGUE, lambda n: Note(text=n.text + c)), "abcdefgh"
            )
        )
    assert sorted(store.documents.get(NOTES, LEAGUE).text) == list("abcdefgh")


def test_a_post_is_owed_once_even_after_it_is_sent(store):
    for _ in range(2):
        store.outbox.add("level 4", server="league", owner="alice", channel="1", origin="2", body="{}")
    assert len(store.outbox.take("league", "2")) == 1
    store.outbox.add("level 4", server="league", owner="alice", channel="1", origin="2", body="{}")
    assert store.outbox.waiting() == []


def test_an_offer_belongs_to_its_server_and_lasts_half_a_year(store):
    store.offers.save(Offer("o", "league", "alice", "{}"))
    assert store.offers.get("o", "rivals") is None
    store.housekeeping.prune(time.time() + 170 * DAY)
    assert store.offers.get("o", "league")
    store.housekeeping.prune(time.time() + 190 * DAY)
    assert store.offers.get("o", "league") is None


def test_a_user_exports_and_erases_only_their_own(store):
    revised(store, new_note(store), "two")
    new_note(store, owner="bob")
    store.documents.put(NOTES, Scope("league", "alice"), Note(text="mine"))
    store.documents.put(NOTES, LEAGUE, Note(text="the server's"))
    export = store.housekeeping.export_user("alice")
    assert [[v["body"]["text"] for v in work["versions"]] for work in export["works"]] == [["one", "two"]]
    assert [record["body"]["text"] for record in export["records"]] == ["mine"]
    store.housekeeping.erase_user("alice")
    assert store.housekeeping.export_user("alice") == {"user": "alice", "works": [], "records": []}
    assert store.works.owned(NOTES, "bob", "league")
    assert store.documents.get(NOTES, LEAGUE)


def test_a_servers_data_goes_a_month_after_the_bot_leaves(store):
    for server in ("left", "returned", "other shard's", ""):
        new_note(store, server=server)

    def tidy(day, present=()):
        return store.housekeeping.erase_departed(
            present, {"left", "returned"}.__contains__, time.time() + day * DAY
        )

    assert tidy(0) == tidy(10, ["returned"]) == tidy(29) == []
    assert tidy(31) == ["left"]
    assert {work.server for work in store.works.owned(NOTES, "alice", "")} == {
        "returned",
        "other shard's",
        "",
    }
